package dev.sheaf.text.face;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SET_VALUE_INVALID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_collect_unicodes;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_nominal_glyph;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_add;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_next_range;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;

/** The characters that a face has glyphs for. */
public final class Repertoire {
    public static final Repertoire NONE = new Repertoire(new int[0]);

    /** Where ranges start and end, by turns and ascending. Ends are exclusive. */
    private final int[] edges;

    /** A bit for each of the first 1,024 characters, which most text is made of. */
    private final long[] low = new long[16];

    private Repertoire(int[] edges) {
        this.edges = edges;
        for (int i = 0; i < edges.length; i += 2) {
            for (int c = edges[i]; c < Math.min(edges[i + 1], 64 * low.length); c++) {
                low[c >> 6] |= 1L << c;
            }
        }
    }

    public static Repertoire of(Sfnt font) throws IOException {
        return PartialFace.ask(font, Repertoire::collect, "cmap", "maxp");
    }

    private static Repertoire collect(long face) {
        long set = hb_set_create();
        long font = hb_font_create(face);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer first = stack.ints(0);
            hb_face_collect_unicodes(face, set);
            // A symbol font lists only private characters, to which HarfBuzz maps Latin-1.
            for (int c = 0; c < 256; c++) {
                if (hb_font_get_nominal_glyph(font, c, first)) {
                    hb_set_add(set, c);
                }
            }
            IntStream.Builder edges = IntStream.builder();
            IntBuffer last = stack.ints(HB_SET_VALUE_INVALID);
            while (hb_set_next_range(set, first, last) && Character.isValidCodePoint(first.get(0))) {
                edges.add(first.get(0))
                        .add((int) Math.min(Integer.toUnsignedLong(last.get(0)), Character.MAX_CODE_POINT) + 1);
            }
            return new Repertoire(edges.build().toArray());
        } finally {
            hb_font_destroy(font);
            hb_set_destroy(set);
        }
    }

    public boolean has(int codePoint) {
        if (codePoint >>> 6 < low.length) {
            return (low[codePoint >> 6] & (1L << codePoint)) != 0;
        }
        // Inside a range, the search either finds its start, at an even index, or gives the complement of an odd one.
        int at = Arrays.binarySearch(edges, codePoint);
        return (at & 1) == 0;
    }

    public boolean hasAll(int[] codePoints) {
        for (int codePoint : codePoints) {
            if (!has(codePoint)) {
                return false;
            }
        }
        return true;
    }

    public void addTo(BitSet characters) {
        for (int i = 0; i < edges.length; i += 2) {
            characters.set(edges[i], edges[i + 1]);
        }
    }

    boolean isEmpty() {
        return edges.length == 0;
    }
}
