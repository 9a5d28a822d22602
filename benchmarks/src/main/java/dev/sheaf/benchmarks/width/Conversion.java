package dev.sheaf.benchmarks.width;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.CpuContender;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Scratch;
import dev.sheaf.cli.Main;
import dev.sheaf.gpu.Backend;
import io.github.humbleui.skija.Data;
import io.github.humbleui.skija.EncoderPNG;
import io.github.humbleui.skija.ImageInfo;
import io.github.humbleui.skija.Surface;
import io.github.humbleui.skija.svg.SVGDOM;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A contender each of whose frames reads a crowd's file, draws it, and writes a PNG file with its own encoder. */
final class Conversion extends CpuContender {
    private interface Converter {
        /** Throws an exception with the reason if the file is refused. */
        void convert(String file, String png) throws IOException;
    }

    private final Converter converter;
    private final Scratch scratch = Scratch.create();
    private final Path png = scratch.folder().resolve("picture.png");
    private final Path file;

    private Conversion(String name, Crowd crowd, Converter converter) {
        super(name, "file");
        this.converter = converter;
        try {
            file = crowd.feature.write(crowd, scratch.folder());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs the command in this process. As ever, it opens and closes a device each time. */
    static Contender bySheaf(Crowd crowd, Backend backend) {
        return new Conversion(SHEAF, crowd, (file, png) -> {
            StringWriter errors = new StringWriter();
            int status = Main.commandLine()
                    .setErr(new PrintWriter(errors))
                    .execute("render", file, "-o", png, "--backend", backend.id());
            if (status != 0) {
                throw new IOException(errors.toString());
            }
        });
    }

    /** Skia draws on the CPU here, as a tool for one picture would. */
    static Contender bySkia(Crowd crowd) {
        return new Conversion("skia", crowd, (file, png) -> {
            try (Data text = Data.makeFromFileName(file);
                    SVGDOM drawing = new SVGDOM(text);
                    Surface surface = Surface.makeRaster(ImageInfo.makeN32Premul(Scene.WIDTH, Scene.HEIGHT))) {
                drawing.render(surface.getCanvas());
                try (var picture = surface.makeImageSnapshot();
                        Data encoded = requireNonNull(EncoderPNG.encode(picture))) {
                    Files.write(Path.of(png), encoded.getBytes());
                }
            }
        });
    }

    static Contender byProgram(Crowd crowd) {
        return new Conversion("program", crowd, (file, png) -> {
            ProcessBuilder command = new ProcessBuilder(
                    file.endsWith(".svg")
                            ? List.of("rsvg-convert", "--unlimited", file, "-o", png)
                            : List.of("tmxrasterizer", file, png));
            command.environment().put("QT_QPA_PLATFORM", "offscreen");
            Process process = command.redirectErrorStream(true).start();
            String said = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(said);
            }
        });
    }

    @Override
    protected void work(int number) {
        try {
            converter.convert(file.toString(), png.toString());
        } catch (IOException refusal) {
            String reason = String.valueOf(refusal.getMessage()).replace(scratch.folder() + File.separator, "");
            throw new IllegalStateException(reason.strip().replaceAll("\\s+", " "), refusal);
        }
    }

    @Override
    public Image picture() {
        try {
            return Image.read(png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
