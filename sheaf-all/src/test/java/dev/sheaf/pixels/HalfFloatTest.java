package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.gpu.Readback;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.function.Consumer;

/** Targets of half floats, which keep light above one and steps finer than eight bits. */
class HalfFloatTest {
    private static final int SIZE = 64;
    private static final Image NOISE = Field.randomImage(SIZE, SIZE, 1);

    @EachBackend
    void halfFloatsKeepLightAboveOneThroughLayersAndFilters(Gpu gpu) {
        Paint glow = Paint.of(0xFFC08040).withBlend(Blend.ADDITIVE);
        Consumer<Canvas> fourfold = canvas -> {
            canvas.clear(Color.BLACK);
            for (int i = 0; i < 4; i++) {
                canvas.fill(glow);
            }
        };
        Layer filtered = Layer.of(Effect.blur(1)).withFilter(ColorFilter.blend(Color.WHITE, Blend.MODULATE));

        assertDraws(gpu, fourfold, 0xFF404040, 0xFFC18040);
        assertDraws(gpu, canvas -> inLayer(canvas, filtered, fourfold), 0xFF404040, 0xFFC18040);
    }

    @EachBackend
    void halfFloatsKeepStepsFinerThanEightBits(Gpu gpu) {
        Image faintest = Image.ofArgb(1, 1, new int[] {0xFF010101});
        Paint quarter = Paint.of(0xFF404040).withBlend(Blend.ADDITIVE);

        assertDraws(
                gpu,
                canvas -> {
                    canvas.clear(Color.BLACK);
                    for (int i = 0; i < 40; i++) {
                        canvas.draw(faintest, 0, 0, quarter);
                    }
                },
                Color.WHITE,
                0xFF0A0A0A);
    }

    /** An alpha above one would take more than all of what lies beneath, and so darken the source. */
    @EachBackend
    void alphaThatAddsUpPastOneIsOnlyOpaque(Gpu gpu) {
        Paint plus = Paint.of(0xFF402010).withBlend(Blend.PLUS);
        Consumer<Canvas> twice = canvas -> {
            canvas.fill(plus);
            canvas.fill(plus);
        };
        Consumer<Canvas> onWhite = canvas -> {
            canvas.clear(Color.WHITE);
            inLayer(canvas, Layer.DEFAULT, twice);
        };
        Consumer<Canvas> multiplied =
                twice.andThen(canvas -> canvas.fill(Paint.of(0xFF808080).withBlend(Blend.MULTIPLY)));

        assertDraws(gpu, onWhite, Color.WHITE, 0xFF804020);
        assertDraws(gpu, multiplied, Color.WHITE, 0xFF402010);
    }

    @EachBackend
    void halfFloatsReadBackInEightBits(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Readback readback;
        try (Target target = renderer.createTarget(SIZE, SIZE, TargetFormat.HALF_FLOAT)) {
            assertThat(target.read().toArgb()).containsOnly(0);
            renderer.render(target, canvas -> inLayer(canvas, Layer.DEFAULT, inner -> inner.draw(NOISE, 0, 0)));
            assertIdentical(gpu + "-half-read", target.read(), NOISE);

            readback = target.readAsync();
            renderer.render(target, canvas -> {
                canvas.clear(Color.WHITE);
                canvas.fill(Paint.DEFAULT.withBlend(Blend.PLUS));
            });
            assertIdentical(gpu + "-half-async", readback.toImage(), NOISE);
            readback.refresh();
        }
        assertThat(readback.toImage().toArgb()).containsOnly(Color.WHITE);
        readback.close();
    }

    /** Draws one pixel in half floats, and checks it tinted, which can bring light above one back into range. */
    private static void assertDraws(Gpu gpu, Consumer<Canvas> drawing, int tint, int expected) {
        try (Target target = gpu.shared().createTarget(1, 1, TargetFormat.HALF_FLOAT)) {
            gpu.shared().render(target, drawing);
            Image tinted = gpu.shared().render(1, 1, canvas -> canvas.draw(target.image(), 0, 0, Paint.of(tint)));
            assertClose(gpu + "-half-float", tinted, Image.ofArgb(1, 1, new int[] {expected}), 1, 0);
        }
    }
}
