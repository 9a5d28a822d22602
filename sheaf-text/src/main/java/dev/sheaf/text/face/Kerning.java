package dev.sheaf.text.face;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SET_VALUE_INVALID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_builder_add_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_builder_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_reference_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_next;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_layout_collect_lookups;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/**
 * Finds out whether a font's kerning is a plain sum over pairs of neighbours. Then what a space owes to the word before it
 * does not depend on the word after it. HarfBuzz does not tell, so this reads the headers of the lookups.
 */
final class Kerning {
    private static final int PAIR = 2;
    private static final int EXTENSION = 9;
    private static final int IGNORES_BASES_OR_LIGATURES = 0x6;

    /** Bounds the work on a damaged table. A lookup of a real font has a few dozen at most. */
    private static final int MAX_SUBTABLES = 1024;

    private Kerning() {}

    static boolean isInPairs(Sfnt font, long face) throws IOException {
        // Version 0 with one horizontal list of pairs. Apple's forms may hold state machines.
        boolean plainLegacy =
                font.field("kern", 0, 0) == 0 && font.field("kern", 2, 1) == 1 && font.field("kern", 8, 1) == 1;
        if (!plainLegacy || font.has("kerx")) {
            return false;
        }
        ByteBuffer gpos = font.table("GPOS");
        long lookups = hb_set_create();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_ot_layout_collect_lookups(face, Sfnt.tag("GPOS"), null, null, stack.ints(Sfnt.tag("kern"), 0), lookups);
            for (IntBuffer index = stack.ints(HB_SET_VALUE_INVALID); hb_set_next(lookups, index); ) {
                int list = gpos.getChar(8);
                if (!isPairLookup(gpos, list + gpos.getChar(list + 2 + 2 * index.get(0)))) {
                    return false;
                }
            }
            return true;
        } catch (IndexOutOfBoundsException damaged) {
            return false;
        } finally {
            hb_set_destroy(lookups);
        }
    }

    /** Makes a face of all the other tables. HarfBuzz flags a whole run if it meets a 'kern' table, even one turned off. */
    static long withoutLegacyTable(Sfnt font, long face) {
        long others = hb_face_builder_create();
        for (String tag : font.tags()) {
            if (!tag.equals("kern")) {
                long table = hb_face_reference_table(face, Sfnt.tag(tag));
                hb_face_builder_add_table(others, Sfnt.tag(tag), table);
                hb_blob_destroy(table);
            }
        }
        return others;
    }

    private static boolean isPairLookup(ByteBuffer gpos, int lookup) {
        int count = gpos.getChar(lookup + 4);
        if ((gpos.getChar(lookup + 2) & IGNORES_BASES_OR_LIGATURES) != 0 || count > MAX_SUBTABLES) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            int type = gpos.getChar(lookup);
            int subtable = lookup + gpos.getChar(lookup + 6 + 2 * i);
            if (type == EXTENSION) {
                type = gpos.getChar(subtable + 2);
                subtable += gpos.getInt(subtable + 4);
            }
            // A pair that also moves its second glyph uses that glyph up, so that it starts no pair of its own.
            if (type != PAIR || gpos.getChar(subtable + 6) != 0) {
                return false;
            }
        }
        return true;
    }
}
