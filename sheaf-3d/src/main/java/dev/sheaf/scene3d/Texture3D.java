package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import org.jspecify.annotations.Nullable;

/**
 * An image, and how a mesh reads it. The image holds sRGB values, and is filtered as linear light. It may go on changing.
 *
 * <p>An opaque material ignores the image's alpha. An {@link Image} keeps no colour where it is quite transparent, so read
 * one whose colours matter there with {@code Image.readOpaque}.
 *
 * @param mipmaps how the smaller copies of a distant image are chosen, or null to have none
 * @param transform from a mesh's texture positions to the image's, both of which run from 0 to 1
 */
public record Texture3D(
        Image image,
        Tiling wrapX,
        Tiling wrapY,
        Filter magnify,
        Filter minify,
        @Nullable Filter mipmaps,
        Transform transform) {

    /** How a value is taken from between pixels, or between mipmaps. */
    public enum Filter {
        NEAREST,
        LINEAR
    }

    public Texture3D {
        if (!image.isInMemory()) {
            throw new IllegalArgumentException(
                    "A texture needs an image in memory, and not a target's; Target.read() fetches its pixels");
        }
        if (requireNonNull(wrapX) == Tiling.DECAL || requireNonNull(wrapY) == Tiling.DECAL) {
            throw new IllegalArgumentException("A texture wraps by CLAMP, REPEAT or MIRROR, and not by DECAL");
        }
        requireNonNull(magnify);
        requireNonNull(minify);
        if (!Double.isFinite(transform.mapX(1, 1) + transform.mapY(1, 1))) {
            throw new IllegalArgumentException("A texture's transform must be finite, but got " + transform);
        }
    }

    /** Returns a texture that repeats, and is smooth at any distance. */
    public static Texture3D of(Image image) {
        Filter smooth = Filter.LINEAR;
        return new Texture3D(image, Tiling.REPEAT, Tiling.REPEAT, smooth, smooth, smooth, Transform.IDENTITY);
    }

    /** Returns the same with what lies beyond its edges along each axis. */
    public Texture3D withWrap(Tiling x, Tiling y) {
        return new Texture3D(image, x, y, magnify, minify, mipmaps, transform);
    }

    /** Returns this with other filters: for when the image is enlarged, for when it is shrunk, and between its mipmaps. */
    public Texture3D withFilters(Filter magnify, Filter minify, @Nullable Filter mipmaps) {
        return new Texture3D(image, wrapX, wrapY, magnify, minify, mipmaps, transform);
    }

    public Texture3D withTransform(Transform transform) {
        return new Texture3D(image, wrapX, wrapY, magnify, minify, mipmaps, transform);
    }
}
