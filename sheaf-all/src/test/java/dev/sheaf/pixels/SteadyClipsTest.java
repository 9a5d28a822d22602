package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Stencil;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.pixels.ClipFigure.Kind;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import java.util.List;
import java.util.SplittableRandom;

/** Frame after frame of clips of every kind takes no more memory of any kind. */
class SteadyClipsTest {
    @AnyBackend
    void steadyFramesAllocateNothing(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        List<Kind> kinds = List.of(Kind.values());
        PlacedClip[] clips = new PlacedClip[4 * kinds.size()];
        for (int i = 0; i < clips.length; i++) {
            ClipMode mode = ClipKind.MODES.get(i % 4);
            clips[i] = PlacedClip.around(4, 4, mode.isDifference() ? 0.5 : 3, kinds.get(i / 4), mode, random);
        }
        Renderer renderer = gpu.shared();
        Batch batch = new Batch(8, 8);
        try (Target target = renderer.createTarget(8, 8)) {
            FrameStats[] stats = SteadyFrames.assertNoAllocation(renderer, () -> {
                batch.clear();
                Canvas canvas = batch.canvas();
                for (PlacedClip clip : clips) {
                    canvas.save();
                    clip.apply(canvas);
                    canvas.fillRect(0, 0, 8, 8, 0x40FFFFFF);
                }
                canvas.saveLayer(Layer.DEFAULT);
                batch.setStencil(Stencil.narrow(0));
                canvas.fillRect(0, 0, 5, 5, 0);
                batch.setStencil(Stencil.content(1));
                canvas.fill(Paint.DEFAULT);
                canvas.restore();
                renderer.render(target, batch);
            });

            assertThat(stats[7].hardClips().stencilled()).isEqualTo(8);
            assertThat(stats[7].surfaces()).isEqualTo(stats[2].surfaces()).isGreaterThan(2);
            assertThat(stats[7].surfaceBytes()).isEqualTo(stats[2].surfaceBytes());
        }
    }
}
