package dev.sheaf.benchmarks.peers;

import com.badlogic.gdx.graphics.g2d.BitmapFont.Glyph;
import dev.sheaf.GlyphBitmap;
import dev.sheaf.Image;

/** A picture of white glyphs for libGDX, as its font tools would bake in advance. */
public final class GlyphSheet {
    private final int width;
    private final int[] argb;

    public GlyphSheet(int width, int height) {
        this.width = width;
        argb = new int[width * height];
    }

    /** Copies a bitmap to a place, and has a glyph of a flipped font show it from the baseline. */
    public void put(GlyphBitmap bitmap, Glyph glyph, int left, int top) {
        glyph.srcX = left;
        glyph.srcY = top;
        glyph.width = bitmap.width();
        glyph.height = bitmap.height();
        glyph.xoffset = bitmap.left();
        glyph.yoffset = bitmap.top();
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                argb[(top + y) * width + left + x] = bitmap.alpha(x, y) << 24 | 0xFFFFFF;
            }
        }
    }

    public Image image() {
        return Image.ofArgb(width, argb.length / width, argb);
    }
}
