package dev.sheaf.benchmarks.files;

import static dev.sheaf.benchmarks.race.Scene.HEIGHT;
import static dev.sheaf.benchmarks.race.Scene.WIDTH;

import dev.sheaf.Color;
import dev.sheaf.PixelFormat;
import dev.sheaf.assets.Asset;
import dev.sheaf.cli.svg.SvgDrawing;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command that times loading each SVG file that it is given, and its frames at 1920 x 1080 under a pan and under a zoom of 16 times. */
@Command(name = "svg", description = "Times loading, panning and zooming drawings.", mixinStandardHelpOptions = true)
public final class Viewing implements Callable<Integer> {
    private static final int FRAMES = 300;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "SVG files.")
    private List<Path> files = List.of();

    @Override
    public Integer call() throws IOException {
        try (Renderer renderer = Renderer.offscreen();
                Target target = renderer.createTarget(WIDTH, HEIGHT)) {
            for (Path file : files) {
                long start = System.nanoTime();
                SvgDrawing drawing = SvgDrawing.read(Asset.of(file), null, System.err::println);
                double load = (System.nanoTime() - start) / 1e6;
                // The first sweep only warms up, and compiles the pipelines that each zoom needs.
                millisPerFrame(renderer, target, drawing, true);
                System.out.printf(
                        Locale.ROOT,
                        "%s: load %.0f ms, pan %.2f ms, zoom %.2f ms%n",
                        file,
                        load,
                        millisPerFrame(renderer, target, drawing, false),
                        millisPerFrame(renderer, target, drawing, true));
            }
        }
        return 0;
    }

    private static double millisPerFrame(Renderer renderer, Target target, SvgDrawing drawing, boolean zooms) {
        double fit = Math.min(WIDTH / drawing.width(), HEIGHT / drawing.height());
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * WIDTH * HEIGHT);
        long start = System.nanoTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            double pan = zooms ? 0 : 100 * Math.sin(0.05 * frame);
            double zoom = zooms ? Math.pow(4, 1 - Math.cos(2 * Math.PI * frame / FRAMES)) : 1;
            renderer.render(target, canvas -> {
                canvas.clear(Color.WHITE);
                canvas.translate(WIDTH / 2.0 + pan, HEIGHT / 2.0);
                canvas.scale(fit * zoom);
                canvas.translate(-drawing.width() / 2, -drawing.height() / 2);
                drawing.draw(canvas, renderer);
            });
        }
        target.read(pixels, PixelFormat.RGBA);
        return (System.nanoTime() - start) / 1e6 / FRAMES;
    }
}
