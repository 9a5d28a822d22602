package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Attachments;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Passes with several samples, and with depth. */
class DeviceTargetsTest {
    private static final DepthStencil GREATER = DepthStencil.depth(Compare.GREATER, true);

    @EachBackend
    void targetsMeanTheSame(Gpu gpu) {
        Easel.with(gpu, DeviceTargetsTest::check);
    }

    static void check(Easel easel) {
        // Half of linear light is 188 in sRGB.
        resolvesEdgesAndDepthsBySample(easel, Format.RGBA8, Format.DEPTH_STENCIL, 128);
        resolvesEdgesAndDepthsBySample(easel, Format.SRGB8_ALPHA8, Format.DEPTH, 188);
        alphaBecomesCoverage(easel);

        Pipeline flat = easel.flat(new Attachments(Format.RGBA8, Format.DEPTH, 1), GREATER);
        GpuTexture depth = easel.device.createTexture(new TextureSpec(Format.DEPTH, 8, 2, TextureSpec.PLAIN));
        colourAndDepthAreClearedApart(easel, flat, depth);
        reversedDepthIsExactFarAway(easel, flat, depth);
        layersHoldShadowMaps(easel);
    }

    /** Every pattern of four samples has two on each side of a pixel's centre. */
    private static void resolvesEdgesAndDepthsBySample(Easel easel, Format color, Format depth, int half) {
        GpuTexture samples = multisampled(easel, color);
        Pipeline pipeline = easel.flat(new Attachments(color, depth, 4), GREATER);
        easel.commands.beginPass(samples, Easel.BLANK, multisampled(easel, depth), 0);
        easel.band(pipeline, 0, 0.5, 0.9, 0.9, 0);
        easel.band(pipeline, 0, 2.5, 0.5, 0.5, 1);
        easel.commands.endPass();
        GpuTexture resolved = Columns.texture(easel.device, color);
        easel.commands.resolve(samples, resolved);
        Easel.assertNear(easel.finish(resolved), half, 255, half, 0);
    }

    private static void alphaBecomesCoverage(Easel easel) {
        Attachments pass = new Attachments(Format.RGBA8, null, 4);
        Pipeline covering = easel.pipeline(Easel.fragment("", "value"), 0, pass, BlendFactors.REPLACE, null, true);
        GpuTexture samples = easel.device.createTexture(TextureSpec.color(4, 3).withSamples(4));
        easel.commands.beginPass(samples, Easel.BLANK, null);
        easel.band(covering, 0, 1, 0, 0, 1, 0, 0, 0);
        easel.band(covering, 1, 2, 0, 0, 1, 0, 0, 0.5);
        easel.band(covering, 2, 3, 0, 0, 1, 0, 0, 1);
        easel.band(easel.flat(pass, null), 3, 4, 0, 0, 1, 0, 0, 0);
        easel.commands.endPass();
        easel.commands.resolve(samples, easel.target);
        Easel.assertNear(easel.finish(easel.target), 0, 128, 255, 255);

        String each = "texelFetch(image, ivec2(x, 0), %d)";
        String sum = IntStream.range(0, 4).mapToObj(each::formatted).collect(Collectors.joining(" + "));
        Pipeline counting = easel.sampling("sampler2DMS", "0.2 * (" + sum + ")");
        Easel.assertNear(easel.sample(counting, samples, SamplerSpec.LINEAR, 0, 0), 0, 102, 204, 204);
    }

    private static void colourAndDepthAreClearedApart(Easel easel, Pipeline flat, GpuTexture depth) {
        easel.commands.beginPass(easel.target, Easel.BLANK, depth, 0);
        easel.band(flat, 0, 2, 0.9, 0.9, 0.2);
        easel.commands.endPass();
        easel.commands.beginPass(easel.target, new float[] {0.4f, 0, 0, 0}, depth, Commands.KEEP_DEPTH);
        easel.band(flat, 0, 3, 0.8, 0.8, 0.6);
        easel.commands.endPass();
        easel.commands.beginPass(easel.target, null, depth, 0.5f);
        easel.band(flat, 0, 1, 0.6, 0.6, 0.8);
        easel.band(flat, 0, 4, 0.4, 0.4, 1);
        assertThat(easel.finish(easel.target)).containsExactly(204, 102, 153, 102);
    }

    /** With the near plane at 1 mm, the exact pair are 100 km away and 10 cm apart. */
    private static void reversedDepthIsExactFarAway(Easel easel, Pipeline flat, GpuTexture depth) {
        double far = 1e-8;
        double nearer = far + (easel.device.limits().floatDepth() ? 1e-14 : 0x1p-23);
        easel.commands.beginPass(easel.target, new float[] {0.2f, 0, 0, 0}, depth, 0);
        easel.band(flat, 0, 2, nearer, nearer, 1);
        easel.band(flat, 0, 4, far, far, 0.2);
        easel.band(flat, 3, 4, nearer, nearer, 1);
        assertThat(easel.finish(easel.target)).containsExactly(255, 255, 51, 255);
    }

    /** Layer 0 is a ramp whose pixels are 0.1 apart. Layer 1 has a bias of two pixels, and layer 2 a constant one. */
    private static void layersHoldShadowMaps(Easel easel) {
        GpuTexture maps = easel.device.createTexture(new TextureSpec(Format.DEPTH, 4, 1, 3));
        Pipeline caster = easel.flat(new Attachments(null, Format.DEPTH, 1), DepthStencil.depth(Compare.LESS, true));
        easel.commands.beginDepthPass(maps, 1, 1);
        easel.commands.setDepthBias(0, 2);
        easel.band(caster, 0, 4, 0.15, 0.55);
        easel.commands.endPass();
        easel.commands.beginDepthPass(maps, 0, 1);
        easel.band(caster, 0, 3, 0.15, 0.45);
        easel.commands.endPass();
        easel.commands.beginDepthPass(maps, 2, 1);
        // A float between 0.5 and 1 has steps of 2^-24, which NVIDIA's OpenGL counts double.
        easel.commands.setDepthBias(0.12f * 0x1p24f, 0);
        easel.band(caster, 0, 4, 0.6, 0.6);
        easel.commands.endPass();

        Pipeline depths = easel.sampling("sampler2DArray", "texture(image, vec3(x / 4.0, 0.5, value.x))");
        Easel.assertNear(easel.sample(depths, maps, SamplerSpec.NEAREST, 0, 0), 51, 77, 102, 255);
        Easel.assertNear(easel.sample(depths, maps, SamplerSpec.NEAREST, 1, 0), 102, 128, 153, 179);
        assertThat(easel.sample(depths, maps, SamplerSpec.NEAREST, 2, 0))
                .isIn(new int[] {184, 184, 184, 184}, new int[] {214, 214, 214, 214});

        Pipeline shadows =
                easel.sampling("sampler2DArrayShadow", "vec4(texture(image, vec4((x + 0.5) / 4.0, 0.5, value.xy)))");
        Easel.assertNear(
                easel.sample(shadows, maps, SamplerSpec.shadow(Compare.LESS_OR_EQUAL), 0, 0.35), 0, 128, 255, 255);
        Easel.assertNear(
                easel.sample(shadows, maps, SamplerSpec.shadow(Compare.GREATER_OR_EQUAL), 1, 0.45), 128, 0, 0, 0);
    }

    private static GpuTexture multisampled(Easel easel, Format format) {
        return easel.device.createTexture(new TextureSpec(format, 4, 1, TextureSpec.PLAIN).withSamples(4));
    }
}
