package dev.sheaf.internal.coverage;

import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.internal.path.PathData;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Payload;
import dev.sheaf.internal.recording.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The latest few grids of a small path. A grid is {@link Cells} all over the path's bounds, centred on them and along the path's own axes,
 * so it is one record under any rotation. The shader then takes a pixel for a square that is turned with the path.
 *
 * <p>Scales go by levels, half an octave apart. A list's level and an entry's are each within a quarter of an octave of the truth,
 * so at their sum a pixel is as near to a unit as the cells need.
 *
 * <p>A grid's first row is its last column and row with its fill rule, the distance in pairs to its first cell, and its
 * units in one of the path's along each axis. Threads share grids without a lock, as a lost race only bins one again.
 */
public final class Grids {
    /** The level of a transform that shears, or has no finite scale. */
    public static final int NO_LEVEL = Integer.MIN_VALUE;

    // In units. The GPU shades all of a grid, so a larger path is better drawn as strips.
    private static final double MAX_AREA = 192 * 192;
    private static final double MAX_SIDE = 768;

    /** The units on each side of the bounds: one for the pixels of the fringe, and one that a window leaves for aprons. */
    private static final int MARGIN = 2;

    /** Beyond it, a float cannot hold the square of a scale. */
    private static final int MAX_LEVEL = 60;

    private static final int KEPT = 8;
    private static final double ROOT_TWO = Math.sqrt(2);
    private static final ThreadLocal<CellBinner> BINNER = ThreadLocal.withInitial(CellBinner::new);

    private record Entry(@Nullable Stroke stroke, int levelX, int levelY, Payload rows) {}

    private final @Nullable Entry[] entries = new Entry[KEPT];
    private int next;

    /** Returns the level nearest to a scale, from the square of that. */
    public static int levelOfSquare(double square) {
        int level = Math.getExponent(square * ROOT_TWO);
        return Math.abs(level) > MAX_LEVEL ? NO_LEVEL : level;
    }

    /** Tells whether a path with these bounds is small enough for a grid, at a level along each axis. */
    public static boolean fits(Rect bounds, int levelX, int levelY) {
        double width = bounds.width() * scaleOf(levelX);
        double height = bounds.height() * scaleOf(levelY);
        return Math.max(width, height) <= MAX_SIDE && width * height <= MAX_AREA;
    }

    /** Returns the rows of a grid that fits. The bounds are those of the fill, or of the stroke if there is one. */
    public Payload rows(PathData path, boolean evenOdd, @Nullable Stroke stroke, Rect bounds, int levelX, int levelY) {
        for (Entry entry : entries) {
            if (entry != null
                    && entry.levelX == levelX
                    && entry.levelY == levelY
                    && Objects.equals(entry.stroke, stroke)) {
                return entry.rows;
            }
        }
        Payload rows =
                new Payload(bin(path, evenOdd, stroke, bounds, (float) scaleOf(levelX), (float) scaleOf(levelY)));
        entries[next++ & (KEPT - 1)] = new Entry(stroke, levelX, levelY, rows);
        return rows;
    }

    private static int[] bin(
            PathData path, boolean evenOdd, @Nullable Stroke stroke, Rect bounds, float scaleX, float scaleY) {
        int columns = (int) (bounds.width() * scaleX + 2 * MARGIN) / Cells.WIDTH + 1;
        int rows = (int) (bounds.height() * scaleY + 2 * MARGIN) / Cells.HEIGHT + 1;
        // This is the centre as the shader finds it, from the corners of a record.
        double x = ((float) bounds.left() + (float) bounds.right()) / 2;
        double y = ((float) bounds.top() + (float) bounds.bottom()) / 2;
        Placement placement = new Placement();
        placement.stroke = stroke;
        placement.toUnits.set(scaleX, 0, 0, scaleY, columns * Cells.WIDTH / 2.0, rows * Cells.HEIGHT / 2.0);
        placement.toUnits.concat(1, 0, 0, 1, -x, -y);
        placement.window.set(1, 1, columns * Cells.WIDTH - 2, rows * Cells.HEIGHT - 2);
        CellBinner binner = BINNER.get();
        int firstCell = binner.binWhole(path, evenOdd, placement);
        int[] words = new int[DataTable.WORDS + binner.wordCount()];
        words[0] = (columns - 1) << 8 | (rows - 1) << 1 | (evenOdd ? 1 : 0);
        words[1] = DataTable.WORDS / 2 + firstCell;
        words[2] = Words.bits(scaleX);
        words[3] = Words.bits(scaleY);
        System.arraycopy(binner.words(), 0, words, DataTable.WORDS, binner.wordCount());
        return words;
    }

    private static double scaleOf(int level) {
        return Math.scalb((level & 1) == 0 ? 1 : ROOT_TWO, level >> 1);
    }
}
