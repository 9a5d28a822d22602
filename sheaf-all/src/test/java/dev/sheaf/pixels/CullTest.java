package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.BufferUse.INDIRECT;
import static dev.sheaf.gpu.device.BufferUse.STORAGE;
import static dev.sheaf.pixels.CullWorld.UNTOUCHED;
import static java.lang.Float.floatToIntBits;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.pixels.CullWorld.Box;
import dev.sheaf.pixels.CullWorld.Results;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;

/** The culling service against JOML, in ordinary use. */
class CullTest {
    /** Takes depth from JOML's range to that of the devices. */
    private static final Matrix4d ZERO_TO_ONE =
            new Matrix4d().translation(0, 0, 0.5).scale(1, 1, 0.5);

    private static final Matrix4d REVERSED =
            new Matrix4d().translation(0, 0, 0.5).scale(1, 1, -0.5);

    @EachBackend
    void randomBoxesAndViewsGiveWhatJomlDoes(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        // The sort takes another round beyond 128 batches, and a third beyond 16,384.
        for (int batches : new int[] {1, 2, 100, 128, 129, 3000, 16_385}) {
            int boxes = random.nextInt(3000, 9000);
            CullWorld world = batches == 100
                    ? CullWorld.random(batches, boxes, batches, i -> i * batches / boxes)
                    : CullWorld.shuffled(batches, boxes, batches);
            try (CullRig rig = new CullRig(gpu.shared(), world)) {
                for (int round = 0; round < 8; round++) {
                    Matrix4d view = CullWorld.view(random, round % 2 == 0);
                    switch (round / 2) {
                        case 0 -> rig.frustum.set(view, false);
                        case 1 -> rig.frustum.set(ZERO_TO_ONE.mul(view, new Matrix4d()), true);
                        case 2 -> rig.frustum.set(REVERSED.mul(view, new Matrix4d()), true);
                        default -> {
                            Matrix4f narrowed = new Matrix4f(view);
                            rig.frustum.set(narrowed, false);
                            view.set(narrowed);
                        }
                    }

                    Results results = rig.cull();

                    world.check(batches + " batches, view " + round, results, view, false);
                    assertThat(IntStream.of(results.counters()).limit(batches).sum())
                            .isBetween(10, boxes * 3 / 4);
                }
            }
        }
    }

