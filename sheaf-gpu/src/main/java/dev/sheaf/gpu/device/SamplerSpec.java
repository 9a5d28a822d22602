package dev.sheaf.gpu.device;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.DepthStencil.Compare;
import org.jspecify.annotations.Nullable;

/**
 * How a shader reads a texture. It is a plain value, for which a device makes and keeps its own object.
 *
 * @param mipmaps the filter between levels, or null to read only level 0
 * @param compare for a shadow sampler, the test of the shader's reference, on the left, against the stored depth; null
 *     for any other sampler
 */
public record SamplerSpec(
        Filter magnify,
        Filter minify,
        @Nullable Filter mipmaps,
        Wrap wrapX,
        Wrap wrapY,
        @Nullable Compare compare) {
    /** Linear filtering of level 0, with clamped edges. */
    public static final SamplerSpec LINEAR =
            new SamplerSpec(Filter.LINEAR, Filter.LINEAR, null, Wrap.CLAMP, Wrap.CLAMP, null);

    /** The nearest pixel of level 0, with clamped edges. */
    public static final SamplerSpec NEAREST =
            new SamplerSpec(Filter.NEAREST, Filter.NEAREST, null, Wrap.CLAMP, Wrap.CLAMP, null);

    /** What lies between two pixels, or two levels. */
    public enum Filter {
        NEAREST,
        LINEAR
    }

    /** What lies past an edge. */
    public enum Wrap {
        CLAMP,
        REPEAT,
        MIRROR
    }

    public SamplerSpec {
        requireNonNull(magnify, "magnify");
        requireNonNull(minify, "minify");
        requireNonNull(wrapX, "wrapX");
        requireNonNull(wrapY, "wrapY");
    }

    /** Returns a sampler that tests the four nearest depths and weighs the results, with clamped edges. */
    public static SamplerSpec shadow(Compare compare) {
        return new SamplerSpec(Filter.LINEAR, Filter.LINEAR, null, Wrap.CLAMP, Wrap.CLAMP, compare);
    }

    boolean interpolates() {
        return magnify == Filter.LINEAR || minify == Filter.LINEAR || mipmaps == Filter.LINEAR;
    }
}
