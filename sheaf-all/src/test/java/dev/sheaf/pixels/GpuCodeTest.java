package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.BreakReason;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.GpuCode;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.scene.Bounds;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.ContentNode;
import dev.sheaf.scene.GpuNode;
import dev.sheaf.scene.RenderQueue;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Undeclared;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A program's own GPU code. */
class GpuCodeTest {
    private static final int RED = 0xFFFF0000;
    private static final Image NOISE = Pictures.noise(16, 16, 1);

    /** Fills (4, 4) to (28, 20) of the canvas's coordinates with red. */
    private static final GpuCode FILL = new RudeFill(Rect.of(4, 4, 24, 16));

    @EachBackend
    void itDrawsInItsPlaceUnderAnyClipAndSpoilsNothing(Gpu gpu) {
        Image expected = gpu.shared()
                .render(192, 40, canvas -> Drawings.fillInEachState(canvas, c -> c.fillRect(4, 4, 24, 16, RED)));

        assertIdentical(
                gpu + "-code",
                gpu.shared().render(192, 40, canvas -> Drawings.fillInEachState(canvas, c -> c.run(FILL))),
                expected);
        assertThat(gpu.shared().stats().breaks())
                .extracting(FrameStats.BatchBreak::reason)
                .contains(BreakReason.GPU_CODE);
        assertThat(expected.argb(26, 10)).isEqualTo(RED);
    }

    @EachBackend
    void itRunsForEachPieceOfALargePicture(Gpu gpu) {
        Consumer<Canvas> drawing = canvas -> {
            canvas.translate(2030, 0);
            canvas.run(FILL);
        };

        Image picture = gpu.open(new Limits(2048, 256)).render(4096, 24, drawing);

        assertIdentical(
                gpu + "-code-pieces",
                picture,
                Pictures.generate(4096, 24, (x, y) -> x >= 2034 && x < 2058 && y >= 4 && y < 20 ? RED : 0));
    }

    @EachBackend
    void aNodeRunsItAtItsGlobalZ(Gpu gpu) {
        Scene scene = new Scene();
        scene.add(new GpuNode(FILL)).setPosition(2, 0).setGlobalZ(1);
        scene.add(ShapeNode.rect(32, 24, Paint.of(Color.BLACK)));

        Image picture = gpu.shared().render(32, 24, scene::draw);

        assertIdentical(
                gpu + "-code-node",
                picture,
                Pictures.generate(32, 24, (x, y) -> x >= 6 && x < 30 && y >= 4 && y < 20 ? RED : Color.BLACK));
    }

    @AnyBackend
    void aNodeWithAnExtentIsClippedToItAndCulledByIt(Gpu gpu) {
        AtomicInteger runs = new AtomicInteger();
        Scene scene = new Scene();
        scene.add(new GpuNode(Rect.of(0, 0, 10, 12), FILL));
        scene.add(new GpuNode(Rect.of(900, 0, 10, 12), context -> runs.incrementAndGet()));

        assertIdentical(
                gpu + "-code-extent",
                gpu.shared().render(32, 24, scene::draw),
                Field.rect(4, 4, 6, 8, RED).toImage(32, 24));
        assertThat(runs).hasValue(0);
    }

    @EachBackend
    void aNodeOfOnesOwnQueuesItBetweenItsOtherCommands(Gpu gpu) {
        QuadList band = new QuadList().resize(1);
        band.setRoundRect(0, -2, 12, 32, 12, 0, Color.WHITE, Paint.DEFAULT);
        Scene scene = new Scene();
        scene.add(new ClipNode(Rect.of(0, 0, 20, 24)))
                .add(new ContentNode() {
                    @Override
                    protected void readBounds(Bounds bounds) {
                        bounds.include(-2, 0, 30, 24);
                    }

                    @Override
                    protected void emit(RenderQueue queue) {
                        queue.add((canvas, tint) -> canvas.fillRect(-2, 0, 32, 24, Color.BLACK));
                        queue.addCustom(FILL);
                        queue.add(band, Paint.DEFAULT);
                    }
                })
                .setPosition(2, 0);

        assertIdentical(
                gpu + "-code-command",
                gpu.shared().render(32, 24, scene::draw),
                Pictures.generate(
                        32, 24, (x, y) -> x >= 20 ? 0 : y >= 12 ? Color.WHITE : x >= 6 && y >= 4 ? RED : Color.BLACK));
    }

    @EachBackend
    void whatItThrowsReachesTheCallerAndTheNextFrameIsRight(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(16, 16)) {
            GpuCode failing = context -> {
                FILL.run(context);
                Undeclared.raise(new IOException("mine"));
            };

            assertThatThrownBy(() -> renderer.render(target, canvas -> canvas.run(failing)))
                    .isInstanceOf(IOException.class)
                    .hasMessage("mine");

            renderer.render(target, canvas -> canvas.draw(NOISE, 0, 0));
            assertIdentical(gpu + "-code-after", target.read(), NOISE);
        }
    }
}
