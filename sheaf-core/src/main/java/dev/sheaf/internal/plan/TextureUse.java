package dev.sheaf.internal.plan;

/**
 * Which textures each region samples in one frame. Texture {@link #PAGES} is always bound; the others, numbered from
 * one, each take a sampler slot. A region has a second texture when its mipmaps lie elsewhere.
 */
public final class TextureUse {
    public static final int PAGES = 0;

    private int[] textures = new int[0];
    private int count;

    public void reset(int regions) {
        if (textures.length < 2 * regions) {
            textures = new int[4 * regions];
        }
        count = 0;
    }

    public void set(int region, int base, int mipmaps) {
        textures[2 * region] = base;
        textures[2 * region + 1] = mipmaps;
        count = Math.max(count, Math.max(base, mipmaps));
    }

    /** Returns the number of textures that need a slot. */
    public int count() {
        return count;
    }

    int base(int region) {
        return textures[2 * region];
    }

    int mipmaps(int region) {
        return textures[2 * region + 1];
    }
}
