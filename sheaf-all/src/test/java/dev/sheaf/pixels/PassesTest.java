package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.TextureSpec.Format.RGBA16F;
import static dev.sheaf.gpu.device.TextureSpec.Format.RGBA8;
import static dev.sheaf.pixels.Columns.draw;
import static dev.sheaf.pixels.Columns.pipeline;
import static dev.sheaf.pixels.Columns.quad;
import static dev.sheaf.pixels.Columns.read;
import static dev.sheaf.pixels.Columns.texture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.BlendFactors;
import dev.sheaf.BlendFactors.Factor;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import java.util.List;
import java.util.stream.Stream;

/** What layers and blend modes ask of a device: blend factors, half floats, and long chains of passes and copies. */
class PassesTest {
    /** Writes the texture's colour, from half a pixel times constants[0].z to the right, times constants[0].w / 100. */
    private static final Shader SAMPLE = new Shader("sample.frag", Stage.FRAGMENT, """
            CONSTANTS(1);
            TEXTURE(0) uniform highp sampler2D image;
            layout(location = 0) flat in uint rgba;
            layout(location = 0) out vec4 color;
            void main() {
                float x = gl_FragCoord.x + 0.5 * float(constants[0].z);
                color = texture(image, vec2(x / 4.0, 0.5)) * float(rgba) / 100.0;
            }
            """);

    private static final BlendFactors ADD = BlendFactors.of(Factor.ONE, Factor.ONE);
    private static final float[] NOTHING = new float[4];

    @EachBackend
    void everyFactorInEveryPlaceFollowsItsFormula(Gpu gpu) {
        int source = 0x66_20_40_60;
        int destination = 0xB0_70_30_10;
        Factor[] all = Factor.values();
        try (Device device = gpu.openDevice()) {
            GpuTexture target = texture(device, RGBA8);
            Pipeline replace = pipeline(device, RGBA8, BlendFactors.REPLACE, null);
            for (int i = 0; i < all.length; i++) {
                BlendFactors blend = new BlendFactors(
                        all[i], all[(i + 3) % all.length], all[(i + 5) % all.length], all[(i + 7) % all.length]);
                Commands commands = device.begin();
                commands.bindIndices(quad(device));
                commands.beginPass(target, NOTHING, null);
                draw(commands, replace, 0, 4, 0, destination);
                draw(commands, pipeline(device, RGBA8, blend, null), 0, 4, 0, source);
                commands.endPass();
                int actual = read(device, commands, target)[0];

                for (int c = 0; c < 4; c++) {
                    double expected = channel(source, c)
                                    * weight(c < 3 ? blend.sourceColor() : blend.sourceAlpha(), source, destination, c)
                            + channel(destination, c)
                                    * weight(
                                            c < 3 ? blend.destinationColor() : blend.destinationAlpha(),
                                            source,
                                            destination,
                                            c);
                    assertThat(channel(actual, c))
                            .as("channel %d of %s", c, blend)
                            .isCloseTo(Math.min(1, expected), within(1.5 / 255));
                }
            }
        }
    }

