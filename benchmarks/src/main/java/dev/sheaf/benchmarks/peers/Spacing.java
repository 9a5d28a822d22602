package dev.sheaf.benchmarks.peers;

import dev.sheaf.Font;
import dev.sheaf.GlyphSource;
import dev.sheaf.ShapedText;
import dev.sheaf.text.Typeface;

/** The glyphs, advances and kerning of ASCII in Sheaf's default font, looked up in advance so that no peer has to shape. */
public final class Spacing {
    public static final char FIRST = ' ';
    public static final char LAST = '~';

    private final GlyphSource source;
    private final int[] glyphs = new int[LAST + 1];
    private final float[] advances = new float[LAST + 1];
    private final float[][] kerning = new float[LAST + 1][LAST + 1];

    public Spacing(double size) {
        Font font = Typeface.standard().font(size).withFeatures("-liga");
        source = font.shape("a").runs().get(0).source();
        for (char c = FIRST; c <= LAST; c++) {
            ShapedText alone = font.shape(String.valueOf(c));
            glyphs[c] = alone.glyph(0);
            advances[c] = (float) alone.advance();
            for (char next = FIRST; next <= LAST; next++) {
                kerning[c][next] = (float) font.shape("" + c + next).x(1) - advances[c];
            }
        }
    }

    public GlyphSource source() {
        return source;
    }

    public int glyph(char c) {
        return glyphs[c];
    }

    public float advance(char c) {
        return advances[c];
    }

    public float kerning(char c, char next) {
        return kerning[c][next];
    }
}
