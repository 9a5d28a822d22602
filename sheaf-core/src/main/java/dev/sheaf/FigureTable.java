package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.coverage.Grids;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ChangeLog;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Payload;
import dev.sheaf.internal.recording.QuadStore;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a list's figures at one level of zoom, in a payload that stays on the GPU. The payload is only added to, so
 * recordings need no copy of it and a renderer uploads just its end. New figures are followed by a new directory, which has a
 * word for each slot: the number of rows back to its figure, or zero. When the payload is full, another starts with what is still wanted.
 *
 * <p>So each list has its own copy of a path. Where a picture's data is too large to stay on the GPU anyway, its lists share
 * one copy of each figure instead, and write their directories in every frame.
 *
 * <p>A path gets its rows only once it comes near a view. Until then it cannot show, so the picture does not depend on what
 * is here.
 */
final class FigureTable {
    /** How far beyond a view paths are made ready, as a share of its size. */
    private static final double AHEAD = 1.0 / 8;

    /** Fewer new paths than this are binned by the drawing thread alone. */
    private static final int MIN_PARALLEL = 16;

    private static final long NEVER = -1;
    private static final int NO_ROW = -1;

    final int level;

    private final Slots<Figure> figures;
    private Payload payload = Payload.withRoom(0);
    private int directory;

    // For each slot: the figure that has rows, those rows, and the first of them in the payload.
    private @Nullable Figure[] known = new Figure[0];
    private @Nullable Payload[] rows = new Payload[0];
    private int[] places = new int[0];

    /** The slots whose figures are about to get rows. */
    private final BitSet wanted = new BitSet();

    /** The slots whose rows are not in the payload. */
    private final BitSet loose = new BitSet();

    private boolean directoryIsStale;

    /** Room to write a directory of shared figures in. */
    private int[] shared = new int[0];

    /** The version of the list that it has seen. */
    private long version = NEVER;

    /** Each figure that fits and touches this part of the list has its rows. */
    private final Box covered = new Box();

    // Whether that is known of the others too, and whether all are known to fit.
    private boolean complete;
    private boolean allFit;

    private final Box bounds = new Box();

    FigureTable(Slots<Figure> figures, int level) {
        this.figures = figures;
        this.level = level;
    }

    /** Returns the level of a list's transform. Only one that keeps angles has any. */
    static int levelOf(Matrix matrix) {
        return matrix.keepsAngles() ? Grids.levelOfSquare(Math.abs(matrix.determinant())) : Grids.NO_LEVEL;
    }

    /** Tells that each entry's figure fits the level. If it does not, they still may. */
    synchronized boolean allFit() {
        return allFit;
    }

    /** Gives rows to the figures that touch a view, puts all in a frame's data, and returns the row of the directory. */
    synchronized int addTo(DataTable data, QuadStore store, Box view) {
        long seen = version;
        // If a path is refused half way, the next draw starts afresh.
        version = NEVER;
        boolean moved = !covered.contains(view);
        if (moved) {
            covered.set(view);
            covered.grow(AHEAD * view.width(), AHEAD * view.height());
        }
        if (known.length < figures.count()) {
            known = Arrays.copyOf(known, figures.count() + known.length / 2);
            rows = Arrays.copyOf(rows, known.length);
            places = Arrays.copyOf(places, known.length);
            directoryIsStale = true;
        }
        ChangeLog log = store.log();
        if (seen == NEVER) {
            Arrays.fill(rows, null);
            startAgain(store);
        } else if (!log.remembers(seen) || (moved && !complete)) {
            scan(store);
        } else {
            for (long change = seen; change < log.version(); change++) {
                note(store, log.changeAfter(change));
            }
        }
        makeWanted();
        boolean shares = data.isLarge();
        if (directoryIsStale && !shares) {
            pack(store);
        }
        version = log.version();
        return shares ? share(data) : data.share(payload) + directory;
    }

    /** Forgets the payload, and which figures have rows. Those near the view are wanted again. */
    private void startAgain(QuadStore store) {
        payload = Payload.withRoom(0);
        directoryIsStale = true;
        Arrays.fill(known, null);
        wanted.clear();
        loose.clear();
        scan(store);
    }

    private void scan(QuadStore store) {
        allFit = true;
        for (int index = 0; index < store.size(); index++) {
            note(store, index);
        }
        // An entry far from the view may share the figure of one that is near.
        complete = true;
        for (int slot = 0; slot < figures.count() && complete; slot++) {
            Figure figure = figures.value(slot);
            complete = figure == null || known[slot] != null || !figure.fits(level);
        }
    }

    @SuppressWarnings("ReferenceEquality") // a slot keeps one object for as long as it holds the same figure
    private void note(QuadStore store, int index) {
        int slot = index < store.size() ? store.figureSlot(index) : QuadStore.NO_SLOT;
        Figure figure = figures.value(slot);
        if (figure == null || figure == known[slot]) {
            return;
        }
        if (known[slot] != null) {
            known[slot] = null;
            rows[slot] = null;
            loose.clear(slot);
            directoryIsStale = true;
        }
        if (!figure.fits(level)) {
            allFit = false;
        } else if (figure instanceof MeshFigure || (store.readBounds(index, bounds) && bounds.touches(covered))) {
            known[slot] = figure;
            wanted.set(slot);
            directoryIsStale = true;
        } else {
            complete = false;
        }
    }

    private void makeWanted() {
        if (!wanted.isEmpty()) {
            IntStream slots = wanted.stream().filter(slot -> rows[slot] == null);
            (wanted.cardinality() < MIN_PARALLEL ? slots : slots.parallel())
                    .forEach(slot -> rows[slot] = requireNonNull(known[slot]).rows(level));
            loose.or(wanted);
            wanted.clear();
        }
    }

    /** Adds the loose figures and a directory to the payload, or to a new one if there is no room. */
    private void pack(QuadStore store) {
        if (looseRows() > payload.room()) {
            if (payload.rows() > 0) {
                startAgain(store);
                makeWanted();
                Arrays.setAll(rows, slot -> known[slot] == null ? null : rows[slot]);
            }
            int needed = looseRows();
            payload = Payload.withRoom(needed + needed / 2);
        }
        loose.stream()
                .forEach(slot ->
                        places[slot] = payload.append(requireNonNull(rows[slot]).words()));
        loose.clear();
        directory = payload.rows();
        int[] distances = new int[known.length];
        Arrays.setAll(distances, slot -> known[slot] == null ? 0 : directory - places[slot]);
        payload.append(distances);
        directoryIsStale = false;
    }

    /** Counts a directory too. */
    private int looseRows() {
        long count = loose.stream()
                .mapToLong(slot -> requireNonNull(rows[slot]).rows())
                .sum();
        return (int) Math.min(count + DataTable.rowsFor(known.length), Integer.MAX_VALUE / 2);
    }

    /** Adds the figures that the data lacks, and then a directory, whose row it returns. */
    private int share(DataTable data) {
        if (shared.length < known.length) {
            shared = new int[known.length];
        }
        for (int slot = 0; slot < known.length; slot++) {
            Payload figure = rows[slot];
            shared[slot] = figure == null ? NO_ROW : data.share(figure);
        }
        int row = data.rows().rows();
        for (int slot = 0; slot < known.length; slot++) {
            shared[slot] = shared[slot] == NO_ROW ? 0 : row - shared[slot];
        }
        return data.add(shared, known.length);
    }
}
