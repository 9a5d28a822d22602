package dev.sheaf.internal.coverage;

import dev.sheaf.internal.recording.DataTable;
import java.util.Arrays;

/**
 * Lets a shader find the strip under any pixel, which is all that a clip needs beyond a fill's {@link Cells}. It takes
 * room in proportion to the outline, where a mask would take it for the area.
 *
 * <p>For each row of cells there is a pair of words: the first data row of its strips, and their number. A strip is its
 * left and top in units; its last cell and the fill rule, as the vertex shader packs them; and its first cell, or zero if
 * it is solid.
 */
public final class StripIndex {
    private StripIndex() {}

    /** Returns the rows of cells down to the end of the last strip, of which there has to be one. */
    public static int rows(Coverage coverage) {
        return coverage.strips()[coverage.stripLength() - Coverage.STRIP_WORDS + 3] / Cells.HEIGHT;
    }

    /** Puts the cells and their index in a table, and returns the first row of the index. */
    public static int addTo(DataTable data, Coverage coverage, boolean evenOdd) {
        int cells = 2 * coverage.addTo(data);
        int indexRows = (rows(coverage) + 1) / 2;
        int index = data.reserve(indexRows);
        Arrays.fill(data.rows().array(), index * DataTable.WORDS, (index + indexRows) * DataTable.WORDS, 0);
        int[] strips = coverage.strips();
        for (int at = 0; at < coverage.stripLength(); at += Coverage.STRIP_WORDS) {
            int top = strips[at + 1] / Cells.HEIGHT;
            int bottom = strips[at + 3] / Cells.HEIGHT;
            int lastColumn = (strips[at + 2] - strips[at]) / Cells.WIDTH - 1;
            int strip = data.addInts(
                    strips[at],
                    strips[at + 1],
                    lastColumn << 8 | (bottom - top - 1) << 1 | (evenOdd ? 1 : 0),
                    strips[at + 4] == Coverage.SOLID ? 0 : cells + strips[at + 4]);
            int[] words = data.rows().array();
            for (int row = top; row < bottom; row++) {
                int pair = index * DataTable.WORDS + 2 * row;
                if (words[pair + 1]++ == 0) {
                    words[pair] = strip;
                }
            }
        }
        return index;
    }
}
