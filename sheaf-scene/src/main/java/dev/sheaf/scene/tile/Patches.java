package dev.sheaf.scene.tile;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Draws a layer as {@linkplain Patch patches}, which are built and uploaded as the view nears them, and dropped when long unseen.
 *
 * <p>Drawing patch by patch is not drawing line by line, which shows where tiles overlap: a tile at the end of one
 * patch would go beneath one of an earlier line in the next. So patches are parallelograms. Each of their lines starts
 * as many slots before the previous one as a tile can reach sideways, and then whatever has to cover a tile lies in the
 * same patch or a later one.
 */
final class Patches {
    /** Enough for a small map never to be built twice. A full patch takes 64 KiB, in main memory and on the GPU. */
    private static final int ALWAYS_KEPT = 64;

    /** A patch is in use for this many draws, so that the views of one frame do not drop each other's. */
    private static final int LIFE = 16;

    /** A view of more patches than this is left to build them when it sees them. */
    private static final int MAX_AHEAD = 256;

    /** Keeps a skewed slot within an int. */
    private static final int MAX_SKEW = 1 << 23;

    private final TileGrid grid;
    private final CellStore cells;
    private final Reach reach;
    private final Sight sight;
    private final SparseArray<Patch> built = new SparseArray<>();
    private final Deque<Patch> spare = new ArrayDeque<>();
    private final Predicate<Patch> retireIfOld = this::retireIfOld;

    // The rows and columns of patches in the latest view, with one more on each side.
    private final Span rows = new Span();
    private final Span columns = new Span();

    private int skew;
    private long draws;

    Patches(TileGrid grid, CellStore cells, Reach reach) {
        this.grid = grid;
        this.cells = cells;
        this.reach = reach;
        sight = new Sight(grid, reach);
    }

    /** Returns the number of patches that are in memory. */
    int count() {
        return built.size() + spare.size();
    }

    void changed(int line, int slot) {
        int skewed = slot + skewOf(line);
        Patch patch = built.get(key(line, skewed >> Patch.SLOT_SHIFT));
        if (patch != null) {
            patch.change(line & (Patch.LINES - 1), skewed & (Patch.SLOTS - 1));
        }
    }

    void draw(Canvas canvas, long millis, int tint, Paint paint) {
        int needed = (int) Math.min(MAX_SKEW, grid.slotsOverlapped(reach));
        if (needed != skew) {
            skew = needed;
            built.removeIf(patch -> true);
        }
        if (++draws % LIFE == 0 && built.size() > ALWAYS_KEPT) {
            built.removeIf(retireIfOld);
        }
        sight.findLines(canvas);
        Span lines = sight.lines;
        rows.first = (lines.first >> Patch.LINE_SHIFT) - 1;
        rows.last = (lines.last >> Patch.LINE_SHIFT) + 1;
        columns.first = Integer.MAX_VALUE;
        columns.last = Integer.MIN_VALUE;
        for (int first = cells.nextLine(lines.first); first <= lines.last; ) {
            int last = Math.min(lines.last, first | (Patch.LINES - 1));
            drawBand(canvas, first, last, millis, tint, paint);
            first = cells.nextLine(last + 1);
        }
        if (columns.first <= columns.last && (double) rows.count() * columns.count() <= MAX_AHEAD) {
            Patch ahead = buildAhead(millis, paint);
            if (ahead != null && ahead.lastUsed < draws && !ahead.isUnfinished()) {
                ahead.lastUsed = draws;
                ahead.prefetch(canvas);
            }
        }
    }

    /** Works on the first unfinished patch around the view, and returns it. If there is none, it returns the one longest unused. */
    private @Nullable Patch buildAhead(long millis, Paint paint) {
        Patch oldest = null;
        for (int row = rows.first; row <= rows.last; row++) {
            int first = row << Patch.LINE_SHIFT;
            int last = first + Patch.LINES - 1;
            for (int column = next(first, last, columns.first);
                    column <= columns.last;
                    column = next(first, last, column + 1)) {
                Patch patch = patch(first, column);
                if (patch.isUnfinished()) {
                    patch.advance(millis, paint.sampling());
                    return patch;
                }
                oldest = oldest == null || patch.lastUsed < oldest.lastUsed ? patch : oldest;
            }
        }
        return oldest;
    }

    /** Draws some of the lines of one row of patches. */
    private void drawBand(Canvas canvas, int first, int last, long millis, int tint, Paint paint) {
        sight.findSlots(canvas, first, last);
        Span slots = sight.slots;
        if (slots.first > slots.last) {
            return;
        }
        int end = (slots.last + skewOf(last)) >> Patch.SLOT_SHIFT;
        int start = (slots.first + skewOf(first)) >> Patch.SLOT_SHIFT;
        columns.first = Math.min(columns.first, start - 1);
        columns.last = Math.max(columns.last, end + 1);
        for (int column = next(first, last, start); column <= end; column = next(first, last, column + 1)) {
            Patch patch = patch(first, column);
            patch.lastUsed = draws;
            patch.draw(canvas, first & (Patch.LINES - 1), last & (Patch.LINES - 1), millis, tint, paint);
        }
    }

    /** Returns the first column of patches, from this one on, that may have a tile on these lines. */
    private int next(int first, int last, int column) {
        if (built.get(key(first, column)) != null) {
            return column;
        }
        int next = CellStore.NONE;
        for (int line = first; line <= last && next > column; line++) {
            int slot = cells.nextSlot(line, (column << Patch.SLOT_SHIFT) - skewOf(line));
            if (slot != CellStore.NONE) {
                next = Math.min(next, (slot + skewOf(line)) >> Patch.SLOT_SHIFT);
            }
        }
        return next;
    }

    private Patch patch(int line, int column) {
        Patch patch = built.get(key(line, column));
        if (patch == null) {
            patch = spare.isEmpty() ? new Patch(grid, cells) : spare.pop();
            patch.cover(line & -Patch.LINES, column << Patch.SLOT_SHIFT, skew);
            built.add(key(line, column), patch);
        }
        return patch;
    }

    private boolean retireIfOld(Patch patch) {
        boolean old = draws - patch.lastUsed > LIFE && !patch.isWithin(rows, columns);
        if (old && spare.size() < ALWAYS_KEPT) {
            spare.push(patch);
        }
        return old;
    }

    private int skewOf(int line) {
        return skew * (line & (Patch.LINES - 1));
    }

    private static long key(int line, int column) {
        return ((long) (line >> Patch.LINE_SHIFT) << Integer.SIZE) + column;
    }
}
