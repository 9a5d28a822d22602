package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.BlendFactors;
import dev.sheaf.BlendFactors.Factor;
import dev.sheaf.gpu.device.Attachments;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.SamplerSpec.Filter;
import dev.sheaf.gpu.device.SamplerSpec.Wrap;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.List;
import java.util.Map;

/** Samplers, mip levels and sRGB. In linear light, 0.2, 0.5 and 0.6 are the sRGB bytes 124, 188 and 203. */
class DeviceTexturesTest {
    @EachBackend
    void texturesMeanTheSame(Gpu gpu) {
        Easel.with(gpu, DeviceTexturesTest::check);
    }

    static void check(Easel easel) {
        // The pixels read texels from value.x on, at the level of detail value.y.
        Pipeline reader = easel.sampling("sampler2D", "textureLod(image, vec2(x + value.x, 0.5) / 4.0, value.y)");
        GpuTexture texture = easel.device.createTexture(TextureSpec.color(4, 1).withMipmaps());
        fill(easel, texture, 0, 0, 0, 40, 80, 120);
        fill(easel, texture, 1, 0, 200, 240);
        fill(easel, texture, 2, 0, 10);
        wraps(easel, reader, texture);
        filters(easel, reader, texture);
        srgbIsLinearInsideAndEncodedOutside(easel, reader);
        mipmapsAverageLight(easel);
    }

    private static void wraps(Easel easel, Pipeline reader, GpuTexture texture) {
        Map.of(
                        Wrap.CLAMP, new int[] {80, 120, 120, 120},
                        Wrap.REPEAT, new int[] {80, 120, 0, 40},
                        Wrap.MIRROR, new int[] {80, 120, 120, 80})
                .forEach((wrap, expected) -> {
                    SamplerSpec sampler = new SamplerSpec(Filter.NEAREST, Filter.NEAREST, null, wrap, Wrap.CLAMP, null);
                    assertThat(easel.sample(reader, texture, sampler, 2, 0))
                            .as(wrap.name())
                            .isEqualTo(expected);
                });
    }

    private static void filters(Easel easel, Pipeline reader, GpuTexture texture) {
        SamplerSpec smoothWhenSmall = sampler(Filter.NEAREST, Filter.LINEAR, null);
        Easel.assertNear(easel.sample(reader, texture, smoothWhenSmall, 0.25, -1), 0, 40, 80, 120);
        Easel.assertNear(easel.sample(reader, texture, smoothWhenSmall, 0.25, 2), 10, 50, 90, 120);
        Easel.assertNear(easel.sample(reader, texture, SamplerSpec.LINEAR, 0.25, 2), 10, 50, 90, 120);

        SamplerSpec nearestLevel = sampler(Filter.NEAREST, Filter.NEAREST, Filter.NEAREST);
        Easel.assertNear(easel.sample(reader, texture, nearestLevel, 0, 0.75), 200, 200, 240, 240);
        Easel.assertNear(easel.sample(reader, texture, nearestLevel, 0, 7), 10, 10, 10, 10);
        SamplerSpec betweenLevels = sampler(Filter.NEAREST, Filter.NEAREST, Filter.LINEAR);
        Easel.assertNear(easel.sample(reader, texture, betweenLevels, 0, 0.5), 100, 120, 160, 180);
    }

    private static void srgbIsLinearInsideAndEncodedOutside(Easel easel, Pipeline reader) {
        GpuTexture srgb = Columns.texture(easel.device, Format.SRGB8_ALPHA8);
        fill(easel, srgb, 0, 0, 0, 124, 203, 255);
        Easel.assertNear(easel.sample(reader, srgb, SamplerSpec.NEAREST, 0, 0), 0, 51, 152, 255);

        BlendFactors over = new BlendFactors(Factor.ONE, Factor.ONE_MINUS_SRC_ALPHA, Factor.ONE, Factor.ZERO);
        Pipeline blending = easel.pipeline(
                Easel.fragment("", "value"), 0, new Attachments(Format.SRGB8_ALPHA8, null, 1), over, null, false);
        easel.commands.beginPass(srgb, new float[] {0.2f, 0, 0, 1}, null);
        easel.band(blending, 1, 2, 0, 0, 0.5, 0, 0, 0.5);
        easel.band(blending, 2, 3, 0, 0, 0.5, 0, 0, 1);
        easel.commands.endPass();
        GpuTexture copy = Columns.texture(easel.device, Format.SRGB8_ALPHA8);
        easel.commands.copy(srgb, 0, 0, copy, 0, 0, 4, 1);
        Easel.assertNear(easel.finish(copy), 124, 203, 188, 124);
    }

    private static void mipmapsAverageLight(Easel easel) {
        Pipeline reader = easel.sampling("sampler2DArray", "textureLod(image, vec3(x / 4.0, 0.5, value.x), value.y)");
        SamplerSpec sampler = sampler(Filter.NEAREST, Filter.NEAREST, Filter.NEAREST);
        for (Format format : List.of(Format.RGBA8, Format.SRGB8_ALPHA8)) {
            GpuTexture array = easel.device.createTexture(new TextureSpec(format, 4, 1, 2).withMipmaps());
            fill(easel, array, 0, 0, 0, 0, 0, 0);
            fill(easel, array, 0, 1, 0, 255, 0, 0);
            easel.commands.generateMipmaps(array);
            Easel.assertNear(easel.sample(reader, array, sampler, 1, 1), 128, 128, 0, 0);
            Easel.assertNear(easel.sample(reader, array, sampler, 1, 2), 64, 64, 64, 64);
            Easel.assertNear(easel.sample(reader, array, sampler, 0, 2), 0, 0, 0, 0);
        }
    }

    private static SamplerSpec sampler(Filter magnify, Filter minify, Filter mipmaps) {
        return new SamplerSpec(magnify, minify, mipmaps, Wrap.CLAMP, Wrap.CLAMP, null);
    }

    private static void fill(Easel easel, GpuTexture texture, int level, int layer, int... pixels) {
        easel.commands.copy(easel.upload(pixels), 0, texture, level, layer, 0, 0, pixels.length, 1);
    }
}
