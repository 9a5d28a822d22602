package dev.sheaf.pixels;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.List;

/** Draws on textures of four pixels by one, straight through a device. A pixel is an int with red in its low byte. */
final class Columns {
    /** Draws the columns from constants[0].x up to .y, at depth .z / 10, in the colour .w. */
    static final Shader COLUMNS = new Shader("columns.vert", Stage.VERTEX, """
            CONSTANTS(1);
            layout(location = 0) flat out uint rgba;
            void main() {
                float x = float((VERTEX_INDEX & 1) == 0 ? constants[0].x : constants[0].y);
                gl_Position = CLIP_POSITION(vec4(x / 2.0 - 1.0, float(VERTEX_INDEX & 2) - 1.0, float(constants[0].z) / 10.0, 1.0));
                rgba = constants[0].w;
            }
            """);

    static final Shader FLAT = new Shader("flat.frag", Stage.FRAGMENT, """
            layout(location = 0) flat in uint rgba;
            layout(location = 0) out vec4 color;
            void main() { color = unpackUnorm4x8(rgba); }
            """);

    private Columns() {}

    static GpuTexture texture(Device device, Format format) {
        return device.createTexture(new TextureSpec(format, 4, 1, TextureSpec.PLAIN));
    }

    static Pipeline pipeline(Device device, Format format, BlendFactors blend, DepthStencil tests) {
        return device.createPipeline(
                new PipelineSpec(COLUMNS, FLAT, new Bindings(0, 0), List.of(), format, blend, tests));
    }

    static void draw(Commands commands, Pipeline pipeline, int... constants) {
        commands.bindPipeline(pipeline);
        commands.setConstants(constants);
        commands.drawIndexed(0, 6);
    }

    static GpuBuffer quad(Device device) {
        GpuBuffer indices = device.createBuffer(24, Memory.UPLOAD, BufferUse.INDEX);
        indices.map().put(0, new int[] {0, 1, 2, 2, 1, 3});
        indices.unmap();
        return indices;
    }

    static int[] read(Device device, Commands commands, GpuTexture texture) {
        GpuBuffer buffer = device.createBuffer(16, Memory.READBACK);
        commands.copy(texture, buffer);
        device.await(device.submit());
        int[] pixels = new int[4];
        buffer.map().get(0, pixels);
        buffer.unmap();
        return pixels;
    }
}
