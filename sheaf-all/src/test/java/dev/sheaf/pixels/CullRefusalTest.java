package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.BufferUse.INDEX;
import static dev.sheaf.gpu.device.BufferUse.INDIRECT;
import static dev.sheaf.gpu.device.BufferUse.STORAGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.CullFrustum;
import dev.sheaf.gpu.cull.CullSubmission;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.pixels.CullWorld.Results;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** What the culling service refuses, and by which name. */
class CullRefusalTest {
    private static final CullWorld WORLD = CullWorld.shuffled(1, 10, 3);

    private record Role(String name, int words, BiConsumer<CullSubmission, GpuBuffer> give) {}

    private static final List<Role> ROLES = List.of(
            new Role("boxes", 80, (submission, buffer) -> submission.boxes(buffer, 10)),
            new Role("batches", 18, (submission, buffer) -> submission.batches(buffer, 3)),
            new Role("counters", 3, CullSubmission::counters),
            new Role("visible", 10, CullSubmission::visible),
            new Role("commands", 15, CullSubmission::commands));

    @EachBackend
    void eachBufferMustBeLargeEnoughOpenAndMadeForItsUse(Gpu gpu) {
        for (Role role : ROLES) {
            String name = "The " + role.name + " buffer ";
            assertRefused(
                    gpu,
                    name + "has %d bytes, but needs %d".formatted(4 * role.words - 4, 4 * role.words),
                    (rig, frame) -> give(rig, frame, role, role.words - 1, STORAGE, INDIRECT));
            assertRefused(
                    gpu,
                    name + "was made for [INDEX, INDIRECT]; create it with BufferUse.STORAGE",
                    (rig, frame) -> give(rig, frame, role, role.words, INDEX, INDIRECT));
            assertRefused(
                    gpu,
                    name + "is closed",
                    (rig, frame) -> give(rig, frame, role, role.words, STORAGE, INDIRECT)
                            .close());
        }
        assertRefused(
                gpu,
                "The commands buffer was made for [STORAGE]; create it with BufferUse.INDIRECT",
                (rig, frame) -> give(rig, frame, ROLES.get(4), 15, STORAGE));
        assertRefused(
                gpu,
                "The visible buffer is also the counters buffer",
                (rig, frame) -> rig.submission.visible(rig.counters));
    }

