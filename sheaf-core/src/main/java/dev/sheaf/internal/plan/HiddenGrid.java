package dev.sheaf.internal.plan;

import dev.sheaf.Image;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.recording.Box;
import java.util.Arrays;

/**
 * The pixels of a surface that later draws hide. It takes the same room however many draws those are, and hides a draw
 * that only several of them cover together.
 *
 * <p>It has a bit for each cell of 8 x 8 pixels that is wholly hidden, so a row of a large rectangle is a word or two. The
 * cells on a rectangle's rim get a bit for each pixel, by which tiles that meet inside a cell still close it.
 */
final class HiddenGrid {
    private static final int CELL_BITS = 3;
    private static final int CELL = 1 << CELL_BITS;

    private static final int WORD_BITS = 6;

    // What the parts of the work take, in the steps of PlanOptions.Effort.
    private static final long STEPS_PER_WORD = 8;
    private static final long STEPS_PER_RIM = 4;
    private static final long STEPS_PER_SPAN = 30;

    /** A cell's pixels are a byte for each row. */
    private static final long EVERY_ROW = 0x0101010101010101L;

    /** The surface, and the rectangle that is being worked on, in pixels from its corner and then in cells. */
    private final Area surface = new Area();

    private final Area pixels = new Area();
    private final Area cells = new Area();

    private int firstWord;
    private int endWord;

    // The pixels that the rectangle has of the cells along each of its sides.
    private long firstColumn;
    private long lastColumn;
    private long firstRow;
    private long lastRow;

    private int columns;
    private int rowWords;

    // A bit for each cell: whether all of it is hidden; and whether its entry in the rims is in use.
    private long[] closed = new long[0];
    private long[] begun = new long[0];
    private long[] rims = new long[0];

    private int openCells;
    private long steps;

    // The words of one row: the rectangle's cells; the first and last of those; and those that still show.
    private long[] selected = new long[0];
    private long[] sides = new long[0];
    private long[] showing = new long[0];

    /** Tells whether a surface is no larger than an image can be, and lies where a float can count its pixels. */
    static boolean suits(Box surface) {
        double reach = Math.max(Math.max(-surface.left, surface.right), Math.max(-surface.top, surface.bottom));
        return surface.area() <= Image.MAX_PIXELS && reach <= 1 << 24;
    }

    void reset(Box newSurface) {
        surface.set((int) newSurface.left, (int) newSurface.top, (int) newSurface.right, (int) newSurface.bottom);
        columns = cellsTo(surface.width());
        rowWords = (columns + Long.SIZE - 1) / Long.SIZE;
        int rows = cellsTo(surface.height());
        if (closed.length < rows * rowWords || rims.length < rows * columns) {
            closed = new long[Math.max(closed.length, rows * rowWords)];
            begun = new long[closed.length];
            rims = new long[Math.max(rims.length, rows * columns)];
        }
        if (showing.length < rowWords) {
            selected = new long[rowWords];
            sides = new long[rowWords];
            showing = new long[rowWords];
        }
        Arrays.fill(closed, 0, rows * rowWords, 0);
        Arrays.fill(begun, 0, rows * rowWords, 0);
        openCells = rows * columns;
    }

    boolean hidesAll() {
        return openCells == 0;
    }

    /** Returns the steps that have been taken since the last call. */
    long takeSteps() {
        long taken = steps;
        steps = 0;
        return taken;
    }

    /** Hides a box of whole pixels. */
    void hide(Box box) {
        if (!select(box)) {
            return;
        }
        // What lies beyond the surface counts as hidden, or the cells on its edge would never close.
        lastColumn |= pixels.right == surface.width() ? -1 : 0;
        lastRow |= pixels.bottom == surface.height() ? -1 : 0;
        int firstWhole = cells.left + (firstColumn == -1 ? 0 : 1);
        int endWhole = cells.right - (lastColumn == -1 ? 0 : 1);
        for (int word = firstWord; word < endWord; word++) {
            long touched = span(cells.left, cells.right, word);
            long whole = span(firstWhole, endWhole, word);
            for (int row = cells.top, at = row * rowWords + word; row < cells.bottom; row++, at += rowWords) {
                long open = touched & ~closed[at];
                if (open != 0) {
                    long closing = partOfRow(row) == -1 ? open & whole : 0;
                    closing |= addToRims(row, word, open & ~closing);
                    openCells -= Long.bitCount(closing);
                    closed[at] |= closing;
                }
            }
        }
    }

    /** Makes every cell that a box touches show again. */
    void reveal(Box box) {
        if (!select(box)) {
            return;
        }
        for (int row = cells.top; row < cells.bottom; row++) {
            for (int word = firstWord; word < endWord; word++) {
                int at = row * rowWords + word;
                long opening = span(cells.left, cells.right, word);
                openCells += Long.bitCount(closed[at] & opening);
                closed[at] &= ~opening;
                begun[at] &= ~opening;
            }
        }
    }

