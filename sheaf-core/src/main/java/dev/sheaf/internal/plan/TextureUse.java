package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;

/**
 * Which textures each region samples in one frame. Texture {@link #PAGES} is always bound, and any other takes a sampler
 * slot. Surfaces have the numbers that {@link Atlases} gives them, and images that are not in the pages follow those. A region has a
 * second texture when its mipmaps lie elsewhere.
 */
public final class TextureUse {
    /** It is the root pass's number too, which nothing samples. */
    public static final int PAGES = Pass.ROOT;

    /** The side of a page. It is a power of two, so that dividing by it is exact, and a 1920 x 1080 image fits. */
    public static final int PAGE_SIZE = 2048;

    private final Atlases atlases;
    private int[] textures = new int[0];
    private int surfaces;
    private int images;

    public TextureUse() {
        this(new Atlases());
    }

    public TextureUse(Atlases atlases) {
        this.atlases = atlases;
    }

    public Atlases atlases() {
        return atlases;
    }

    /** Starts on a view of a recording, by numbering its surfaces. */
    public void reset(Recording recording, Box view, ViewCull visible) {
        int regions = recording.regions().size();
        if (textures.length < 2 * regions) {
            textures = new int[4 * regions];
        }
        atlases.pack(recording, view, visible);
        surfaces = atlases.surfaces();
        images = 0;
    }

    /** Returns the number for one more texture that holds an image. */
    public int addImage() {
        return surfaces + images++;
    }

    public boolean isSurface(int texture) {
        return texture != PAGES && texture < surfaces;
    }

    /** Returns which of the images that need a slot a texture is, counting from zero. */
    public int imageIndex(int texture) {
        return texture - surfaces;
    }

    public void set(int region, int base, int mipmaps) {
        textures[2 * region] = base;
        textures[2 * region + 1] = mipmaps;
    }

    int images() {
        return images;
    }

    int image(int index) {
        return surfaces + index;
    }

    int base(int region) {
        return textures[2 * region];
    }

    int mipmaps(int region) {
        return textures[2 * region + 1];
    }
}
