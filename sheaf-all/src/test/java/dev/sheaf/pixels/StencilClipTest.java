package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Stencil;
import dev.sheaf.gpu.FrameStats.HardClips;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What the stencil adds to a canvas's clips: memory, a state that has to last, and planes that can run out. */
class StencilClipTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    @EachBackend
    void onlyAFrameThatNeedsAStencilHasOne(Gpu gpu) {
        Renderer renderer = gpu.open();
        renderer.render(64, 64, canvas -> {
            for (ClipKind kind : ClipKind.values()) {
                canvas.save();
                // This one has no content.
                kind.clip(canvas, 2, 2, 50, 50, ClipMode.HARD_INTERSECT);
                canvas.restore();
                canvas.save();
                boolean outline = kind == ClipKind.PATH || kind == ClipKind.MESH;
                kind.clip(canvas, 2, 2, 50, 50, outline ? ClipMode.INTERSECT : ClipMode.HARD_INTERSECT);
                canvas.fill(Paint.DEFAULT);
                canvas.restore();
            }
        });
        assertThat(renderer.stats().surfaceBytes()).isZero();

        renderer.render(64, 64, canvas -> {
            ClipKind.PATH.clip(canvas, 2, 2, 50, 50, ClipMode.HARD_INTERSECT);
            canvas.fill(Paint.DEFAULT);
        });
        assertThat(renderer.stats().surfaceBytes()).isGreaterThanOrEqualTo(64 * 64);
    }

    @EachBackend
    void theStencilOutlastsWhateverInterruptsItsContent(Gpu gpu) {
        Effect inverted =
                Effect.filter(ColorFilter.matrix(-1, 0, 0, 0, 1, 0, -1, 0, 0, 1, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0));
        List<Consumer<Canvas>> interruptions = List.of(
                canvas -> inLayer(canvas, Layer.DEFAULT, layer -> {
                    ClipKind.MESH.clip(layer, 0, 0, 8, 5, ClipMode.HARD_INTERSECT);
                    layer.fill(Paint.of(0xFF00FFFF));
                }),
                canvas -> inLayer(canvas, Layer.DEFAULT.withBackdrop(inverted), layer -> {}),
                canvas -> canvas.fill(Paint.DEFAULT.withBlend(Blend.DIFFERENCE)));
        for (int i = 0; i < 2 * interruptions.size(); i++) {
            Batch batch = new Batch(8, 8);
            Canvas canvas = batch.canvas();
            canvas.clear(BLUE);
            if (i % 2 == 0) {
                ClipKind.PATH.clip(canvas, 2, 1, 4, 6, ClipMode.HARD_DIFFERENCE);
            } else {
                batch.setStencil(Stencil.narrow(0));
                canvas.fillRect(2, 1, 4, 6, RED);
                batch.setStencil(Stencil.content(0));
            }
            canvas.fill(Paint.of(RED));
            interruptions.get(i / 2).accept(canvas);
            canvas.fillRect(0, 5, 8, 3, GREEN);

            Image expected = Pictures.generate(
                    8, 8, (x, y) -> x >= 2 && x < 6 && y >= 1 && y < 7 ? BLUE : y < 5 ? 0xFF00FFFF : GREEN);
            assertIdentical(gpu + "-interrupted-" + i, gpu.shared().render(batch), expected);
            assertThat(batch.needsStencil()).isTrue();
        }
    }

    @EachBackend
    void anExpendableClipWithNoPlaneIsLeftOutAndItsContentKeepsTheOthers(Gpu gpu) {
        ClipMode hard = ClipMode.HARD_INTERSECT;
        for (boolean jumps : new boolean[] {false, true}) {
            // Columns 12 wide have a clip of the middle 8 pixels each, within one that leaves out the top row.
            Image picture = gpu.shared().render(12 * 12, 16, canvas -> {
                ClipKind.PATH.clip(canvas, 0, 1, 999, 99, hard);
                List<Clip> columns = new ArrayList<>();
                for (int column = 0; column < 12; column++) {
                    canvas.save();
                    canvas.clipRect(12 * column, 0, 11, 16);
                    ClipKind.PATH.clip(canvas, 12 * column + 2, -9, 8, 22, column == 10 ? hard : hard.expendable());
                    if (column == 11) {
                        ClipKind.MESH.clip(canvas, 0, 4, 999, 1, ClipMode.HARD_DIFFERENCE);
                    }
                    columns.add(canvas.captureClip());
                    canvas.restore();
                }
                for (int i = 0; i < 24; i++) {
                    canvas.setClip(columns.get(jumps ? i % 12 : i / 2));
                    canvas.fillRect(0, 8 * (jumps ? i / 12 : i % 2), 999, 8, Color.WHITE);
                }
            });

            Image expected = Pictures.generate(12 * 12, 16, (x, y) -> {
                boolean leftOut = jumps && x / 12 >= 7 && x / 12 != 10;
                boolean own = leftOut || (x % 12 >= 2 && x % 12 < 10 && y < 13);
                return own && y >= 1 && x % 12 < 11 && !(x / 12 == 11 && y == 4) ? Color.WHITE : 0;
            });
            assertIdentical(gpu + "-expendable-" + jumps, picture, expected);
            assertThat(gpu.shared().stats().hardClips())
                    .isEqualTo(jumps ? new HardClips(8, 2, 4) : new HardClips(14, 0, 0));
        }
    }
}
