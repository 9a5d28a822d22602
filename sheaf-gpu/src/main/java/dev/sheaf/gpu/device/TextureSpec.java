package dev.sheaf.gpu.device;

/**
 * The shape of a texture.
 *
 * @param layers the layers of an array, or {@link #PLAIN} for a texture that is not one
 */
public record TextureSpec(Format format, int width, int height, int layers) {
    public static final int PLAIN = 0;

    /** What a texture's pixels hold. */
    public enum Format {
        RGBA8,
        /** At least 24 bits of depth and 8 of stencil. It can only be drawn on. */
        DEPTH_STENCIL
    }

    /** Returns the spec of a plain 8-bit colour texture. */
    public static TextureSpec color(int width, int height) {
        return new TextureSpec(Format.RGBA8, width, height, PLAIN);
    }

    public boolean isArray() {
        return layers != PLAIN;
    }

    /** Returns the size at four bytes a pixel. */
    public long bytes() {
        return 4L * width * height * Math.max(1, layers);
    }
}
