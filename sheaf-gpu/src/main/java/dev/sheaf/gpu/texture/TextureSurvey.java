package dev.sheaf.gpu.texture;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tells an inspection what a cache holds, and where. */
public final class TextureSurvey {
    /** Where the GPU has an image. */
    public enum Home {
        PAGE,
        OWN_TEXTURE,
        /** In a texture that lasts only for the draw calls that need it, for want of memory. */
        STREAMED
    }

    /**
     * The GPU's copy of an image, or of its mipmaps.
     *
     * @param number that of its page, or else that of its texture in the latest submission which sampled it
     * @param source the pixels of the bitmap that lie at x and y
     * @param sampled whether the latest submission did
     */
    public record Placed(
            Home home, int number, int x, int y, Bitmap bitmap, Area source, String kind, boolean sampled) {}

    private TextureSurvey() {}

    /** Lists the copies of the images that are still alive. */
    public static List<Placed> of(TextureCache cache) {
        Set<Resident> used = new LinkedHashSet<>(cache.used());
        Set<Resident> residents = new LinkedHashSet<>(cache.residents());
        residents.addAll(used);
        List<Placed> all = new ArrayList<>();
        for (Resident resident : residents) {
            Bitmap bitmap = resident.get();
            Mipmaps mipmaps = resident.mipmaps;
            if (bitmap != null) {
                all.add(new Placed(
                        resident.isPaged() ? Home.PAGE : resident.streamed ? Home.STREAMED : Home.OWN_TEXTURE,
                        resident.isPaged() ? resident.layer : resident.textureNumber,
                        resident.place.left,
                        resident.place.top,
                        mipmaps == null ? bitmap : mipmaps.bitmap(),
                        mipmaps == null ? resident.key.area : mipmaps.bounds(),
                        mipmaps != null ? "mipmaps" : bitmap.isCached() ? "glyph sheet" : "image",
                        used.contains(resident)));
            }
        }
        return all;
    }
}
