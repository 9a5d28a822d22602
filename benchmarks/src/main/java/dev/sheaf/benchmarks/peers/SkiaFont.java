package dev.sheaf.benchmarks.peers;

import dev.sheaf.text.Typeface;
import io.github.humbleui.skija.Data;
import io.github.humbleui.skija.Font;
import io.github.humbleui.skija.FontEdging;
import io.github.humbleui.skija.FontHinting;
import io.github.humbleui.skija.FontMgr;
import io.github.humbleui.skija.TextBlob;
import java.nio.ByteBuffer;

/** Sheaf's default font on Skia, drawn in the same way: grey, unhinted, and placed to a fraction of a pixel. */
public final class SkiaFont {
    private final Font font;
    private final Spacing spacing;

    public SkiaFont(int size) {
        font = of(Typeface.standard(), size)
                .setEdging(FontEdging.ANTI_ALIAS)
                .setHinting(FontHinting.NONE)
                .setSubpixel(true)
                .setBaselineSnapped(false);
        spacing = new Spacing(size);
    }

    /** Returns any of Sheaf's typefaces on Skia, with its default settings. */
    public static Font of(Typeface face, int size) {
        return new Font(FontMgr.getDefault().makeFromData(Data.makeFromBytes(fileOf(face))), size);
    }

    public static byte[] fileOf(Typeface face) {
        ByteBuffer file = face.data();
        byte[] bytes = new byte[file.remaining()];
        file.get(bytes);
        return bytes;
    }

    /** Returns a line of ASCII, kerned, and with its spaces left out. */
    public TextBlob blob(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += text.charAt(i) == ' ' ? 0 : 1;
        }
        short[] glyphs = new short[count];
        float[] lefts = new float[count];
        float x = 0;
        for (int i = 0, at = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            x += i == 0 ? 0 : spacing.kerning(text.charAt(i - 1), c);
            if (c != ' ') {
                glyphs[at] = (short) spacing.glyph(c);
                lefts[at++] = x;
            }
            x += spacing.advance(c);
        }
        return TextBlob.makeFromPosH(glyphs, lefts, 0, font);
    }
}
