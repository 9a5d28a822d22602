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
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a list's figures at one level of zoom, in a payload that stays on the GPU. The payload is only added to, so
 * recordings need no copy of it and a renderer uploads just its end. New figures are followed by a new directory, which has a
 * word for each slot: the number of rows back to its figure, or zero. When the payload is full, another starts with what is still wanted.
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

    final int level;

    private final Slots<Figure> figures;
    private Payload payload = Payload.withRoom(0);
    private int directory;

    // For each slot: the figure that has rows, and the first of those.
    private @Nullable Figure[] known = new Figure[0];
    private int[] places = new int[0];

    /** The slots whose figures are about to get rows. */
    private final BitSet wanted = new BitSet();

    private boolean directoryIsStale;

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
            places = Arrays.copyOf(places, known.length);
            directoryIsStale = true;
        }
        ChangeLog log = store.log();
        if (seen == NEVER) {
            startAgain(store, Map.of());
        } else if (!log.remembers(seen) || (moved && !complete)) {
            scan(store);
        } else {
            for (long change = seen; change < log.version(); change++) {
                note(store, log.changeAfter(change));
            }
        }
        if (directoryIsStale) {
            addWanted(store);
        }
        version = log.version();
        return data.share(payload) + directory;
    }

    /** Starts a new payload, given the words of those figures that have just been laid out. */
    private void startAgain(QuadStore store, Map<Figure, int[]> ready) {
        Arrays.fill(known, null);
        wanted.clear();
        scan(store);
        int[][] rows = makeWanted(ready);
        int needed = rowsOf(rows);
        payload = Payload.withRoom(needed + needed / 2);
        append(rows);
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
        directoryIsStale |= known[slot] != null;
        known[slot] = null;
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

    /** Adds the wanted figures and a directory, to a new payload if there is no room. */
    private void addWanted(QuadStore store) {
        int[][] rows = makeWanted(Map.of());
        if (rowsOf(rows) <= payload.room()) {
            append(rows);
            return;
        }
        IdentityHashMap<Figure, int[]> ready = new IdentityHashMap<>();
        int slot = -1;
        for (int[] words : rows) {
            slot = wanted.nextSetBit(slot + 1);
            ready.put(requireNonNull(known[slot]), words);
        }
        startAgain(store, ready);
    }

    private int[][] makeWanted(Map<Figure, int[]> ready) {
        IntStream slots = wanted.stream();
        return (wanted.cardinality() < MIN_PARALLEL ? slots : slots.parallel())
                .mapToObj(slot -> requireNonNull(known[slot]))
                .map(figure -> Objects.requireNonNullElseGet(ready.get(figure), () -> figure.words(level)))
                .toArray(int[][]::new);
    }

    /** Counts the directory too. */
    private int rowsOf(int[][] figureWords) {
        long rows = DataTable.rowsFor(known.length);
        for (int[] words : figureWords) {
            rows += DataTable.rowsFor(words.length);
        }
        return (int) Math.min(rows, Integer.MAX_VALUE / 2);
    }

    private void append(int[][] figureWords) {
        int slot = -1;
        for (int[] words : figureWords) {
            slot = wanted.nextSetBit(slot + 1);
            places[slot] = payload.append(words);
        }
        wanted.clear();
        directory = payload.rows();
        int[] distances = new int[known.length];
        Arrays.setAll(distances, each -> known[each] == null ? 0 : directory - places[each]);
        payload.append(distances);
        directoryIsStale = false;
    }
}