    @EachBackend
    void halfFloatsAreBlendedPastOneCopiedAndFiltered(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture sum = texture(device, RGBA16F);
            GpuTexture copy = texture(device, RGBA16F);
            GpuTexture target = texture(device, RGBA8);
            Pipeline add = pipeline(device, RGBA16F, ADD, null);
            Commands commands = device.begin();
            commands.bindIndices(quad(device));
            commands.beginPass(sum, NOTHING, null);
            for (int i = 0; i < 4; i++) {
                draw(commands, add, 0, 2, 0, 255);
            }
            commands.endPass();
            commands.copy(sum, 0, 0, copy, 0, 0, 4, 1);
            sample(commands, target, sampler(device, BlendFactors.REPLACE), copy, new int[] {0, 4, 1, 10});

            assertThat(read(device, commands, target)).containsExactly(102, 51, 0, 0);
            assertThat(sum.spec().bytes()).isEqualTo(32);
        }
    }

    @EachBackend
    void aCopyMovesOnlyItsRectangleWhateverTheScissor(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture source = device.createTexture(TextureSpec.color(4, 3));
            GpuTexture destination = device.createTexture(TextureSpec.color(2, 2));
            Commands commands = device.begin();
            commands.bindIndices(quad(device));
            commands.beginPass(destination, new float[] {1, 0, 0, 0}, null);
            commands.endPass();
            commands.beginPass(source, NOTHING, null);
            commands.setScissor(3, 2, 1, 1);
            draw(commands, pipeline(device, RGBA8, BlendFactors.REPLACE, null), 0, 4, 0, 9);
            commands.endPass();
            commands.copy(source, 2, 2, destination, 0, 1, 2, 1);

            assertThat(read(device, commands, destination)).containsExactly(255, 255, 0, 9);
        }
    }

    /** Each round adds one to the first pixel and moves the row right, so a step out of order shows in the result. */
    @EachBackend
    void hundredsOfPassesAndCopiesSeeEachOthersResults(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture layer = texture(device, RGBA8);
            GpuTexture target = texture(device, RGBA8);
            Pipeline add = pipeline(device, RGBA8, ADD, null);
            Pipeline show = sampler(device, BlendFactors.REPLACE);
            Commands commands = device.begin();
            commands.bindIndices(quad(device));
            for (int round = 0; round < 200; round++) {
                commands.beginPass(layer, round == 0 ? NOTHING : null, null);
                draw(commands, add, 0, 1, 0, 1);
                commands.endPass();
                try (GpuTexture backdrop = texture(device, RGBA8)) {
                    commands.copy(layer, 0, 0, backdrop, 0, 0, 4, 1);
                    commands.copy(layer, 0, 0, backdrop, 1, 0, 3, 1);
                    sample(commands, layer, show, backdrop, new int[] {1, 4, 0, 100});
                }
                sample(commands, target, show, layer, new int[] {0, 4, 0, 100});
            }

            assertThat(read(device, commands, target)).containsExactly(200, 200, 199, 198);
        }
    }

    @EachBackend
    void aDroppedSubmissionLeavesNewTexturesUsable(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            List<GpuTexture> textures =
                    Stream.generate(() -> texture(device, RGBA8)).limit(40).toList();
            device.begin().copy(textures.get(0), 0, 0, textures.get(1), 0, 0, 4, 1);

            Commands commands = device.begin();
            commands.beginPass(textures.get(1), new float[] {1, 0, 0, 0}, null);
            commands.endPass();
            commands.copy(textures.get(1), 0, 0, textures.get(39), 0, 0, 4, 1);

            assertThat(read(device, commands, textures.get(39))).containsOnly(255);
        }
    }

    @EachBackend
    void passesAndCopiesAllocateNothing(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            GpuTexture layer = texture(device, RGBA8);
            GpuTexture backdrop = texture(device, RGBA8);
            GpuBuffer indices = quad(device);
            Pipeline show = sampler(device, BlendFactors.OVER);
            int[] constants = {0, 4, 0, 100};
            long least = Garbage.least(2 * Device.MAX_SUBMISSIONS, frame -> {
                Commands commands = device.begin();
                commands.bindIndices(indices);
                for (int round = 0; round < 10; round++) {
                    commands.copy(layer, 0, 0, backdrop, 0, 0, 4, 1);
                    sample(commands, layer, show, backdrop, constants);
                }
                device.submit();
            });

            assumeTrue(!Garbage.FROM_DRIVER_CALLS, "LWJGL allocates in each call from Java 25");
            assertThat(least).isZero();
        }
    }

    private static Pipeline sampler(Device device, BlendFactors blend) {
        return device.createPipeline(
                new PipelineSpec(Columns.COLUMNS, SAMPLE, new Bindings(0, 1), List.of(), RGBA8, blend, null));
    }

    private static void sample(
            Commands commands, GpuTexture target, Pipeline sampler, GpuTexture source, int[] constants) {
        commands.beginPass(target, null, null);
        commands.bindPipeline(sampler);
        commands.bindTexture(0, source);
        commands.setConstants(constants);
        commands.drawIndexed(0, 6);
        commands.endPass();
    }

    private static double channel(int pixel, int channel) {
        return ((pixel >>> (8 * channel)) & 255) / 255.0;
    }

    private static double weight(Factor factor, int source, int destination, int c) {
        return switch (factor) {
            case ZERO -> 0;
            case ONE -> 1;
            case SRC_COLOR -> channel(source, c);
            case ONE_MINUS_SRC_COLOR -> 1 - channel(source, c);
            case DST_COLOR -> channel(destination, c);
            case ONE_MINUS_DST_COLOR -> 1 - channel(destination, c);
            case SRC_ALPHA -> channel(source, 3);
            case ONE_MINUS_SRC_ALPHA -> 1 - channel(source, 3);
            case DST_ALPHA -> channel(destination, 3);
            case ONE_MINUS_DST_ALPHA -> 1 - channel(destination, 3);
            case SRC_ALPHA_SATURATE -> c == 3 ? 1 : Math.min(channel(source, 3), 1 - channel(destination, 3));
        };
    }
}
