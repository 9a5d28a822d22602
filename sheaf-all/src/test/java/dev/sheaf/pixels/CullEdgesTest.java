package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.BufferUse.STORAGE;
import static java.lang.Float.MAX_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.pixels.CullWorld.Box;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/** The culling service at the ends of its range, and on data that is wrong. */
class CullEdgesTest {
    @EachBackend
    void everyCountAroundATileWorksWithAllOrNoneVisible(Gpu gpu) {
        for (int boxes : new int[] {0, 1, 7, 8, 9, 127, 128, 129, 1023, 1024, 1025, 2048, 2049}) {
            // Every other batch is empty.
            CullWorld world = CullWorld.random(boxes, boxes, 7, i -> 1 + 2 * (i % 3));
            try (CullRig rig = new CullRig(gpu.shared(), world)) {
                world.check(boxes + ", all", rig.cull(), i -> true);
                rig.frustum.setPlane(0, 0, 0, 0, -1);
                world.check(boxes + ", none", rig.cull(), i -> false);
            }
        }
    }

    @EachBackend
    void withNoBatchesNothingIsWritten(Gpu gpu) {
        CullWorld world = CullWorld.random(1, 50, 0, i -> 0);
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            world.check("none", rig.cull(), i -> true);
        }
    }

    @EachBackend
    void manyTilesAndAHundredThousandBatchesKeepTheirOrder(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(2);
        // With more than 128 tiles, a lane of the scan has several. A third of the boxes crowd into the last batch.
        CullWorld world = CullWorld.random(2, 140_000, 100_000, i -> Math.min(random.nextInt(150_000), 99_999));
        Matrix4d view = CullWorld.view(random, true);
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            world.check("all", rig.cull(), i -> true);
            rig.frustum.set(view, false);
            world.check("some", rig.cull(), view, false);
        }
    }

    @EachBackend
    void countsBeyondOneDispatchAndOneBindingWork(Gpu gpu) {
        // A binding shows five tiles of boxes. A dispatch has fewer groups on one device, and more on the other.
        for (int groups : new int[] {3, 7}) {
            Renderer renderer = gpu.open(new Limits(2048, 256, 180_000, 4, groups, 128, 1 + 4, false, false));
            CullWorld world = CullWorld.shuffled(groups, 22_500, 1000);
            Matrix4d view = CullWorld.view(new SplittableRandom(groups), false);
            try (CullRig rig = new CullRig(renderer, world)) {
                world.check("all", rig.cull(), i -> true);
                rig.frustum.set(view, false);
                world.check("some", rig.cull(), view, false);

                rig.submission.boxes(rig.boxes, 22_501);
                assertThatThrownBy(rig::cull)
                        .hasMessageContaining("up to 22500 boxes")
                        .hasMessageContaining("22501");
            }
        }
    }

    @AnyBackend
    void tenMillionBoxesWork(Gpu gpu) {
        Renderer renderer = gpu.shared();
        int count = 10_000_000;
        int period = 1000;
        int room = count / period * 10;
        // The first 30 of each thousand are in view, and take turns among three batches.
        CullWorld world = CullWorld.random(8, 0, 3, i -> 0);
        IntStream.range(0, period).forEach(i -> world.boxes.add(Box.at(i, 0, 0, i % 3)));
        BatchTable table = new BatchTable();
        IntStream.range(0, 3).forEach(batch -> table.add(3, 0, 0, 0, room));
        try (CullRig rig = new CullRig(renderer, world)) {
            renderer.run(frame -> {
                rig.visible = rig.buffer(frame, new int[3 * room], STORAGE);
                rig.frustum.setPlane(0, -1, 0, 0, 28.5);
                long size = (long) count * BoxWriter.BYTES;
                try (GpuBuffer boxes = frame.device().createBuffer(size, Memory.DEVICE, STORAGE)) {
                    world.writer().upload(frame, boxes, 0);
                    for (long filled = (long) period * BoxWriter.BYTES; filled < size; filled *= 2) {
                        frame.commands().copy(boxes, 0, boxes, filled, Math.min(filled, size - filled));
                    }
                    Culler.of(frame)
                            .cull(rig.submission
                                    .boxes(boxes, count)
                                    .batches(table)
                                    .visible(rig.visible));
                }
            });

            int[] expected = new int[3 * room];
            Arrays.setAll(expected, i -> i % room / 10 * period + i % 10 * 3 + i / room);
            assertThat(Arrays.mismatch(rig.read().visible(), expected)).isEqualTo(-1);
            assertThat(rig.read().counters()).startsWith(room, room, room);
        }
    }

    @EachBackend
    void aBoxThatCannotBeBoundedIsDrawn(Gpu gpu) {
        CullWorld world = CullWorld.random(3, 0, 1, i -> 0);
        float[] unbounded = {
            Float.NaN, Float.intBitsToFloat(0xFF800001), Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY
        };
        for (float value : unbounded) {
            for (int field = 0; field < 6; field++) {
                float[] far = {500, 500, 500, 501, 501, 501};
                world.boxes.add(new Box(far[0], far[1], far[2], far[3], far[4], far[5], 0, true));
                far[field] = value;
                world.boxes.add(new Box(far[0], far[1], far[2], far[3], far[4], far[5], 0, true));
            }
        }
        world.batches.get(0)[5] = world.boxes.size();
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            rig.frustum.set(CullWorld.view(new SplittableRandom(3), true), false);

            world.check("unbounded", rig.cull(), i -> i % 2 == 1);
        }
    }

    @EachBackend
    void hugeFlatTouchingAndInsideOutBoxesAreJudgedRightly(Gpu gpu) {
        CullWorld world = CullWorld.random(4, 0, 1, i -> 0);
        world.boxes.addAll(List.of(
                new Box(-MAX_VALUE, -MAX_VALUE, -MAX_VALUE, MAX_VALUE, MAX_VALUE, MAX_VALUE, 0, true),
                new Box(MAX_VALUE, MAX_VALUE, -MAX_VALUE, MAX_VALUE, MAX_VALUE, -MAX_VALUE / 2, 0, true),
                new Box(1, 1, 1, 1, 1, 1, 0, true),
                new Box(-5, -5, -5, 1, 1, 1, 0, true),
                new Box(2, 2, 2, -5, -5, -5, 0, true),
                new Box(-5, -5, -5, 1, 1, 0.999f, 0, true),
                new Box(-MAX_VALUE, -MAX_VALUE, -MAX_VALUE, -MAX_VALUE, -MAX_VALUE, MAX_VALUE, 0, true)));
        world.batches.get(0)[5] = world.boxes.size();
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            rig.frustum.setPlane(2, 0.7, 0.7, 0.7, -2.1);

            world.check("odd", rig.cull(), i -> i < 5);
        }
    }

    @EachBackend
    void aBadBatchIndexIsSkipped(Gpu gpu) {
        int[] indices = {0, 5, 4, -1, 128 + 1, 1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 30, 7};
        CullWorld world = CullWorld.random(5, 3000, 5, i -> indices[i % indices.length]);
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            world.check("bad", rig.cull(), i -> true);
        }
    }

    @EachBackend
    void aRangeThatIsTooSmallKeepsTheFirstBoxes(Gpu gpu) {
        CullWorld world = CullWorld.shuffled(6, 3000, 4);
        world.batches.get(0)[5] = 0;
        world.batches.get(1)[5] /= 2;
        world.batches.get(2)[5] -= 1;
        // Ranges need not be in order.
        world.batches.get(3)[4] = 1;
        world.batches.get(3)[5] = 300;
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            world.check("small", rig.cull(), i -> true);
        }
    }

    @EachBackend
    void aTableInABufferCannotMakeACullWriteOutOfBounds(Gpu gpu) {
        Renderer renderer = gpu.shared();
        CullWorld world = CullWorld.shuffled(7, 3000, 6);
        try (CullRig rig = new CullRig(renderer, world)) {
            int size = (int) rig.visible.size() / Integer.BYTES;
            int[][] ranges = {{size - 10, -1}, {size, 500}, {-1, 500}, {-100, 200}, {1 << 30, 1 << 30}, {20, 1000}};
            for (int batch = 0; batch < ranges.length; batch++) {
                System.arraycopy(ranges[batch], 0, world.batches.get(batch), 4, 2);
            }
            world.batches.get(5)[3] = 20;
            int[] table = world.batches.stream().flatMapToInt(Arrays::stream).toArray();
            world.batches.get(5)[3] = rig.limits.firstInstance() ? 20 : 0;

            renderer.run(frame -> Culler.of(frame).cull(rig.submission.batches(rig.buffer(frame, table, STORAGE), 6)));

            world.check("hostile", rig.read(), i -> true);
            assertThat(rig.read().commands()[1]).isEqualTo(10);
        }
    }
}
