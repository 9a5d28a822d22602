package dev.sheaf.benchmarks.peers;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.sheaf.Image;
import java.util.Arrays;

/** Packs images into one texture, as a user of libGDX does ahead of time. */
public final class GdxAtlas {
    private GdxAtlas() {}

    /** Returns a region for each of some square images of one size. */
    public static TextureRegion[] pack(Image[] images) {
        int size = images[0].width();
        int cell = size + 2;
        int columns = (int) Math.ceil(Math.sqrt(images.length));
        Image sheet = Image.blank(columns * cell, columns * cell);
        for (int i = 0; i < images.length; i++) {
            sheet.update(i % columns * cell, i / columns * cell, cell, cell, bordered(images[i], cell));
        }
        Texture texture = GdxPeer.upload(sheet);
        TextureRegion[] packed = new TextureRegion[images.length];
        Arrays.setAll(
                packed, i -> new TextureRegion(texture, i % columns * cell + 1, i / columns * cell + 1, size, size));
        return packed;
    }

    /** Repeats the edge, so that a region is sampled as a texture of its own is. */
    private static int[] bordered(Image image, int cell) {
        int[] argb = new int[cell * cell];
        int last = image.width() - 1;
        Arrays.setAll(
                argb, i -> image.argb(MathUtils.clamp(i % cell - 1, 0, last), MathUtils.clamp(i / cell - 1, 0, last)));
        return argb;
    }
}
