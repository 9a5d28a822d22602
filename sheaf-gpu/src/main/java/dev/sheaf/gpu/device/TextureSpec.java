package dev.sheaf.gpu.device;

/**
 * The shape of a texture.
 *
 * @param layers the layers of an array, or {@link #PLAIN} for a texture that is not one
 * @param levels the mip levels of a colour texture. Each has half the sides of the one before, rounded down
 * @param samples those of a pixel. A texture with several is plain, and can be drawn on and resolved but not copied
 * @param storage whether compute shaders may write it, which only a plain {@code RGBA8} texture with one level and one sample
 *     allows. Some GPUs draw on such a texture more slowly
 */
public record TextureSpec(Format format, int width, int height, int layers, int levels, int samples, boolean storage) {
    public static final int PLAIN = 0;

    /** What a texture's pixels hold. */
    public enum Format {
        RGBA8,
        /** Bytes of sRGB. Shaders, clear colours, filters, blending and resolving all work in linear light. */
        SRGB8_ALPHA8,
        /** Half floats, which blending does not clamp. It cannot be copied to or from a buffer. */
        RGBA16F,
        /** Four 32-bit words, for a {@code usampler2D}. It is plain with one level, and can only be copied to and fetched from. */
        RGBA32UI,
        /** A 32-bit float of depth. It can be drawn on and sampled. */
        DEPTH,
        /** At least 24 bits of depth and 8 of stencil. It can only be drawn on. */
        DEPTH_STENCIL;

        public boolean isDepth() {
            return this == DEPTH || this == DEPTH_STENCIL;
        }

        /** Tells whether it holds colours, which can be drawn on and filtered. */
        public boolean isColor() {
            return !isDepth() && this != RGBA32UI;
        }

        /** Returns the size of a pixel. */
        public int bytes() {
            return this == RGBA32UI ? 16 : this == RGBA16F ? 8 : 4;
        }
    }

    public TextureSpec {
        if (width < 1 || height < 1 || layers < 0) {
            throw new IllegalArgumentException(
                    "A texture cannot be %d x %d with %d layers".formatted(width, height, layers));
        }
        int most = !format.isColor() || samples > 1 ? 1 : allLevels(width, height);
        if (levels < 1 || levels > most) {
            throw new IllegalArgumentException("A %d x %d texture of %s with %d samples has 1 to %d levels, not %d"
                    .formatted(width, height, format, samples, most, levels));
        }
        if (layers != PLAIN && (samples > 1 || format == Format.DEPTH_STENCIL)) {
            throw new IllegalArgumentException(
                    "A texture of %s with %d samples cannot be an array".formatted(format, samples));
        }
        if (format == Format.RGBA32UI && (layers != PLAIN || samples > 1)) {
            throw new IllegalArgumentException("A texture of RGBA32UI is plain, and has one sample");
        }
        if (storage && (format != Format.RGBA8 || layers != PLAIN || levels > 1 || samples > 1)) {
            throw new IllegalArgumentException(
                    "A texture of %s with %d layers, %d levels and %d samples cannot be storage"
                            .formatted(format, layers, levels, samples));
        }
    }

    /** A texture with one level and one sample. */
    public TextureSpec(Format format, int width, int height, int layers) {
        this(format, width, height, layers, 1, 1, false);
    }

    /** Returns the spec of a plain 8-bit colour texture. */
    public static TextureSpec color(int width, int height) {
        return new TextureSpec(Format.RGBA8, width, height, PLAIN);
    }

    public TextureSpec withLevels(int count) {
        return new TextureSpec(format, width, height, layers, count, samples, storage);
    }

    /** Returns this with every level down to a single pixel. */
    public TextureSpec withMipmaps() {
        return withLevels(allLevels(width, height));
    }

    /** Returns this with a count for which {@link Limits#hasSamples} holds. */
    public TextureSpec withSamples(int count) {
        return new TextureSpec(format, width, height, layers, levels, count, storage);
    }

    public TextureSpec withStorage() {
        return new TextureSpec(format, width, height, layers, levels, samples, true);
    }

    public boolean isArray() {
        return layers != PLAIN;
    }

    /** Tells whether shaders can read it. Colours with several samples are a {@code sampler2DMS}. */
    public boolean canBeSampled() {
        return !format.isDepth() || (format == Format.DEPTH && samples == 1);
    }

    /** Returns the layers, of which a plain texture has one. */
    public int layerCount() {
        return Math.max(1, layers);
    }

    public int levelWidth(int level) {
        return Math.max(1, width >> level);
    }

    public int levelHeight(int level) {
        return Math.max(1, height >> level);
    }

    /** Returns the size of the pixels, without any padding that a driver adds. */
    public long bytes() {
        long pixels = 0;
        for (int level = 0; level < levels; level++) {
            pixels += (long) levelWidth(level) * levelHeight(level);
        }
        return format.bytes() * pixels * layerCount() * samples;
    }

    private static int allLevels(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    }
}
