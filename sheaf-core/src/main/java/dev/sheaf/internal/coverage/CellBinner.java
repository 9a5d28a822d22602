package dev.sheaf.internal.coverage;

import dev.sheaf.internal.path.Contours;
import dev.sheaf.internal.path.Outliner;
import dev.sheaf.internal.path.PathData;
import dev.sheaf.internal.recording.DataTable;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Makes the coverage of paths, and is itself that of the latest. It allocates nothing once warm.
 *
 * <p>A small path is laid out in {@linkplain Placement#bands() bands}, whose number is known beforehand. A large one
 * gets a strip for each run of cells that its edges touch, so that its empty parts cost the GPU nothing.
 */
final class CellBinner implements Coverage {
    /** How far, in units, a chord may be from its curve. The chords straddle it, so the area is off by far less. */
    private static final double TOLERANCE = 0.1;

    /** A strip runs on through a gap of this many untouched cells, which costs less than another record. */
    private static final int MAX_GAP = 3;

    private final Outliner outliner = new Outliner();
    private final Contours contours = new Contours();
    private final Quantizer quantizer = new Quantizer();
    private final Untangler untangler = new Untangler();

    private final CellGrid grid = new CellGrid();
    private final BitSet touched = new BitSet();

    /** The edges and then the cells. */
    private int[] words = new int[0];

    private int wordCount;
    private int[] strips = new int[64];
    private int stripLength;

    void bin(PathData path, boolean evenOdd, Placement placement) {
        Polylines lines = count(path, evenOdd, placement);
        if (placement.bands() > 0) {
            for (int top = 0; top < grid.rows; top += Placement.BAND_ROWS) {
                layOutBand(top, Math.min(grid.rows, top + Placement.BAND_ROWS));
            }
        } else {
            layOutRuns(evenOdd ? 1 : -1);
        }
        finish(lines);
    }

    /** Lays a path out as one strip over all of its window, and returns the first cell of that. */
    int binWhole(PathData path, boolean evenOdd, Placement placement) {
        Polylines lines = count(path, evenOdd, placement);
        addBlock(0, 0, grid.columns, grid.rows);
        finish(lines);
        return strips[4];
    }

    int[] words() {
        return words;
    }

    int wordCount() {
        return wordCount;
    }

    @Override
    public int[] strips() {
        return strips;
    }

    @Override
    public int stripLength() {
        return stripLength;
    }

    @Override
    public int addTo(DataTable data) {
        return data.add(words, wordCount);
    }

    private Polylines count(PathData path, boolean evenOdd, Placement placement) {
        if (placement.stroke == null) {
            outliner.fill(path, placement.toUnits, placement.window, TOLERANCE, contours);
        } else {
            outliner.stroke(path, placement.stroke, placement.toUnits, placement.window, TOLERANCE, contours);
        }
        Polylines lines = untangler.untangle(quantizer.quantize(contours, placement.window), evenOdd);
        grid.count(lines, placement.columns(), placement.rows());
        wordCount = 2 * grid.edges();
        stripLength = 0;
        return lines;
    }

    private void finish(Polylines lines) {
        // One more cell says where the edges of the last one end.
        makeRoom(1);
        words[wordCount] = grid.nextEdge() - wordCount / 2;
        words[wordCount + 1] = 0;
        wordCount += 2;
        grid.place(lines, words);
        releaseCells();
    }

    /** Adds one strip that holds every touched cell of some rows, unless there is none. */
    private void layOutBand(int from, int to) {
        int left = grid.columns;
        int right = 0;
        int top = to;
        int bottom = from;
        for (int row = from; row < to; row++) {
            int start = row * grid.columns;
            int first = 0;
            while (first < grid.columns && !grid.hasEdges(start + first)) {
                first++;
            }
            if (first < grid.columns) {
                int end = grid.columns;
                while (end > right && !grid.hasEdges(start + end - 1)) {
                    end--;
                }
                left = Math.min(left, first);
                right = end;
                top = Math.min(top, row);
                bottom = row + 1;
            }
        }
        if (top < bottom) {
            addBlock(left, top, right, bottom);
        }
    }

    /** Adds a strip of whole rows, to the left of which no edge lies. */
    private void addBlock(int left, int top, int right, int bottom) {
        addStrip(left, top, right - left, bottom - top, wordCount / 2);
        for (int row = top; row < bottom; row++) {
            addCells(left, row, right - left, 0);
        }
    }

    /**
     * Walks the touched cells in reading order. The changes of a row add up to nothing, so the winding number needs no
     * resetting between rows.
     *
     * @param inside the bits of a winding number of which any makes it inside
     */
    private void layOutRuns(int inside) {
        touched.clear();
        for (int edge = 0; edge < grid.edges(); edge++) {
            touched.set(grid.cellOfEdge(edge));
        }
        int winding = 0;
        for (int first = touched.nextSetBit(0), next; first >= 0; first = next) {
            int row = first / grid.columns;
            int start = row * grid.columns;
            int end;
            next = first;
            do {
                end = next + 1;
                next = touched.nextSetBit(end);
            } while (next >= 0 && next - end <= MAX_GAP && next < start + grid.columns);
            addStrip(first - start, row, end - first, 1, wordCount / 2);
            winding = addCells(first - start, row, end - first, winding);
            if ((winding & inside) != 0) {
                addStrip(end - start, row, next - end, 1, SOLID);
            }
        }
    }

    /** Adds a run of cells, from the winding number to its left, and returns that to its right. */
    private int addCells(int left, int row, int width, int before) {
        makeRoom(width);
        int winding = before;
        for (int column = left; column < left + width; column++) {
            words[wordCount] = grid.nextEdge() - wordCount / 2;
            winding += grid.claim(column, row);
            words[wordCount + 1] = winding;
            wordCount += 2;
        }
        return winding;
    }

    private void makeRoom(int cells) {
        if (wordCount + 2 * cells > words.length) {
            words = Arrays.copyOf(words, (wordCount + 2 * cells) * 3 / 2);
        }
    }

    private void addStrip(int column, int row, int width, int height, int firstCell) {
        if (stripLength + STRIP_WORDS > strips.length) {
            strips = Arrays.copyOf(strips, 2 * strips.length);
        }
        strips[stripLength++] = column * Cells.WIDTH;
        strips[stripLength++] = row * Cells.HEIGHT;
        strips[stripLength++] = (column + width) * Cells.WIDTH;
        strips[stripLength++] = (row + height) * Cells.HEIGHT;
        strips[stripLength++] = firstCell;
    }

    private void releaseCells() {
        for (int at = 0; at < stripLength; at += STRIP_WORDS) {
            for (int y = strips[at + 1]; y < strips[at + 3] && strips[at + 4] != SOLID; y += Cells.HEIGHT) {
                grid.release(strips[at] / Cells.WIDTH, y / Cells.HEIGHT, (strips[at + 2] - strips[at]) / Cells.WIDTH);
            }
        }
        grid.released();
    }
}
