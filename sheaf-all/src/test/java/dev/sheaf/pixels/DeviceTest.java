package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.DepthStencil.StencilOp;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.PipelineSpec.Output;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.List;

/** The parts of the device interface that the canvas does not use yet, and the checks that the other tests rely on. */
class DeviceTest {
    /** Draws the columns from constants[0].x up to .y, at depth .z / 10, in the colour .w. */
    private static final Shader COLUMNS = new Shader("columns.vert", Stage.VERTEX, """
            CONSTANTS(1);
            layout(location = 0) flat out uint rgba;
            void main() {
                float x = float((VERTEX_INDEX & 1) == 0 ? constants[0].x : constants[0].y);
                gl_Position = CLIP_POSITION(vec4(x / 2.0 - 1.0, float(VERTEX_INDEX & 2) - 1.0, float(constants[0].z) / 10.0, 1.0));
                rgba = constants[0].w;
            }
            """);

    private static final Shader FLAT = new Shader("flat.frag", Stage.FRAGMENT, """
            layout(location = 0) flat in uint rgba;
            layout(location = 0) out vec4 color;
            void main() { color = unpackUnorm4x8(rgba); }
            """);

    /** Writes two indirect commands, each for one of a quad's triangles. */
    private static final Shader COMMANDS = new Shader("commands.comp", Stage.COMPUTE, """
            layout(local_size_x = 1) in;
            STORAGE(0) writeonly buffer Words { uint words[]; };
            void main() {
                uint at = 5u * gl_GlobalInvocationID.x;
                words[at] = 3u;
                words[at + 1u] = 1u;
                words[at + 2u] = 3u * gl_GlobalInvocationID.x;
                words[at + 3u] = 0u;
                words[at + 4u] = 0u;
            }
            """);

    @EachBackend
    void drawsFromCommandsThatAComputeShaderWrote(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture target = device.createTexture(TextureSpec.color(4, 1));
            GpuBuffer indirect = device.createBuffer(40, Memory.DEVICE);
            Commands commands = device.begin();
            commands.bindPipeline(device.createComputePipeline(COMMANDS, new Bindings(1, 0)));
            commands.bindStorage(0, indirect, 0, 40);
            commands.dispatch(2, 1, 1);
            commands.beginPass(target, new float[4], null);
            commands.bindPipeline(pipeline(device, Output.REPLACE, null));
            commands.bindIndices(quad(device));
            commands.setConstants(new int[] {0, 4, 0, 7});
            commands.setScissor(0, 0, 3, 1);
            commands.drawIndexedIndirect(indirect, 0, 2);
            commands.endPass();

            assertThat(read(device, commands, target)).containsExactly(7, 7, 7, 0);
        }
    }

    @EachBackend
    void testsDepthAndStencil(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture target = device.createTexture(TextureSpec.color(4, 1));
            GpuTexture tests =
                    device.createTexture(new TextureSpec(TextureSpec.Format.DEPTH_STENCIL, 4, 1, TextureSpec.PLAIN));
            Pipeline mask = pipeline(
                    device,
                    Output.NONE,
                    new DepthStencil(Compare.ALWAYS, false, Compare.ALWAYS, StencilOp.INCREMENT, 255, 255));
            Pipeline content = pipeline(
                    device,
                    Output.REPLACE,
                    new DepthStencil(Compare.LESS, true, Compare.EQUAL, StencilOp.KEEP, 255, 0));
            Commands commands = device.begin();
            commands.beginPass(target, new float[4], tests);
            commands.bindIndices(quad(device));
            draw(commands, mask, 1, 4, 0, 9);
            commands.setStencilReference(1);
            draw(commands, content, 0, 3, 5, 1);
            draw(commands, content, 2, 3, 2, 2);
            draw(commands, content, 0, 4, 8, 3);
            commands.endPass();

            assertThat(read(device, commands, target)).containsExactly(0, 1, 2, 3);
        }
    }

    @EachBackend
    void drawsOnAnAdoptedTextureAndLeavesItToItsOwner(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture owned = device.createTexture(TextureSpec.color(4, 1));
            Commands commands = device.begin();
            commands.beginPass(owned, new float[] {1, 0, 0, 0}, null);
            commands.endPass();
            device.submit();

            try (GpuTexture adopted = device.adoptTexture(owned.handle(), owned.spec())) {
                commands = device.begin();
                commands.beginPass(adopted, null, null);
                commands.bindIndices(quad(device));
                draw(commands, pipeline(device, Output.REPLACE, null), 1, 2, 0, 5);
                commands.endPass();
                device.submit();
            }

            assertThat(read(device, device.begin(), owned)).containsExactly(255, 5, 255, 255);
        }
    }

    @EachBackend
    void aShaderErrorNamesTheShader(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            assertThatThrownBy(() -> device.createComputePipeline(
                            new Shader("bad.comp", Stage.COMPUTE, "nonsense"), new Bindings(0, 0)))
                    .isInstanceOf(GpuException.class)
                    .hasMessageStartingWith("The shader bad.comp does not compile");
            gpu.takeMessages();
        }
    }

    /** A copy onto itself is invalid in both APIs, and harmless. It is never submitted on Vulkan. */
    @EachBackend
    void theDriversChecksAreListening(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuBuffer buffer = device.createBuffer(64, Memory.DEVICE);

            device.begin().copy(buffer, 0, buffer, 4, 32);

            assertThat(gpu.takeMessages()).isNotEmpty();
        }
    }

    private static Pipeline pipeline(Device device, Output output, DepthStencil tests) {
        return device.createPipeline(new PipelineSpec(COLUMNS, FLAT, new Bindings(0, 0), List.of(), output, tests));
    }

    private static void draw(Commands commands, Pipeline pipeline, int... constants) {
        commands.bindPipeline(pipeline);
        commands.setConstants(constants);
        commands.drawIndexed(0, 6);
    }

    private static GpuBuffer quad(Device device) {
        GpuBuffer indices = device.createBuffer(24, Memory.UPLOAD);
        indices.map().put(0, new int[] {0, 1, 2, 2, 1, 3});
        indices.unmap();
        return indices;
    }

    private static int[] read(Device device, Commands commands, GpuTexture texture) {
        GpuBuffer buffer = device.createBuffer(16, Memory.READBACK);
        commands.copy(texture, buffer);
        device.await(device.submit());
        int[] pixels = new int[4];
        buffer.map().get(0, pixels);
        buffer.unmap();
        return pixels;
    }
}
