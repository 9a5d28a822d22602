package dev.sheaf.assets.particle;

import dev.sheaf.Image;
import dev.sheaf.scene.particle.Emitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes small emitters, beside a texture named {@code dot.png}. */
record EmitterFiles(Path folder) {
    static final Image DOT = Image.ofArgb(2, 1, new int[] {0xFFFF0000, 0xFF0000FF});

    /** Takes {@code key=value} pairs with spaces between them, which replace those of a minimal emitter. */
    Emitter plist(String pairs) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : ("maxParticles=1 particleLifespan=2 textureFileName=dot.png " + pairs).split("\\s+", 0)) {
            values.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
        }
        StringBuilder text = new StringBuilder("<plist><dict>");
        values.forEach((key, value) -> text.append("<key>%s</key><string>%s</string>".formatted(key, value)));
        return read("effect.plist", text + "</dict></plist>");
    }

    /** Takes elements, which start on the second line. */
    Emitter pex(String elements) throws IOException {
        return read("effect.pex", """
                <particleEmitterConfig><texture name="dot.png"/><maxParticles value="1"/><particleLifeSpan value="2"/>
                %s</particleEmitterConfig>
                """.formatted(elements));
    }

    Emitter read(String name, String text) throws IOException {
        DOT.write(folder.resolve("dot.png"));
        return Emitters.read(Files.writeString(folder.resolve(name), text));
    }
}