    @EachBackend
    void planesCanBeGivenOneByOneAndAFarOneCanBeMissing(Gpu gpu) {
        CullWorld world = CullWorld.shuffled(2, 2000, 5);
        world.boxes.set(7, Box.at(0, 0, -1e30f, world.boxes.get(7).batch()));
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            rig.frustum.setPlane(1, -1e-200, 0, 0, 10e-200).setPlane(4, 0, 1e200, 0, 0);
            world.check(
                    "planes",
                    rig.cull(),
                    i -> world.boxes.get(i).minX() <= 10 && world.boxes.get(i).maxY() >= 0);

            // Reversed depth, with the near plane at 1.
            rig.frustum.set(new Matrix4d(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0), true);
            Matrix4d deep = new Matrix4d().perspective(Math.PI / 2, 1, 1, 1e6);
            world.check("endless", rig.cull(), i -> i == 7 || world.boxes.get(i).meets(deep, 0));
        }
    }

    @EachBackend
    void theShadowVariantSkipsBoxesThatCastNone(Gpu gpu) {
        CullWorld world = CullWorld.shuffled(3, 3000, 9);
        Matrix4d view = CullWorld.view(new SplittableRandom(3), false);
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            rig.frustum.set(view, false);

            world.check("forced", rig.run(culler -> culler.cullShadows(rig.submission)), view, true);
            world.check("not left on", rig.cull(), view, false);
            rig.submission.shadows(true);
            world.check("flag", rig.cull(), view, true);
            rig.frustum.setEverything();
            world.check("no planes", rig.cull(), i -> world.boxes.get(i).casts());
        }
    }

    @EachBackend
    void buffersServeSeveralViewsOfOneFrameWithNoClearing(Gpu gpu) {
        Renderer renderer = gpu.shared();
        SplittableRandom random = new SplittableRandom(4);
        CullWorld world = CullWorld.shuffled(4, 5000, 200);
        List<Matrix4d> views = IntStream.range(0, 4)
                .mapToObj(i -> CullWorld.view(random, i == 0))
                .toList();
        List<GpuBuffer> copies = new ArrayList<>();
        try (CullRig rig = new CullRig(renderer, world)) {
            renderer.run(frame -> {
                for (Matrix4d view : views) {
                    rig.frustum.set(view, false);
                    Culler.of(frame).cull(rig.submission.shadows(!copies.isEmpty()));
                    for (GpuBuffer result : List.of(rig.visible, rig.counters, rig.commands)) {
                        GpuBuffer copy = rig.buffer(frame, new int[(int) result.size() / Integer.BYTES]);
                        frame.commands().copy(result, 0, copy, 0, result.size());
                        copies.add(copy);
                    }
                }
            });

            for (int i = 0; i < views.size(); i++) {
                int[] visible = renderer.read(copies.get(3 * i));
                int[] counters = renderer.read(copies.get(3 * i + 1));
                // Beyond its count, a range holds what the earlier views left.
                for (int batch = 0; batch < world.batches.size(); batch++) {
                    int[] row = world.batches.get(batch);
                    Arrays.fill(visible, row[4] + counters[batch], row[4] + row[5], UNTOUCHED);
                }
                Results results = new Results(visible, counters, renderer.read(copies.get(3 * i + 2)));
                world.check("view " + i, results, views.get(i), i > 0);
            }
        }
    }

    @EachBackend
    void singleMeshesInOneFrameDoNotDisturbEachOther(Gpu gpu) {
        Renderer renderer = gpu.shared();
        int[] sizes = {1500, 0, 4000, 1};
        List<CullWorld> worlds = new ArrayList<>();
        List<CullRig> rigs = new ArrayList<>();
        Matrix4d view = CullWorld.view(new SplittableRandom(5), true);
        for (int mesh = 0; mesh < sizes.length; mesh++) {
            // Whatever the batches of its boxes are, they are the mesh's.
            rigs.add(new CullRig(renderer, CullWorld.random(mesh, sizes[mesh], 1, i -> i % 9 - 1)));
            worlds.add(CullWorld.random(mesh, sizes[mesh], 1, i -> i % 9 == 0 ? BoxWriter.NO_BATCH : 0));
        }

        renderer.run(frame -> {
            for (int mesh = 0; mesh < sizes.length; mesh++) {
                CullRig rig = rigs.get(mesh);
                int[] batch = worlds.get(mesh).batches.get(0);
                rig.frustum.set(view, false);
                Culler.of(frame).cullMesh(rig.submission.shadows(mesh == 2), batch[0], batch[1], batch[2], 0);
            }
        });

        for (int mesh = 0; mesh < sizes.length; mesh++) {
            try (CullRig rig = rigs.get(mesh)) {
                Results results = rig.read();
                assertThat(results.counters()).containsOnly(UNTOUCHED);
                results.counters()[0] = results.commands()[1];
                worlds.get(mesh).check("mesh " + mesh, results, view, mesh == 2);
            }
        }
    }

    @EachBackend
    void theLayoutsAreAsDocumented(Gpu gpu) {
        Renderer renderer = gpu.shared();
        int one = floatToIntBits(1);
        int two = floatToIntBits(2);
        int[] boxes = {
            0, 0, 0, 1, one, one, one, 1, // in view
            two, 0, 0, 1, two, one, one, 1, // beyond x = 1.5
            0, two, 0, 0, one, two, two, 7, // any word but zero casts shadows
            0, 0, 0, 1, one, one, one, 0, // casts none
            one, 0, 0, 1, two, 0, 0, 1
        };
        int[] batches = {36, 6, -4, 0, 3, 1, 12, 42, 8, 0, 0, 2};
        GpuBuffer[] made = new GpuBuffer[5];
        try (CullRig rig = new CullRig(renderer, new CullWorld())) {
            renderer.run(frame -> {
                rig.frustum.setPlane(0, -1, 0, 0, 1.5);
                made[0] = rig.buffer(frame, new int[] {9, 9, 9, 9}, STORAGE);
                made[1] = rig.buffer(frame, new int[] {9, 9}, STORAGE);
                made[2] = rig.buffer(frame, new int[10], STORAGE, INDIRECT);
                rig.submission
                        .boxes(rig.buffer(frame, boxes, STORAGE), 5)
                        .batches(rig.buffer(frame, batches, STORAGE), 2);
                Culler.of(frame)
                        .cullShadows(rig.submission
                                .visible(made[0])
                                .counters(made[1])
                                .commands(made[2]));

                made[3] = rig.buffer(frame, new int[24]);
                new BoxWriter()
                        .add(0, 2, 0, 1, 2, 2, 5, true)
                        .add(1, 0, 0, 2, 0, 0, 1, false)
                        .upload(frame, made[3], 1);
                made[4] = rig.buffer(frame, new int[12]);
                BatchTable table = new BatchTable();
                table.add(36, 6, -4, 0, 3);
                table.add(12, 42, 8, 0, 2);
                table.upload(frame, made[4]);
            });

            assertThat(renderer.read(made[0])).containsExactly(0, 4, 9, 2);
            assertThat(renderer.read(made[1])).containsExactly(1, 2);
            assertThat(renderer.read(made[2])).containsExactly(36, 1, 6, -4, 0, 12, 2, 42, 8, 0);
            assertThat(renderer.read(made[3]))
                    .startsWith(new int[8])
                    .endsWith(0, two, 0, 5, one, two, two, 1, one, 0, 0, 1, two, 0, 0, 0);
            assertThat(renderer.read(made[4])).containsExactly(36, 6, -4, 0, 0, 3, 12, 42, 8, 0, 3, 2);
        }
    }

    @EachBackend
    void aTableIsUploadedOnlyWhenItChanges(Gpu gpu) {
        Renderer renderer = gpu.shared();
        CullWorld world = CullWorld.shuffled(6, 100, 3);
        BatchTable table = world.table();
        try (CullRig rig = new CullRig(renderer, world)) {
            DeviceCode cull = frame -> Culler.of(frame).cull(rig.submission.batches(table));
            renderer.run(cull);
            assertThat(renderer.stats().uploadedBytes()).isEqualTo(3 * BatchTable.BYTES);
            renderer.run(cull);
            assertThat(renderer.stats().uploadedBytes()).isZero();

            for (int added = 0; added < 5; added++) {
                world.batches.add(new int[] {9, 8, 7, 0, 100 + added, 1});
                table.add(9, 8, 7, 0, 1);
            }
            world.check("longer", rig.cull(), i -> true);
        }
    }

    @EachBackend
    void steadyFramesAllocateNothingAndRepeatThemselves(Gpu gpu) {
        Renderer renderer = gpu.shared();
        CullWorld world = CullWorld.shuffled(7, 1100, 3);
        Matrix4d view = CullWorld.view(new SplittableRandom(7), true);
        Matrix4f narrowed = new Matrix4f(view);
        Box first = world.boxes.get(0);
        BoxWriter moved = new BoxWriter();
        try (CullRig rig = new CullRig(renderer, world)) {
            DeviceCode code = frame -> {
                moved.clear()
                        .add(
                                first.minX(),
                                first.minY(),
                                first.minZ(),
                                first.maxX(),
                                first.maxY(),
                                first.maxZ(),
                                first.batch(),
                                true)
                        .upload(frame, rig.boxes, 0);
                rig.frustum.set(narrowed, false);
                Culler.of(frame).cullMesh(rig.submission, 3, 0, 0, 0);
                Culler.of(frame).cull(rig.submission);
                frame.countVisible(rig.counters, 3);
            };
            renderer.run(code);
            Results once = rig.read();

            FrameStats[] stats = SteadyFrames.assertNoAllocation(renderer, () -> renderer.run(code));

            assertThat(rig.read()).usingRecursiveComparison().isEqualTo(once);
            assertThat(stats)
                    .extracting(FrameStats::visibleInstances)
                    .containsOnly(world.boxes.stream()
                            .filter(box -> box.meets(view, 0))
                            .count());
        }
    }
}