    @EachBackend
    void aBufferOfAnotherRendererIsRefused(Gpu gpu) {
        Gpu other = Gpu.of(gpu.backend() == Backend.VULKAN ? Backend.OPENGL : Backend.VULKAN);
        try (CullRig foreign = new CullRig(other.shared(), WORLD)) {
            assertRefused(
                    gpu,
                    "The boxes buffer belongs to another renderer",
                    (rig, frame) -> rig.submission.boxes(foreign.boxes, 10));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> gpu.shared().read(foreign.boxes))
                    .withMessageContaining("another renderer");
        }
    }

    @EachBackend
    void rangesMustNotOverlap(Gpu gpu) {
        BatchTable table = new BatchTable();
        table.set(0, 3, 0, 0, 0, 5, 5);
        table.set(1, 3, 0, 0, 0, 2, 0);
        table.set(2, 3, 0, 0, 0, 0, 6);

        assertRefused(
                gpu,
                "The range of batch 0 starts at 5, inside that of batch 2, which ends at 6",
                (rig, frame) -> rig.submission.batches(table));
    }

    @EachBackend
    void aFirstInstanceIsPassedOnOrRefusedByName(Gpu gpu) {
        CullWorld world = CullWorld.shuffled(1, 10, 3);
        world.batches.get(1)[3] = 17;
        try (CullRig rig = new CullRig(gpu.shared(), world)) {
            assertThat(rig.limits.firstInstance()).isEqualTo(gpu.backend() != Backend.GLES);
            if (rig.limits.firstInstance()) {
                world.check("table", rig.cull(), i -> true);
                assertThat(cullMesh(rig, 17).commands()).startsWith(6, 10, 3, -2, 17);
            } else {
                assertThatIllegalArgumentException()
                        .isThrownBy(rig::cull)
                        .withMessageContaining("Batch 1 has a firstInstance of 17");
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> cullMesh(rig, 17))
                        .withMessageContaining("firstInstance of 17");
                assertThat(cullMesh(rig, 0).commands()).startsWith(6, 10, 3, -2, 0);
            }
        }
    }

    @EachBackend
    void aCullNeedsAllItsPartsAndItsPlace(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Culler[] leaked = new Culler[1];
        try (CullRig rig = new CullRig(renderer, WORLD)) {
            CullSubmission partial = new CullSubmission()
                    .boxes(rig.boxes, 10)
                    .visible(rig.visible)
                    .commands(rig.commands);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> rig.run(culler -> culler.cullMesh(partial, 3, 0, 0, 0)))
                    .withMessageContaining("frustum(...)");
            partial.frustum(rig.frustum);
            assertThat(rig.run(culler -> culler.cullMesh(partial, 3, 0, 0, 0)).commands())
                    .startsWith(3, 10);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> rig.run(culler -> culler.cull(partial)))
                    .withMessageContaining("batches(...)");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> rig.run(culler ->
                            culler.cullMesh(partial.boxes(rig.boxes, 70).visible(rig.counters), 3, 0, 0, 0)))
                    .withMessageContaining("The visible buffer has 268 bytes, but needs 280");

            DeviceCode inPass = frame -> {
                leaked[0] = Culler.of(frame);
                frame.commands().beginPass(frame.surface(), null, null);
                leaked[0].cull(rig.submission);
            };
            assertThatIllegalStateException()
                    .isThrownBy(() -> renderer.render(4, 4, canvas -> canvas.run(inPass)))
                    .withMessageContaining("cull before beginPass");
            assertThatIllegalStateException()
                    .isThrownBy(() -> leaked[0].cull(rig.submission))
                    .withMessageContaining("only while");
        }
    }

    @Test
    void badNumbersAreRefusedWhereTheyAreGiven() {
        BatchTable table = new BatchTable();
        table.add(3, 0, 0, 0, Integer.MAX_VALUE);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.add(3, 0, 0, 0, 1))
                .withMessageContaining("batch 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.add(-3, 0, 0, 0, 0))
                .withMessageContaining("indexCount");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.set(0, 3, 0, 0, 0, -1, 0))
                .withMessageContaining("visibleOffset");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> table.set(2, 3, 0, 0, 0, 0, 0));
        assertThat(table.size()).isOne();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CullFrustum().set(new Matrix4f().lookAt(0, 0, 0, 0, 0, 0, 0, 1, 0), true))
                .withMessageContaining("NaN");
    }

    private static Results cullMesh(CullRig rig, int firstInstance) {
        return rig.run(culler -> culler.cullMesh(rig.submission, 6, 3, -2, firstInstance));
    }

    private static GpuBuffer give(CullRig rig, DeviceFrame frame, Role role, int words, BufferUse... uses) {
        GpuBuffer buffer = rig.buffer(frame, new int[words], uses);
        role.give.accept(rig.submission, buffer);
        return buffer;
    }

    private static void assertRefused(Gpu gpu, String message, BiConsumer<CullRig, DeviceFrame> mistake) {
        try (CullRig rig = new CullRig(gpu.shared(), WORLD)) {
            gpu.shared().run(frame -> mistake.accept(rig, frame));

            assertThatIllegalArgumentException().isThrownBy(rig::cull).withMessageStartingWith(message);

            Results results = rig.read();
            for (int[] words : List.of(results.visible(), results.counters(), results.commands())) {
                assertThat(words).as(message).containsOnly(CullWorld.UNTOUCHED);
            }
        }
    }
}
