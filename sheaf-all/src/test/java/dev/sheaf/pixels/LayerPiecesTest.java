package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Layers that reach from one piece of a large picture into the next. */
class LayerPiecesTest {
    private static final int RED = 0xFFFF0000;

    /** Too long for one piece with layers on the smallest device. */
    private static final int STRIP = 1100;

    @EachBackend
    void aPictureInPiecesIsTheWholePicture(Gpu gpu) {
        Renderer small = gpu.open(new Limits(2048, 4));
        Consumer<Canvas> across = LayerPiecesTest::drawStrip;
        Consumer<Canvas> down = canvas -> {
            canvas.concat(0, 1, 1, 0, 0, 0);
            drawStrip(canvas);
        };

        assertClose(
                gpu + "-across", small.render(STRIP, 40, across), gpu.shared().render(STRIP, 40, across), 1, 0);
        assertClose(gpu + "-down", small.render(40, STRIP, down), gpu.shared().render(40, STRIP, down), 1, 0);
        assertThatThrownBy(() ->
                        small.render(8, 8, canvas -> inLayer(canvas, Layer.of(Effect.blur(400)), in -> in.clear(RED))))
                .isInstanceOf(GpuException.class)
                .hasMessageContaining("needs 2408 x 2408 pixels, and the limit is 2048");
    }

    /** Has every kind of layer all along its length, so that each meets a seam wherever those fall. */
    private static void drawStrip(Canvas canvas) {
        SplittableRandom random = new SplittableRandom(3);
        Consumer<Canvas> blocks = on -> {
            for (int x = 0; x < STRIP; x += 11) {
                on.fillRect(x, random.nextInt(30), 9, 12, random.nextInt());
            }
        };
        Layer tilted = Layer.DEFAULT.withPerspective(
                Perspective.camera(500, 20, 4000).translate(500, 20, 0).rotateY(0.2), Rect.of(-200, -20, 400, 30));
        blocks.accept(canvas);
        inLayer(canvas, Layer.of(Effect.blur(9, 2)), blocks);
        inLayer(
                canvas,
                Layer.of(Effect.dilate(8, 0), Effect.dropShadow(-13, 2, 2, RED)).withOpacity(0.4),
                blocks);
        inLayer(canvas, tilted, blocks);
        inLayer(canvas, Layer.of(Effect.blur(2)).withBlend(Blend.DIFFERENCE), outer -> {
            blocks.accept(outer);
            outer.clipRect(0, 0, STRIP, 15);
            inLayer(outer, Layer.DEFAULT.withBackdrop(Effect.dilate(5, 0)), nothing -> {});
        });
        for (int top : new int[] {10, 20}) {
            canvas.clipRect(0, top, STRIP, 40);
            inLayer(canvas, Layer.DEFAULT.withBackdrop(Effect.blur(top * 0.35)), nothing -> {});
        }
    }
}
