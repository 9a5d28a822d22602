package dev.sheaf.internal.plan;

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

    private static final long EVERY_ROW = 0x0101010101010101L;

    /** The surface, and the rectangle that is being worked on, in pixels from its corner and then in cells. */
    private final Area surface = new Area();

    private final Area pixels = new Area();
    private final Area cells = new Area();

    private int columns;
    private int rowWords;

    // A bit for each cell: whether all of it is hidden; and whether its entry in the rims is in use.
    private long[] closed = new long[0];
    private long[] begun = new long[0];
    private long[] rims = new long[0];

    private int openCells;
    private long steps;

    /** The cells of one row of the rectangle that still show. */
    private long[] showing = new long[0];

    /** Tells whether a surface is no larger than a target can be, and lies where an int can count its pixels. */
    static boolean suits(Box surface) {
        return Math.max(surface.width(), surface.height()) <= 1 << 15
                && Math.abs(surface.left) + Math.abs(surface.top) < 1 << 30;
    }

    void reset(Box newSurface) {
        surface.set((int) newSurface.left, (int) newSurface.top, (int) newSurface.right, (int) newSurface.bottom);
        columns = cellsTo(surface.width());
        rowWords = (columns + Long.SIZE - 1) / Long.SIZE;
        int rows = cellsTo(surface.height());
        if (closed.length < rows * rowWords || rims.length < rows * columns || showing.length < rowWords) {
            closed = new long[Math.max(closed.length, rows * rowWords)];
            begun = new long[closed.length];
            rims = new long[Math.max(rims.length, rows * columns)];
            showing = new long[Math.max(showing.length, rowWords)];
        }
        Arrays.fill(closed, 0, rows * rowWords, 0);
        Arrays.fill(begun, 0, rows * rowWords, 0);
        openCells = rows * columns;
    }

    boolean hidesAll() {
        return openCells == 0;
    }

    /** Returns the words and cells that have been visited since the last call. */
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
        pixels.right = pixels.right == surface.width() ? cells.right << CELL_BITS : pixels.right;
        pixels.bottom = pixels.bottom == surface.height() ? cells.bottom << CELL_BITS : pixels.bottom;
        for (int row = cells.top; row < cells.bottom; row++) {
            boolean whole = row << CELL_BITS >= pixels.top && row < pixels.bottom >> CELL_BITS;
            for (int word = cells.left / Long.SIZE; word * Long.SIZE < cells.right; word++) {
                int at = row * rowWords + word;
                long closing = whole ? span(cellsTo(pixels.left), pixels.right >> CELL_BITS, word) : 0;
                for (long rim = span(cells.left, cells.right, word) & ~closing & ~closed[at];
                        rim != 0;
                        rim &= rim - 1) {
                    closing |= addToRim(row, word, Long.lowestOneBit(rim));
                }
                openCells -= Long.bitCount(closing & ~closed[at]);
                closed[at] |= closing;
                steps += 2;
            }
        }
    }

    /** Makes every cell that a box touches show again. */
    void reveal(Box box) {
        if (!select(box)) {
            return;
        }
        for (int row = cells.top; row < cells.bottom; row++) {
            for (int word = cells.left / Long.SIZE; word * Long.SIZE < cells.right; word++) {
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
        int firstWord = cells.left / Long.SIZE;
        int endWord = (cells.right + Long.SIZE - 1) / Long.SIZE;
        for (int row = cells.top; row < cells.bottom; row++) {
            boolean same = row > cells.top;
            for (int word = firstWord; word < endWord; word++) {
                long bits = showingIn(row, word);
                same &= bits == showing[word];
                showing[word] = bits;
            }
            steps += 2L * (endWord - firstWord);
            if (!same) {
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
        return true;
    }

    /** Adds the rectangle's part of a cell, given as a bit of a word, and returns that bit if it closes the cell. */
    private long addToRim(int row, int word, long bit) {
        int column = word * Long.SIZE + Long.numberOfTrailingZeros(bit);
        int cell = row * columns + column;
        rims[cell] = partOf(column, row) | ((begun[row * rowWords + word] & bit) == 0 ? 0 : rims[cell]);
        begun[row * rowWords + word] |= bit;
        steps += 3;
        return rims[cell] == -1 ? bit : 0;
    }

    private long showingIn(int row, int word) {
        int at = row * rowWords + word;
        long bits = span(cells.left, cells.right, word) & ~closed[at];
        long doubtful = bits & begun[at];
        if (row > cells.top && row < cells.bottom - 1) {
            doubtful &= ~span(cells.left + 1, cells.right - 1, word);
        }
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            int column = word * Long.SIZE + Long.numberOfTrailingZeros(doubtful);
            bits ^= (partOf(column, row) & ~rims[row * columns + column]) == 0 ? Long.lowestOneBit(doubtful) : 0;
            steps += 3;
        }
        return bits;
    }

    private void addSpans(Pieces pieces) {
        for (int from = next(cells.left, 0), to; from < cells.right; from = next(to, 0)) {
            to = next(from, -1);
            pieces.addSpan(
                    surface.left + Math.max(pixels.left, from << CELL_BITS),
                    surface.left + Math.min(pixels.right, to << CELL_BITS));
            steps += 8;
        }
    }

    /** Returns the first column from one onward that shows, or with all bits flipped one that does not. */
    private int next(int from, long flip) {
        for (int word = from / Long.SIZE; word * Long.SIZE < cells.right; word++) {
            long bits = (showing[word] ^ flip) & span(from, cells.right, word);
            if (bits != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return cells.right;
    }

    /** Returns the rectangle's pixels in a cell, a byte for each row. */
    private long partOf(int column, int row) {
        long across = span(pixels.left - (column << CELL_BITS), pixels.right - (column << CELL_BITS), 0) & 0xFF;
        long down = span(CELL * (pixels.top - (row << CELL_BITS)), CELL * (pixels.bottom - (row << CELL_BITS)), 0);
        return (across * EVERY_ROW) & down;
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
