package dev.sheaf.cli.svg;

import dev.sheaf.text.OpenTypeFont;
import java.awt.font.FontRenderContext;
import java.text.CharacterIterator;
import org.apache.batik.gvt.font.GVTFont;
import org.apache.batik.gvt.font.GVTGlyphVector;
import org.apache.batik.gvt.font.GVTLineMetrics;

/**
 * One of Sheaf's fonts as Batik asks for it. It claims every character, since it finds its own fallbacks.
 *
 * @param unit the font at size 1, since a drawing's sizes can be any at all
 */
record SizedFont(OpenTypeFont unit, float size, boolean rightToLeft) implements GVTFont {
    @Override
    public GVTGlyphVector createGlyphVector(FontRenderContext context, CharacterIterator text) {
        StringBuilder string = new StringBuilder();
        for (int i = text.getBeginIndex(); i < text.getEndIndex(); i++) {
            string.append(text.setIndex(i));
        }
        text.first();
        return createGlyphVector(context, string.toString());
    }

    @Override
    public GVTGlyphVector createGlyphVector(FontRenderContext context, char[] text) {
        return createGlyphVector(context, new String(text));
    }

    @Override
    public GVTGlyphVector createGlyphVector(FontRenderContext context, int[] glyphs, CharacterIterator text) {
        return createGlyphVector(context, text);
    }

    @Override
    public GVTGlyphVector createGlyphVector(FontRenderContext context, String text) {
        return new Glyphs(this, text, context);
    }

    /** Batik draws an underline one and a half of its thickness below the offset, and a rule has its middle there. */
    @Override
    public GVTLineMetrics getLineMetrics(String text, FontRenderContext context) {
        float ascent = scaled(unit.ascent());
        float descent = scaled(unit.descent());
        float strike = scaled(unit.strikeThroughThickness());
        float under = scaled(unit.underlineThickness());
        return new GVTLineMetrics(
                ascent,
                0,
                new float[3],
                descent,
                ascent + descent,
                0,
                text.length(),
                scaled(unit.strikeThroughOffset()) + strike / 2,
                strike,
                scaled(unit.underlineOffset()) - under,
                under,
                -ascent,
                under);
    }

    @Override
    public GVTLineMetrics getLineMetrics(char[] text, int start, int end, FontRenderContext context) {
        return getLineMetrics("", context);
    }

    @Override
    public GVTLineMetrics getLineMetrics(CharacterIterator text, int start, int end, FontRenderContext context) {
        return getLineMetrics("", context);
    }

    @Override
    public GVTLineMetrics getLineMetrics(String text, int start, int end, FontRenderContext context) {
        return getLineMetrics("", context);
    }

    @Override
    public boolean canDisplay(char character) {
        return true;
    }

    @Override
    public int canDisplayUpTo(char[] text, int start, int end) {
        return -1;
    }

    @Override
    public int canDisplayUpTo(CharacterIterator text, int start, int end) {
        return -1;
    }

    @Override
    public int canDisplayUpTo(String text) {
        return -1;
    }

    @Override
    public GVTFont deriveFont(float other) {
        return new SizedFont(unit, other, rightToLeft);
    }

    @Override
    public String getFamilyName() {
        return unit.typeface().family();
    }

    @Override
    public float getSize() {
        return size;
    }

    @Override
    public float getVKern(int first, int second) {
        return 0;
    }

    @Override
    public float getHKern(int first, int second) {
        return 0;
    }

    float scaled(double length) {
        return (float) (size * length);
    }
}
