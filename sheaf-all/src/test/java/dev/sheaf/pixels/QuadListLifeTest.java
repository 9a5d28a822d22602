package dev.sheaf.pixels;

import static dev.sheaf.pixels.MirroredList.SIDE;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What the GPU keeps of a list must never be stale, whatever happens between two frames. */
@ExtendWith(Gpu.Check.class)
class QuadListLifeTest {
    private final Gpu gl = Gpu.of(Backend.OPENGL);

    @EachBackend
    void aDrawShowsTheListAsItWasRecorded(Gpu gpu) {
        MirroredList listed = new MirroredList(1, 60, false);
        MirroredList direct = new MirroredList(1, 60, false);
        Batch kept = new Batch(SIDE, SIDE);
        Batch expected = new Batch(SIDE, SIDE);
        for (int round = 0; round < 3; round++) {
            listed.drawList(kept.canvas());
            direct.drawEach(expected.canvas());
            listed.changeSome(20);
            direct.changeSome(20);
        }
        Batch copy = kept.copy();
        kept.clear();

        for (int round = 0; round < 2; round++) {
            listed.changeSome(3);
            listed.assertCurrent(gpu + "-live", gpu.shared());
            assertIdentical(
                    gpu + "-kept", gpu.shared().render(copy), gpu.shared().render(expected));
        }
    }

    @EachBackend
    void aListMayChangeWhileItsFrameIsOnItsWay(Gpu gpu) {
        Renderer renderer = gpu.shared();
        MirroredList mirrored = new MirroredList(2, 300, false);
        List<Target> targets = new ArrayList<>();
        List<Batch> expected = new ArrayList<>();
        for (int frame = 0; frame < 6; frame++) {
            targets.add(renderer.createTarget(SIDE, SIDE));
            expected.add(new Batch(SIDE, SIDE));
            mirrored.drawEach(expected.get(frame).canvas());
            renderer.render(targets.get(frame), mirrored::drawList);
            mirrored.changeSome(20);
        }

        for (int frame = 0; frame < 6; frame++) {
            try (Target target = targets.get(frame)) {
                assertIdentical(gpu + "-in-flight", target.read(), renderer.render(expected.get(frame)));
            }
        }
    }

    @Test
    void twoRenderersSeeAListAtDifferentTimesAsItGrowsAndShrinks() {
        List<Renderer> renderers = List.of(gl.shared(), Gpu.of(Backend.VULKAN).shared());
        MirroredList mirrored = new MirroredList(3, 100, false);
        SplittableRandom random = new SplittableRandom(3);
        for (int frame = 0; frame < 120; frame++) {
            int size = mirrored.list.size();
            switch (random.nextInt(8)) {
                case 0 -> mirrored.resize(random.nextInt(20, 400));
                case 1 -> {
                    mirrored.resize(size - 5);
                    mirrored.resize(size + random.nextInt(3));
                }
                case 2 -> mirrored.changeSome(random.nextInt(size));
                default -> mirrored.changeSome(2);
            }
            mirrored.assertCurrent("seen-" + frame, renderers.get(random.nextInt(5) / 4));
        }
    }

    @Test
    void aListThatGainsItsFirstTransformIsPlacedAnew() {
        QuadList list = new QuadList().resize(40);
        Image image = Pictures.noise(4, 4, 1);
        for (int i = 0; i < 40; i++) {
            list.setSprite(i, image.region(), 4 * i, 0, 4, 4, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
        }
        gl.shared().render(160, 8, canvas -> canvas.draw(list));

        list.setTransform(7, 1, 0, 0, 1, 0, 4);

        assertIdentical(
                "first-transform",
                gl.shared().render(160, 8, canvas -> canvas.draw(list)),
                Pictures.generate(160, 8, (x, y) -> (x / 4 == 7) == (y >= 4) ? image.argb(x % 4, y % 4) : 0));
    }

    @EachBackend
    void aListOutlivesTheRestartsOfItsHeap(Gpu gpu) {
        MirroredList old = new MirroredList(4, 100, false);
        int restarts = 0;
        for (int round = 0; round < 8; round++) {
            old.changeSome(1);
            old.assertCurrent(gpu + "-old", gpu.shared());
            // Twice as long each time, so that it outgrows whatever room earlier tests left.
            QuadList filler = new QuadList().resize(2000 << round);
            filler.setRoundRect(0, 0, 0, 9, 9, 0, Color.WHITE, Paint.DEFAULT);
            filler.setTransform(0, 1, 0, 0, 1, 0, 0);
            gpu.shared().render(SIDE, SIDE, canvas -> canvas.draw(filler, 0, 1, Color.WHITE, Paint.DEFAULT));
            gpu.shared().render(SIDE, SIDE, old::drawList);
            restarts += gpu.shared().stats().uploadedBytes() > 100 * 64 ? 1 : 0;
        }
        old.assertCurrent(gpu + "-old", gpu.shared());
        assertThat(restarts).isPositive();
    }

    @EachBackend
    void changesAreNotLostWithAFrameThatFails(Gpu gpu) {
        Renderer renderer = gpu.shared();
        MirroredList mirrored = new MirroredList(5, 200, false);
        mirrored.assertCurrent(gpu + "-before", renderer);
        mirrored.changeSome(10);
        Paint broken = Paint.of(Material.glsl("broken", "vec4 shade(vec2 p) { return missing; }"));

        assertThatThrownBy(() -> renderer.render(SIDE, SIDE, canvas -> {
                    mirrored.drawList(canvas);
                    canvas.fill(broken);
                }))
                .isInstanceOf(GpuException.class);
        gpu.takeMessages();

        mirrored.assertCurrent(gpu + "-after", renderer);
    }

    @Test
    void imagesComeAndGoAndChangeWhileTheEntriesStay() {
        List<Image> images =
                IntStream.range(0, 300).mapToObj(i -> Pictures.noise(8, 8, i)).toList();
        MirroredList mirrored = new MirroredList(6, 400, false, images);
        mirrored.assertCurrent("many-images", gl.shared());
        mirrored.resize(30);
        for (int round = 0; round < 10; round++) {
            mirrored.changeSome(25);
            images.forEach(image -> image.update(2, 2, 2, 1, new int[] {image.argb(3, 2), image.argb(2, 2)}));
            mirrored.assertCurrent("images-" + round, gl.shared());
        }
    }

    @Test
    void onlyRetentionSparesTheUpload() {
        MirroredList mirrored = new MirroredList(7, 1000, false);
        Renderer forgetful = gl.open(Optimization.RETAIN);
        for (int frame = 0; frame < 2; frame++) {
            assertIdentical(
                    "retained",
                    gl.shared().render(SIDE, SIDE, mirrored::drawList),
                    forgetful.render(SIDE, SIDE, mirrored::drawList));
        }

        assertThat(gl.shared().stats().uploadedBytes()).isLessThan(1000);
        assertThat(forgetful.stats().uploadedBytes()).isGreaterThan(1000 * 64);
    }
}
