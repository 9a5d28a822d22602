package dev.sheaf.gpu.device;

import dev.sheaf.gpu.device.TextureSpec.Format;
import org.jspecify.annotations.Nullable;

/** Checks the resources that commands are given. A check that passes allocates nothing. */
final class Arguments {
    private final Device device;

    Arguments(Device device) {
        this.device = device;
    }

    void owned(DeviceResource resource) {
        if (!device.owns(resource)) {
            throw new IllegalArgumentException(
                    "The " + resource + (resource.isOpen() ? " belongs to another device" : " is closed"));
        }
    }

    void range(GpuBuffer buffer, long offset, long bytes) {
        owned(buffer);
        if (buffer.isMapped()) {
            throw new IllegalArgumentException("The " + buffer + " is mapped: unmap it before a command uses it");
        }
        if (offset < 0 || bytes < 0 || bytes > buffer.size() - offset) {
            throw new IllegalArgumentException(
                    "%d bytes from offset %d do not lie inside the %s".formatted(bytes, offset, buffer));
        }
    }

    void range(GpuBuffer buffer, BufferUse use, long offset, long bytes) {
        range(buffer, offset, bytes);
        if (!buffer.has(use)) {
            throw new IllegalArgumentException(
                    "The %s was made for %s: create it with BufferUse.%s".formatted(buffer, buffer.uses(), use));
        }
    }

    /** Checks for a colour texture with one sample. */
    TextureSpec color(GpuTexture texture, String purpose) {
        owned(texture);
        TextureSpec spec = texture.spec();
        require(spec.format().isColor() && spec.samples() == 1, purpose, "colour and one sample", texture);
        return spec;
    }

    /** Checks for a texture that a buffer can be copied to. */
    TextureSpec copiedTo(GpuTexture texture) {
        owned(texture);
        return texture.spec().format() == Format.RGBA32UI ? texture.spec() : color(texture, "A copy");
    }

    TextureSpec plainColor(GpuTexture texture, String purpose) {
        TextureSpec spec = color(texture, purpose);
        require(!spec.isArray(), purpose, "no layers", texture);
        return spec;
    }

    /** Checks the two ends of a copy between a buffer and a texture. */
    void pixels(GpuBuffer buffer, long offset, GpuTexture texture, int width, int height) {
        require(texture.spec().format() != Format.RGBA16F, "A copy to or from a buffer", "8-bit channels", texture);
        int bytes = texture.spec().format().bytes();
        aligned(offset, bytes);
        range(buffer, offset, (long) width * height * bytes);
    }

    /** Checks for a plain colour texture that can take another's pixels. */
    TextureSpec destination(GpuTexture source, GpuTexture destination, String purpose) {
        TextureSpec spec = plainColor(destination, purpose);
        if (source == destination || source.spec().format() != spec.format()) {
            throw new IllegalArgumentException("%s needs two different textures of one format, not the %s and the %s"
                    .formatted(purpose, source, destination));
        }
        return spec;
    }

    void colorTarget(GpuTexture color, float @Nullable [] clear) {
        owned(color);
        TextureSpec spec = color.spec();
        boolean drawable = spec.format().isColor() && !spec.isArray() && spec.levels() == 1;
        require(drawable, "A pass", "colour, one level and no layers", color);
        if (clear != null && clear.length != 4) {
            throw new IllegalArgumentException("A clear colour has 4 channels, not " + clear.length);
        }
    }

    void depthTarget(GpuTexture depth, int layer, float clear) {
        owned(depth);
        require(depth.spec().format().isDepth(), "The depth of a pass", "a depth format", depth);
        index("layer", layer, depth.spec().layerCount());
        if (clear != Commands.KEEP_DEPTH && !(clear >= 0 && clear <= 1)) {
            throw new IllegalArgumentException("A clear depth is from 0 to 1, or KEEP_DEPTH, not " + clear);
        }
    }

    static void covers(GpuTexture depth, GpuTexture color) {
        TextureSpec spec = depth.spec();
        TextureSpec target = color.spec();
        if (spec.isArray()
                || spec.width() < target.width()
                || spec.height() < target.height()
                || spec.samples() != target.samples()) {
            throw new IllegalArgumentException(
                    "A pass on the %s needs a plain depth texture, as large and with as many samples, not the %s"
                            .formatted(color, depth));
        }
    }

    void sampled(GpuTexture texture, SamplerSpec sampler) {
        owned(texture);
        Format format = texture.spec().format();
        require(texture.spec().canBeSampled(), "Sampling", "colour, or DEPTH and one sample", texture);
        if (sampler.compare() != null) {
            require(format == Format.DEPTH, "A sampler that compares", "the format DEPTH", texture);
        } else if (format == Format.RGBA32UI && sampler.interpolates()) {
            throw new IllegalArgumentException("Words cannot be filtered: use SamplerSpec.NEAREST, not " + sampler);
        } else if (format == Format.DEPTH && sampler.interpolates()) {
            throw new IllegalArgumentException(
                    "Depths cannot be filtered: use SamplerSpec.shadow or SamplerSpec.NEAREST, not " + sampler);
        }
    }

    static void require(boolean holds, String purpose, String property, GpuTexture texture) {
        if (!holds) {
            throw new IllegalArgumentException(purpose + " needs a texture with " + property + ", not the " + texture);
        }
    }

    static void aligned(long offset, int alignment) {
        if (offset % alignment != 0) {
            throw new IllegalArgumentException("The offset " + offset + " is not a multiple of " + alignment);
        }
    }

    static void index(String what, int index, int count) {
        if (index < 0 || index >= count) {
            throw new IllegalArgumentException("The %s is from 0 to %d, not %d".formatted(what, count - 1, index));
        }
    }

    static void rectangle(int x, int y, int width, int height, TextureSpec texture, int level) {
        int right = texture.levelWidth(level);
        int bottom = texture.levelHeight(level);
        if ((x | y | width | height) < 0 || width > right - x || height > bottom - y) {
            throw new IllegalArgumentException("%d x %d pixels at (%d, %d) do not lie inside a texture's %d x %d"
                    .formatted(width, height, x, y, right, bottom));
        }
    }
}
