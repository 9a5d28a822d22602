package dev.sheaf.benchmarks.text;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFont.BitmapFontData;
import com.badlogic.gdx.graphics.g2d.BitmapFont.Glyph;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.peers.GlyphSheet;
import dev.sheaf.benchmarks.peers.Spacing;
import java.util.Arrays;

/** Sheaf's default font at some sizes, baked for libGDX into one sheet, as its font tools would do in advance. */
final class BakedFonts {
    /** libGDX's measures are whole numbers. In these units, under a scale, its lines are as long as the others'. */
    private static final int UNITS = 64;

    private static final int WIDTH = 1024;
    private static final int ROW = 16;

    private final GlyphSheet glyphs;
    private final BitmapFontData[] fonts;

    BakedFonts(int[] sizes) {
        glyphs = new GlyphSheet(WIDTH, ROW * sizes.length);
        fonts = new BitmapFontData[sizes.length];
        Arrays.setAll(fonts, row -> bake(new Spacing(sizes[row]), sizes[row], row * ROW + 1));
    }

    Image sheet() {
        return glyphs.image();
    }

    /** Returns the fonts, with y down and from the baseline. It can be called once. */
    BitmapFont[] on(Texture sheet) {
        return Arrays.stream(fonts).map(data -> load(data, sheet)).toArray(BitmapFont[]::new);
    }

    private static BitmapFont load(BitmapFontData data, Texture sheet) {
        BitmapFont font = new BitmapFont(data, new TextureRegion(sheet), false);
        // Loading has taken the texture coordinates from the sizes in pixels.
        for (char c = Spacing.FIRST; c <= Spacing.LAST; c++) {
            data.getGlyph(c).width *= UNITS;
            data.getGlyph(c).height *= UNITS;
        }
        data.setScale(1f / UNITS);
        return font;
    }

    private BitmapFontData bake(Spacing spacing, int size, int top) {
        BitmapFontData data = new BitmapFontData();
        data.flipped = true;
        int left = 1;
        for (char c = Spacing.FIRST; c <= Spacing.LAST; c++) {
            Glyph glyph = new Glyph();
            glyph.id = c;
            // Otherwise a line's first glyph loses its side bearing.
            glyph.fixedWidth = true;
            glyph.xadvance = Math.round(UNITS * spacing.advance(c));
            for (char next = Spacing.FIRST; next <= Spacing.LAST; next++) {
                glyph.setKerning(next, Math.round(UNITS * spacing.kerning(c, next)));
            }
            if (c != ' ') {
                glyphs.put(requireNonNull(spacing.source().rasterize(spacing.glyph(c), size, 0, 0)), glyph, left, top);
                glyph.xoffset *= UNITS;
                glyph.yoffset *= UNITS;
                left += glyph.width + 1;
            }
            data.setGlyph(c, glyph);
        }
        return data;
    }
}
