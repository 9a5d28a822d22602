package dev.sheaf.cli.demo.gallery;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;

/** Faint threads that add up in a half-float image, which a material then brings back into range. */
final class HalfFloatArt implements Animation {
    private static final int THREADS = 180;
    private static final int STEPS = 200;
    private static final int SIZE = 440;

    private final Paint toneMap = Paint.of(Material.glsl("tone map", """
            vec4 shade(vec2 position) {
                return vec4(1.0 - exp(-1.2 * source(position).rgb), 0.0);
            }
            """));

    private final Image light;

    HalfFloatArt(Renderer renderer) {
        Target target = renderer.createTarget(SIZE, SIZE, TargetFormat.HALF_FLOAT);
        renderer.render(target, HalfFloatArt::drawThreads);
        light = target.image();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(0xFF130F2A));
        canvas.draw(light, 9, 18, SIZE / 2.0, SIZE / 2.0, toneMap);
    }

    /** Each thread is the one before, moved a little. Where they bunch together, their light goes far beyond white. */
    private static void drawThreads(Canvas canvas) {
        PathBuilder thread = VectorPath.builder();
        for (int i = 0; i < THREADS; i++) {
            double place = (double) i / THREADS;
            thread.reset();
            for (int step = 0; step < STEPS; step++) {
                double angle = 2 * Math.PI * step / STEPS;
                double swell = Math.sin(3 * angle + 4.2 * place) * Math.cos(2 * angle - 2.6 * place + 1);
                double radius = SIZE * (0.25 + 0.1 * place + 0.13 * swell);
                double x = SIZE / 2.0 + radius * Math.cos(angle);
                double y = SIZE / 2.0 + radius * Math.sin(angle);
                if (step == 0) {
                    thread.moveTo(x, y);
                } else {
                    thread.lineTo(x, y);
                }
            }
            int color = Palette.along(place, 0xFFFFA020, 0xFFFF2860, 0xFF5028FF, 0xFF10C0C0);
            canvas.stroke(
                    thread.close(),
                    Stroke.of(2.5),
                    Paint.of(color).withOpacity(0.2).withBlend(Blend.ADDITIVE));
        }
    }
}
