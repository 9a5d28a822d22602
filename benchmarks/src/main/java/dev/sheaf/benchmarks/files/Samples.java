package dev.sheaf.benchmarks.files;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.SplittableRandom;
import java.util.zip.GZIPOutputStream;

/** Writes the files whose size is a number of pixels. */
final class Samples {
    private Samples() {}

    /** Writes a picture in the format that its name gives. */
    static void picture(Path file, int pixels) throws IOException {
        ramps(pixels).write(file);
    }

    /** Writes an emitter of cocos2d, with its texture embedded as Particle Designer does it. */
    static void plist(Path file, int pixels) throws IOException {
        Files.writeString(file, """
                <?xml version="1.0"?><plist><dict><key>maxParticles</key><real>500</real><key>particleLifespan</key><real>2</real>
                <key>textureImageData</key><string>%s</string></dict></plist>""".formatted(embedded(pixels)));
    }

    /** The same for Starling. */
    static void pex(Path file, int pixels) throws IOException {
        Files.writeString(file, """
                <particleEmitterConfig><maxParticles value="500"/><particleLifeSpan value="2"/>
                <texture data="%s"/></particleEmitterConfig>""".formatted(embedded(pixels)));
    }

    private static String embedded(int pixels) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            ramps(pixels).write(out, "png");
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** Returns an opaque square with some grain, so that it packs about as a photograph does. */
    private static Image ramps(int pixels) {
        int side = (int) Math.sqrt(pixels);
        SplittableRandom random = new SplittableRandom(pixels);
        int[] argb = new int[side * side];
        Arrays.setAll(argb, at -> {
            int grain = random.nextInt(16);
            return Color.argb(255, at % side * 240 / side + grain, at / side * 240 / side + grain, 128 + grain);
        });
        return Image.ofArgb(side, side, argb);
    }
}
