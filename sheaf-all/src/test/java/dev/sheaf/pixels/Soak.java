package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Flip;
import dev.sheaf.Font;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.window.Window;
import dev.sheaf.window.WindowOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** A program whose frames never repeat. It prints its memory in KiB, as a line of frame, heap, native and GPU for each sample. */
final class Soak {
    static final int SAMPLES = 12;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Image video = Pictures.noise(32, 32, 1);
    private final Renderer renderer;
    private Target target;
    private int frame;

    private Soak(Renderer renderer) {
        this.renderer = renderer;
        this.target = renderer.createTarget(64, 64);
    }

    /** Takes a backend and a number of frames. With a display, every eighth frame is also drawn in a window. */
    public static void main(String[] args) throws IOException {
        RendererOptions options = RendererOptions.DEFAULT.withBackend(Backend.valueOf(args[0]));
        int frames = Integer.parseInt(args[1]);
        FaultyDriver driver =
                new FaultyDriver(() -> Gpu.of(Backend.valueOf(args[0])).openDevice(null));
        try (Renderer renderer = Renderer.open(driver, options);
                Window window = System.getenv("DISPLAY") == null
                        ? null
                        : Window.open(WindowOptions.of("Soak", 64, 64)
                                .withVsync(false)
                                .withRenderer(options))) {
            Soak soak = new Soak(renderer);
            for (int sample = 1; sample <= SAMPLES; sample++) {
                while (soak.frame < (long) frames * sample / SAMPLES) {
                    soak.step();
                    if (window != null && soak.frame % 8 == 0) {
                        soak.step(window);
                    }
                }
                renderer.finish();
                System.gc();
                Runtime heap = Runtime.getRuntime();
                System.out.println(soak.frame + " " + ((heap.totalMemory() - heap.freeMemory()) >> 10) + " "
                        + (residentKibibytes() - (heap.totalMemory() >> 10)) + " " + (driver.takePeakBytes() >> 10));
            }
        }
    }

    private void step() {
        frame++;
        if (frame % 10 == 0) {
            // Every other target is left to the collector.
            if (frame % 20 == 0) {
                target.close();
            }
            target = renderer.createTarget(side(), side());
        }
        video.update(
                random.nextInt(24), random.nextInt(24), 8, 8, random.ints(64).toArray());
        renderer.render(target, this::draw);
        if (frame % 25 == 0) {
            target.read();
            renderer.render(side(), side(), canvas -> canvas.draw(target.image(), 0, 0));
        }
    }

    private void step(Window window) {
        if (frame % 32 == 0) {
            window.setSize(side(), side());
        }
        window.pollEvents();
        window.draw(this::draw);
    }

    private void draw(Canvas canvas) {
        canvas.draw(Image.blank(side(), side()), 0, 0, 4, 4, Paint.DEFAULT);
        canvas.draw(Image.blank(2049 + side(), 2), 0, 0);
        canvas.draw(video, 0, 0, 4, 4, Paint.DEFAULT);
        canvas.draw(Image.blank(side(), side()), 0, 0, 9, 9, Paint.DEFAULT.withSampling(Sampling.MIPMAP));

        // Large glyphs fill the glyph cache within a few hundred frames.
        // The clip spares a software driver their pixels.
        Font font = Font.standard().withSize(random.nextInt(48, 96));
        canvas.save();
        canvas.clipRect(0, 0, 3, 3);
        for (int i = 0; i < 16; i++) {
            canvas.text(
                    Character.toString(random.nextInt('!', '~')), random.nextDouble(-16, -8), 30, font, Color.WHITE);
        }
        canvas.restore();
        canvas.text("Frame " + frame, -40, 4, Color.WHITE);

        QuadList list = new QuadList().resize(side());
        list.setSprite(0, video.region(), 0, 0, 9, 9, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
        canvas.draw(list);
        canvas.fill(VectorPath.builder().polygon(0, 0, side(), 3, 3, side()).build(), 0x80FFFFFF);

        canvas.saveLayer(Layer.of(Effect.blur(random.nextDouble(0.5, 2))));
        canvas.draw(video, 0, 0, side(), side(), Paint.DEFAULT);
        canvas.restore();
    }

    private int side() {
        return random.nextInt(4, 40);
    }

    private static long residentKibibytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