    /** Finds pieces that hold every pixel of a box that still shows. Inside the box, their sides are those of cells. */
    void findShowing(Box box, Pieces pieces) {
        pieces.clear();
        if (!select(box)) {
            return;
        }
        for (int word = firstWord; word < endWord; word++) {
            selected[word] = span(cells.left, cells.right, word);
            sides[word] = selected[word] & ~span(cells.left + 1, cells.right - 1, word);
            showing[word] = 0;
        }
        for (int row = cells.top; row < cells.bottom; row++) {
            long changes = 0;
            for (int word = firstWord; word < endWord; word++) {
                long bits = showingIn(row, word);
                changes |= bits ^ showing[word];
                showing[word] = bits;
            }
            if (changes != 0) {
                pieces.startRow(surface.top + Math.max(pixels.top, row << CELL_BITS));
                addSpans(pieces);
            }
        }
        pieces.finish(surface.top + pixels.bottom);
    }

    private boolean select(Box box) {
        // Casts saturate, and the intersection comes before anything that could overflow.
        pixels.set((int) box.left, (int) box.top, (int) box.right, (int) box.bottom);
        pixels.intersect(surface);
        if (pixels.isEmpty()) {
            return false;
        }
        pixels.translate(-surface.left, -surface.top);
        cells.set(pixels.left >> CELL_BITS, pixels.top >> CELL_BITS, cellsTo(pixels.right), cellsTo(pixels.bottom));
        firstWord = cells.left >> WORD_BITS;
        endWord = ((cells.right - 1) >> WORD_BITS) + 1;
        firstColumn = ((0xFF << (pixels.left & (CELL - 1))) & 0xFF) * EVERY_ROW;
        lastColumn = (0xFF >> (-pixels.right & (CELL - 1))) * EVERY_ROW;
        // A shift counts only its low six bits.
        firstRow = -1L << (CELL * pixels.top);
        lastRow = -1L >>> (CELL * -pixels.bottom);
        steps += STEPS_PER_WORD * cells.height() * (endWord - firstWord);
        return true;
    }

    /** Adds the rectangle's part to some cells, given as bits of a word, and returns those that this closes. */
    private long addToRims(int row, int word, long which) {
        int at = row * rowWords + word;
        long closing = 0;
        for (long bits = which; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            int column = (word << WORD_BITS) + bit;
            long before = (begun[at] >>> bit & 1) == 0 ? 0 : rims[row * columns + column];
            long after = before | (partOfColumn(column) & partOfRow(row));
            rims[row * columns + column] = after;
            closing |= after == -1 ? 1L << bit : 0;
        }
        begun[at] |= which;
        steps += STEPS_PER_RIM * Long.bitCount(which);
        return closing;
    }

    private long showingIn(int row, int word) {
        int at = row * rowWords + word;
        long bits = selected[word] & ~closed[at];
        long doubtful = bits & begun[at] & (partOfRow(row) == -1 ? sides[word] : -1);
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            int column = (word << WORD_BITS) + Long.numberOfTrailingZeros(doubtful);
            long part = partOfColumn(column) & partOfRow(row);
            bits ^= (part & ~rims[row * columns + column]) == 0 ? Long.lowestOneBit(doubtful) : 0;
            steps += STEPS_PER_RIM;
        }
        return bits;
    }

    /** A span starts or ends wherever a cell differs from the one to its left. */
    private void addSpans(Pieces pieces) {
        int left = 0;
        long inside = 0;
        for (int word = firstWord; word < endWord; word++) {
            long bits = showing[word];
            for (long ends = bits ^ (bits << 1 | inside); ends != 0; ends &= ends - 1) {
                int x = ((word << WORD_BITS) + Long.numberOfTrailingZeros(ends)) << CELL_BITS;
                if (inside == 0) {
                    left = surface.left + Math.max(pixels.left, x);
                } else {
                    pieces.addSpan(left, surface.left + Math.min(pixels.right, x));
                    steps += STEPS_PER_SPAN;
                }
                inside ^= 1;
            }
        }
        if (inside != 0) {
            pieces.addSpan(left, surface.left + pixels.right);
        }
    }

    /** Returns the pixels of a column's cells that lie between the rectangle's left and right. */
    private long partOfColumn(int column) {
        return (column == cells.left ? firstColumn : -1) & (column == cells.right - 1 ? lastColumn : -1);
    }

    /** Returns the pixels of a row's cells that lie between its top and bottom. */
    private long partOfRow(int row) {
        return (row == cells.top ? firstRow : -1) & (row == cells.bottom - 1 ? lastRow : -1);
    }

    /** Returns one word of a row of bits that are set from one index up to another. */
    private static long span(int from, int to, int word) {
        int first = Math.max(from - word * Long.SIZE, 0);
        int end = Math.min(to - word * Long.SIZE, Long.SIZE);
        return first < end ? (-1L << first) & (-1L >>> -end) : 0;
    }

    private static int cellsTo(int pixels) {
        return (pixels + CELL - 1) >> CELL_BITS;
    }
}
