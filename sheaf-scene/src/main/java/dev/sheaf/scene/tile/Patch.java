package dev.sheaf.scene.tile;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import dev.sheaf.scene.internal.Placement;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sprites of 64 slots on each of 32 lines, in the order of drawing, in one list that stays on the GPU.
 *
 * <p>A line is a mask with a bit for each slot, and only set bits have an entry, so a sparse layer costs little and a
 * cell's entry is found by counting bits. Changes are noted in a second mask and written at the next draw, by when the
 * previous frame has let go of the list.
 */
final class Patch {
    static final int LINE_SHIFT = 5;
    static final int SLOT_SHIFT = 6;
    static final int LINES = 1 << LINE_SHIFT;
    static final int SLOTS = 1 << SLOT_SHIFT;

    /**
     * Entries are floats, so they count from a nearby multiple of this. Patches around one such origin share a transform,
     * and so compute their common edges alike.
     */
    private static final double ORIGIN_STEP = 1 << 16;

    /**
     * The lines that one step writes of a patch beside the view. Building a whole row of patches as it came into view took 40
     * times as long as any other frame of the benchmark {@code tilemap}.
     */
    private static final int LINES_AHEAD = 7;

    /** The number of the draw that last showed or prefetched it. */
    long lastUsed;

    private final TileGrid grid;
    private final CellStore cells;
    private final QuadList list = new QuadList();
    private final Placement placement = new Placement();
    private final long[] entries = new long[LINES];
    private final long[] changed = new long[LINES];
    private final long[] animated = new long[LINES];
    private final int[] lineStarts = new int[LINES + 1];

    private int firstLine;
    private int firstSlot;
    private int skew;
    private double originX;
    private double originY;
    private Paint entryPaint = Paint.DEFAULT;
    private boolean hasChanges;
    private boolean needsLayout;
    // The entries show the animations as they are at the first time, and stay right until the second.
    private long shownAt;
    private long shownUntil;

    Patch(TileGrid grid, CellStore cells) {
        this.grid = grid;
        this.cells = cells;
    }

    /** Makes this the patch of other cells. Each of its lines starts {@code skew} slots before the one above. */
    void cover(int firstLine, int firstSlot, int skew) {
        this.firstLine = firstLine;
        this.firstSlot = firstSlot;
        this.skew = skew;
        for (int line = 0; line < LINES; line++) {
            entries[line] = 0;
            for (int bit = 0; bit < SLOTS; bit++) {
                entries[line] |= cell(line, bit) == null ? 0 : 1L << bit;
            }
        }
        originX = origin(grid.slotLeft(firstLine, firstSlot));
        originY = origin(grid.lineBottom(firstLine));
        needsLayout = true;
    }

    void change(int line, int bit) {
        if ((entries[line] & 1L << bit) == 0) {
            // One more entry moves all later ones. With one for every cell, that happens once.
            Arrays.fill(entries, -1L);
            needsLayout = true;
        }
        changed[line] |= 1L << bit;
        hasChanges = true;
    }

    /** Draws the lines from one of this patch's to another. */
    void draw(Canvas canvas, int from, int to, long millis, int tint, Paint paint) {
        update(millis, paint.sampling(), LINES);
        canvas.save();
        canvas.translate(originX, originY);
        canvas.draw(list, lineStarts[from], lineStarts[to + 1], tint, paint);
        canvas.restore();
    }

    void prefetch(Canvas canvas) {
        canvas.prefetch(list);
    }

    /** Tells whether it has entries to write before it can be drawn. */
    boolean isUnfinished() {
        return needsLayout || hasChanges;
    }

    /** Tells whether it lies in these rows and columns of patches. */
    boolean isWithin(Span rows, Span columns) {
        return rows.contains(firstLine >> LINE_SHIFT) && columns.contains(firstSlot >> SLOT_SHIFT);
    }

    /** Takes one step towards being finished. Laying out costs about as much as the lines of any later step. */
    void advance(long millis, Sampling sampling) {
        update(millis, sampling, needsLayout ? 0 : LINES_AHEAD);
    }

    /** Writes the changes of up to so many lines. */
    private void update(long millis, Sampling sampling, int mostLines) {
        if (sampling != entryPaint.sampling()) {
            entryPaint = Paint.DEFAULT.withSampling(sampling);
            needsLayout = true;
        }
        if (needsLayout) {
            layOut();
        } else if (millis < shownAt || millis > shownUntil) {
            findNewFrames(millis);
        }
        shownAt = millis;
        for (int line = 0, left = mostLines; line < LINES && hasChanges; line++) {
            if (changed[line] != 0 && left-- == 0) {
                return;
            }
            for (; changed[line] != 0; changed[line] &= changed[line] - 1) {
                write(line, Long.numberOfTrailingZeros(changed[line]));
            }
        }
        hasChanges = false;
    }

    private void layOut() {
        for (int line = 0; line < LINES; line++) {
            lineStarts[line + 1] = lineStarts[line] + Long.bitCount(entries[line]);
            changed[line] = entries[line];
            animated[line] = 0;
        }
        list.resize(0).resize(lineStarts[LINES]);
        shownUntil = Long.MAX_VALUE;
        hasChanges = true;
        needsLayout = false;
    }

    private void findNewFrames(long millis) {
        shownUntil = Long.MAX_VALUE;
        for (int line = 0; line < LINES; line++) {
            for (long bits = animated[line] & ~changed[line]; bits != 0; bits &= bits - 1) {
                TileAnimation animation = Objects.requireNonNull(cell(line, Long.numberOfTrailingZeros(bits)))
                        .tile()
                        .animation();
                shownUntil = Math.min(shownUntil, animation.showsUntil(millis));
                if (!animation.imageAtMillis(millis).equals(animation.imageAtMillis(shownAt))) {
                    changed[line] |= Long.lowestOneBit(bits);
                    hasChanges = true;
                }
            }
        }
    }

    private void write(int line, int bit) {
        int index = lineStarts[line] + Long.bitCount(entries[line] & ((1L << bit) - 1));
        Cell cell = cell(line, bit);
        animated[line] &= ~(1L << bit);
        if (cell == null) {
            list.clear(index);
            return;
        }
        TileAnimation animation = cell.tile().animation();
        if (!animation.isStill()) {
            animated[line] |= 1L << bit;
            shownUntil = Math.min(shownUntil, animation.showsUntil(shownAt));
        }
        ImageRegion image = animation.imageAtMillis(shownAt);
        double left = grid.slotLeft(firstLine + line, slot(line, bit)) - originX;
        double bottom = grid.lineBottom(firstLine + line) - originY;
        placement.set(cell, image, left, bottom).write(list, index, image, cell, Color.WHITE, entryPaint);
    }

    private static double origin(double position) {
        return position - position % ORIGIN_STEP;
    }

    private @Nullable Cell cell(int line, int bit) {
        return cells.get(firstLine + line, slot(line, bit));
    }

    private int slot(int line, int bit) {
        return firstSlot - skew * line + bit;
    }
}
