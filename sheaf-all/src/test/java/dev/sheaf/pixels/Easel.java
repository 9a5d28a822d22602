package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Attachments;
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
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.testing.Gpu;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Draws upright bands on a row of four pixels, straight through a device, with a fragment shader of a test's own. A
 * band's vertices go clockwise when it is given from left to right. A pixel is an int with red in its low byte.
 */
final class Easel {
    static final Attachments COLOR = new Attachments(Format.RGBA8, null, 1);
    static final float[] BLANK = new float[4];

    /** constants[0] has the band's two sides, in pixels, and the depth at each. constants[1] becomes {@code value}. */
    private static final Shader BAND = new Shader("band.vert", Stage.VERTEX, """
            CONSTANTS(2);
            layout(location = 0) flat out vec4 value;
            void main() {
                vec4 band = uintBitsToFloat(constants[0]);
                vec2 side = (VERTEX_INDEX & 1) == 0 ? band.xz : band.yw;
                gl_Position = CLIP_POSITION(vec4(side.x / 2.0 - 1.0, float(VERTEX_INDEX & 2) - 1.0, side.y, 1.0));
                value = uintBitsToFloat(constants[1]);
            }
            """);

    final Device device;
    final GpuTexture target;
    final GpuBuffer quad;
    Commands commands;

    Easel(Device device) {
        this.device = device;
        target = Columns.texture(device, Format.RGBA8);
        quad = Columns.quad(device);
        commands = device.begin();
    }

    static void with(Gpu gpu, Consumer<Easel> test) {
        try (Device device = gpu.openDevice()) {
            test.accept(new Easel(device));
        }
    }

    /** Checks all that a device offers beyond what 2D drawing needs. */
    static void checkEverything(Device device) {
        Easel easel = new Easel(device);
        DeviceDrawsTest.check(easel);
        DeviceTargetsTest.check(easel);
        DeviceTexturesTest.check(easel);
    }

    /** Returns a shader whose colour is an expression of {@code value} and of {@code x}, the pixel's centre. */
    static Shader fragment(String declarations, String color) {
        return new Shader("easel.frag", Stage.FRAGMENT, declarations + """

                layout(location = 0) flat in vec4 value;
                layout(location = 0) out vec4 color;
                void main() { float x = gl_FragCoord.x; color = %s; }
                """.formatted(color));
    }

    /** Returns a pipeline that draws {@code value}, or only depth if the pass has no colour. */
    Pipeline flat(Attachments pass, DepthStencil tests) {
        return pass.color() == null
                ? pipeline(null, 0, pass, null, tests, false)
                : pipeline(fragment("", "value"), 0, pass, BlendFactors.REPLACE, tests, false);
    }

    /** Returns a pipeline for {@link #target} that samples a texture called {@code image}. */
    Pipeline sampling(String type, String color) {
        Shader fragment = fragment("TEXTURE(0) uniform highp " + type + " image;", color);
        return pipeline(fragment, 1, COLOR, BlendFactors.REPLACE, null, false);
    }

    Pipeline pipeline(
            Shader fragment,
            int textures,
            Attachments pass,
            BlendFactors blend,
            DepthStencil tests,
            boolean alphaToCoverage) {
        return device.createPipeline(new PipelineSpec(
                BAND, fragment, new Bindings(0, textures), List.of(), pass, blend, tests, alphaToCoverage));
    }

    /** Draws a band: its two sides, the depth at each, and up to four numbers of {@code value}. */
    void band(Pipeline pipeline, double... numbers) {
        int[] words = new int[8];
        Arrays.setAll(words, i -> i < numbers.length ? Float.floatToIntBits((float) numbers[i]) : 0);
        commands.bindIndices(quad);
        Columns.draw(commands, pipeline, words);
    }

    /** Returns the red of each pixel when a pipeline samples a texture over the whole target. */
    int[] sample(Pipeline pipeline, GpuTexture texture, SamplerSpec sampler, double first, double second) {
        commands.beginPass(target, BLANK, null);
        commands.bindTexture(0, texture, sampler);
        band(pipeline, 0, 4, 0, 0, first, second);
        return finish(target);
    }

    GpuBuffer upload(int[] words, BufferUse... uses) {
        GpuBuffer buffer = device.createBuffer((long) words.length * Integer.BYTES, Memory.UPLOAD, uses);
        buffer.map().put(0, words);
        buffer.unmap();
        return buffer;
    }

    /** Ends any pass, and returns the red of each of a texture's pixels. */
    int[] finish(GpuTexture texture) {
        if (commands.inPass()) {
            commands.endPass();
        }
        int[] pixels = Columns.read(device, commands, texture);
        commands = device.begin();
        return IntStream.of(pixels).map(pixel -> pixel & 0xFF).toArray();
    }

    /** The specifications let a conversion to bytes round either way. */
    static void assertNear(int[] actual, int... expected) {
        assertThat(actual)
                .usingElementComparator((a, b) -> Math.abs(a - b) <= 1 ? 0 : a - b)
                .containsExactly(expected);
    }
}
