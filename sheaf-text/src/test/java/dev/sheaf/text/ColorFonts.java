package dev.sheaf.text;

import static dev.sheaf.text.Tables.pack;

import dev.sheaf.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Roboto with colour glyphs of each kind added. */
final class ColorFonts {
    private ColorFonts() {}

    /** Returns Roboto with a palette of two colours: blue, and then red. */
    static Tables withPalette() {
        return new Tables(Typeface.standard()).put("CPAL", 0, 2, 1, 2, 14L, 0, 0xFF0000FFL, 0x0000FFFFL);
    }

    /** Returns Roboto with an "a" that is an "l" under a gradient. */
    static Tables withGradient() {
        int a = glyph("a");
        int bar = glyph("l");
        byte[] header = pack(1, 0, 0L, 0L, 0, 34L, 0L, 0L, 0L, 0L);
        byte[] clip = pack((byte) 10, (byte) 0, 6, bar);
        byte[] gradient = pack((byte) 4, (byte) 0, 16, 0, 0, 0, 1024, 1024, 0);
        byte[] stops = pack((byte) 0, 2, 0, 0, 0x4000, 0x4000, 1, 0x4000);
        return withPalette().put("COLR", header, 1L, a, 10L, clip, gradient, stops);
    }

    /** Returns Roboto with a picture for "a", at four pixels to the em, one pixel right of the origin and one down. */
    static Tables withPicture(byte[] png) {
        Tables tables = new Tables(Typeface.standard());
        int a = glyph("a");
        byte[] picture = pack(1, -1, "png ", png);
        ByteBuffer offsets = ByteBuffer.allocate(4 * (tables.get("maxp").getChar(4) + 1));
        for (int glyph = 0; offsets.hasRemaining(); glyph++) {
            offsets.putInt(4 + offsets.limit() + (glyph > a ? picture.length : 0));
        }
        return tables.put("sbix", 1, 1, 1L, 12L, 4, 72, offsets.array(), picture);
    }

    static byte[] png() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Image.ofArgb(2, 2, new int[] {0xFFFF0000, 0, 0, 0x800000FF}).write(png, "png");
        return png.toByteArray();
    }

    static int glyph(String character) {
        return Typeface.standard().font(1).shape(character).glyph(0);
    }
}
