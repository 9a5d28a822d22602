package dev.sheaf.cli;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.cli.svg.SvgDrawing;
import dev.sheaf.testing.Gpu;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Assertions;

/** Writes drawings for tests, and has librsvg draw them. */
final class Svg {
    static final Path SAMPLE = Path.of("../samples/harbour.svg");

    private Svg() {}

    static String of(int side, String body) {
        return "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%1$d'>\n%s</svg>".formatted(side, body);
    }

    static Path write(Path folder, int side, String body) throws IOException {
        return Files.writeString(folder.resolve("a.svg"), of(side, body));
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    /** Returns a small gzip file that unpacks to so many MiB of zeros. */
    static byte[] bomb(int mebibytes) throws IOException {
        byte[] one = gzip(new byte[1 << 20]);
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        IntStream.range(0, mebibytes).forEach(i -> all.writeBytes(one));
        return all.toByteArray();
    }

    static Image byLibrsvg(Path file, double scale) throws IOException {
        Process process = new ProcessBuilder("rsvg-convert", "--zoom=" + scale, file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return Image.read(process.getInputStream().readAllBytes());
    }

    /** Draws as the command does, but with a renderer that is already open. Nothing may be left out. */
    static Image bySheaf(Gpu gpu, Path file, double scale) throws IOException {
        SvgDrawing drawing = read(file);
        return gpu.shared()
                .render((int) Math.ceil(scale * drawing.width()), (int) Math.ceil(scale * drawing.height()), canvas -> {
                    canvas.scale(scale);
                    drawing.draw(canvas, gpu.shared());
                });
    }

    static SvgDrawing read(Path file) throws IOException {
        return SvgDrawing.read(Asset.of(file), null, Assertions::fail);
    }
}
