package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.TextureSpec.Format.RGBA8;
import static dev.sheaf.pixels.Columns.draw;
import static dev.sheaf.pixels.Columns.pipeline;
import static dev.sheaf.pixels.Columns.quad;
import static dev.sheaf.pixels.Columns.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.DepthStencil.StencilOp;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;

/** Compute, indirect draws, depth and stencil tests and adopted textures, straight through a device. */
class DeviceTest {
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
            GpuBuffer indirect = device.createBuffer(40, Memory.DEVICE, BufferUse.STORAGE, BufferUse.INDIRECT);
            Commands commands = device.begin();
            commands.bindPipeline(device.createComputePipeline(COMMANDS, new Bindings(1, 0)));
            commands.bindStorage(0, indirect, 0, 40);
            commands.dispatch(2, 1, 1);
            commands.beginPass(target, new float[4], null);
            commands.bindPipeline(pipeline(device, RGBA8, BlendFactors.REPLACE, null));
            commands.bindIndices(quad(device));
            commands.setConstants(new int[] {0, 4, 0, 7});
            commands.setScissor(0, 0, 3, 1);
            commands.drawIndexedIndirect(indirect, 0, 2);
            commands.endPass();

            assertThat(read(device, commands, target)).containsExactly(7, 7, 7, 0);
        }
    }

    @EachBackend
    void aThreadCanOpenOneDeviceAfterAnotherWithNoChecks(Gpu gpu) {
        for (int turn = 0; turn < 3; turn++) {
            try (Device device = gpu.openDevice(null)) {
                GpuTexture target = device.createTexture(TextureSpec.color(4, 1));
                Commands commands = device.begin();
                commands.beginPass(target, new float[4], null);
                commands.bindIndices(quad(device));
                draw(commands, pipeline(device, RGBA8, BlendFactors.REPLACE, null), 0, 4, 0, 7 + turn);
                commands.endPass();

                assertThat(read(device, commands, target)).containsOnly(7 + turn);
            }
        }
    }

    @EachBackend
    void testsDepthAndStencil(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture target = device.createTexture(TextureSpec.color(4, 1));
            GpuTexture tests =
                    device.createTexture(new TextureSpec(TextureSpec.Format.DEPTH_STENCIL, 4, 1, TextureSpec.PLAIN));
            Pipeline mask = pipeline(
                    device, RGBA8, null, new DepthStencil(Compare.ALWAYS, false, Compare.ALWAYS, StencilOp.INCREMENT));
            Pipeline content = pipeline(
                    device,
                    RGBA8,
                    BlendFactors.REPLACE,
                    new DepthStencil(Compare.LESS, true, Compare.EQUAL, StencilOp.KEEP));
            Commands commands = device.begin();
            commands.beginPass(target, new float[4], tests);
            commands.bindIndices(quad(device));
            draw(commands, mask, 1, 4, 0, 9);
            commands.setStencil(1, 255, 0);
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
                draw(commands, pipeline(device, RGBA8, BlendFactors.REPLACE, null), 1, 2, 0, 5);
                commands.endPass();
                device.submit();
            }

            assertThat(read(device, device.begin(), owned)).containsExactly(255, 5, 255, 255);
        }
    }
}
