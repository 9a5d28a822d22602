package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Faces;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.device.Winding;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Instances, base vertices, faces and viewports mean the same on every backend. */
class DeviceDrawsTest {
    /** Instance n fills pixel n, with red that tells which group of four vertices it was given. */
    private static final Shader INSTANCES = new Shader("instances.vert", Stage.VERTEX, """
            layout(location = 0) flat out uint rgba;
            void main() {
                float x = float(INSTANCE_INDEX + (VERTEX_INDEX & 1));
                gl_Position = CLIP_POSITION(vec4(x / 2.0 - 1.0, float(VERTEX_INDEX & 2) - 1.0, 0.0, 1.0));
                rgba = uint(1 + VERTEX_INDEX / 4);
            }
            """);

    private static final Shader COMMAND = new Shader("command.comp", Stage.COMPUTE, """
            layout(local_size_x = 5) in;
            CONSTANTS(1);
            VARIANT(0, INDICES);
            STORAGE(0) writeonly buffer Words { uint words[]; };
            void main() {
                uint i = gl_LocalInvocationIndex;
                words[i] = i == 0u ? uint(INDICES) : constants[0][i - 1u];
            }
            """);

    @EachBackend
    void drawsMeanTheSame(Gpu gpu) {
        Easel.with(gpu, DeviceDrawsTest::check);
    }

    @EachBackend
    void theLimitsAreAtLeastTheFloor(Gpu gpu) {
        Easel.with(gpu, easel -> {
            Limits limits = easel.device.limits();
            Limits floor = new Limits(2048, 256);
            assertThat(limits.maxStorageRange()).isGreaterThanOrEqualTo(floor.maxStorageRange());
            assertThat(limits.maxStorageBuffers()).isBetween(floor.maxStorageBuffers(), Bindings.MAX_STORAGE_BUFFERS);
            assertThat(limits.maxGroups()).isGreaterThanOrEqualTo(floor.maxGroups());
            assertThat(limits.maxGroupSize()).isGreaterThanOrEqualTo(floor.maxGroupSize());
            assertThat(IntStream.rangeClosed(0, 5).filter(limits::hasSamples))
                    .contains(1, 4)
                    .doesNotContain(0, 3, 5);
            assertThat(limits.firstInstance()).isEqualTo(gpu.backend() != Backend.GLES);
        });
    }

    static void check(Easel easel) {
        Pipeline instances = easel.device.createPipeline(new PipelineSpec(
                INSTANCES, Columns.FLAT, new Bindings(0, 0), List.of(), Format.RGBA8, BlendFactors.REPLACE, null));
        GpuBuffer indices = easel.upload(new int[] {0, 1, 2, 2, 1, 3, 4, 5, 6, 6, 5, 7}, BufferUse.INDEX);
        Consumer<float[]> begin = clear -> {
            easel.commands.beginPass(easel.target, clear, null);
            easel.commands.bindPipeline(instances);
            easel.commands.bindIndices(indices);
        };
        indicesIncludeTheBaseVertex(easel, begin);
        instancesIncludeTheFirst(easel, begin);
        aDispatchWaitsForTheDrawThatReadsItsBuffer(easel, begin);
        facesAndViewportsLastForOnePass(easel);
    }

    private static void indicesIncludeTheBaseVertex(Easel easel, Consumer<float[]> begin) {
        begin.accept(Easel.BLANK);
        easel.commands.drawInstanced(6, 3, 6, 8, 0);
        easel.commands.drawInstanced(6, 2, 6, 0, 0);
        easel.commands.drawInstanced(6, 1, 6, -4, 0);
        easel.commands.drawInstanced(6, 0, 0, 40, 0);
        assertThat(easel.finish(easel.target)).containsExactly(1, 2, 4, 0);

        GpuBuffer commands =
                easel.upload(new int[] {0, 6, 3, 6, 8, 0, 6, 0, 0, 0, 0, 6, 1, 6, -4, 0}, BufferUse.INDIRECT);
        begin.accept(Easel.BLANK);
        easel.commands.drawIndexedIndirect(commands, 4, 3);
        assertThat(easel.finish(easel.target)).containsExactly(1, 4, 4, 0);
    }

    private static void instancesIncludeTheFirst(Easel easel, Consumer<float[]> begin) {
        begin.accept(Easel.BLANK);
        if (easel.device.limits().firstInstance()) {
            easel.commands.drawInstanced(6, 1, 0, 4, 3);
            easel.commands.drawIndexedIndirect(
                    easel.upload(new int[] {6, 2, 0, 8, 1, 6, 1, 0, 12, 2}, BufferUse.INDIRECT), 0, 2);
            assertThat(easel.finish(easel.target)).containsExactly(0, 3, 4, 2);
        } else {
            assertThatThrownBy(() -> easel.commands.drawInstanced(6, 1, 0, 0, 3))
                    .hasMessageContaining("firstInstance of 0, not 3");
            assertThat(easel.finish(easel.target)).containsOnly(0);
        }
    }

    private static void aDispatchWaitsForTheDrawThatReadsItsBuffer(Easel easel, Consumer<float[]> begin) {
        Pipeline writer = easel.device.createComputePipeline(COMMAND, new Bindings(1, 0), List.of(6));
        GpuBuffer command = easel.device.createBuffer(20, Memory.DEVICE, BufferUse.STORAGE, BufferUse.INDIRECT);
        for (int count = 4; count > 0; count--) {
            easel.commands.bindPipeline(writer);
            easel.commands.bindStorage(0, command, 0, 20);
            easel.commands.setConstants(new int[] {count, 0, 4 * count, 0});
            easel.commands.dispatch(1, 1, 1);
            begin.accept(null);
            easel.commands.drawIndexedIndirect(command, 0, 1);
            easel.commands.endPass();
        }
        assertThat(easel.finish(easel.target)).containsExactly(2, 3, 4, 5);
    }

    private static void facesAndViewportsLastForOnePass(Easel easel) {
        Shader facing = Easel.fragment("", "vec4(gl_FrontFacing ? 1.0 : 0.2)");
        Pipeline pipeline = easel.pipeline(facing, 0, Easel.COLOR, BlendFactors.REPLACE, null, false);
        for (Faces drawn : Faces.values()) {
            for (Winding winding : Winding.values()) {
                easel.commands.beginPass(easel.target, Easel.BLANK, null);
                easel.commands.setFaces(drawn, winding);
                easel.commands.setViewport(1, 0, 2, 1);
                easel.band(pipeline, 0, 2);
                easel.band(pipeline, 4, 2);
                int front = drawn == Faces.BACK ? 0 : 255;
                int back = drawn == Faces.FRONT ? 0 : 51;
                assertThat(easel.finish(easel.target))
                        .as(drawn + " " + winding)
                        .isEqualTo(
                                winding == Winding.CLOCKWISE
                                        ? new int[] {0, front, back, 0}
                                        : new int[] {0, back, front, 0});
            }
        }
        easel.commands.beginPass(easel.target, Easel.BLANK, null);
        easel.commands.setFaces(Faces.FRONT, Winding.CLOCKWISE);
        easel.commands.endPass();
        easel.commands.beginPass(easel.target, null, null);
        easel.band(pipeline, 0, 2);
        easel.band(pipeline, 4, 2);
        assertThat(easel.finish(easel.target)).containsExactly(51, 51, 255, 255);
    }
}
