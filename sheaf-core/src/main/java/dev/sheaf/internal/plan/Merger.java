package dev.sheaf.internal.plan;

import dev.sheaf.BreakReason;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Groups records into as few draw calls as it can without changing the picture.
 *
 * <p>Only sampler slots and the size of a buffer can end a run. When all of a frame's textures fit the slots, no record
 * is looked at. Otherwise each record joins a run that can take its textures, and that may be an earlier run if the
 * {@link OrderGrid} proves that the record overlaps nothing in between.
 */
public final class Merger {
    private final boolean merge;
    private final boolean reorder;

    private final List<Run> runs = new ArrayList<>();
    private int runCount;
    private final Ranges order = new Ranges();

    private final OrderGrid grid = new OrderGrid();
    private final Matrix scratch = new Matrix();
    private final Box bounds = new Box();
    private int[] latestRunOfTexture = new int[0];
    private int[] runOfRecord = new int[0];
    private int[] sorted = new int[0];

    public Merger(boolean merge, boolean reorder) {
        this.merge = merge;
        this.reorder = merge && reorder;
    }

    /** Plans the visible records. The result stands until the next call. */
    public void plan(Recording recording, Box view, Ranges visible, TextureUse textures) {
        runCount = 0;
        order.clear();
        if (visible.records() == 0) {
            return;
        }
        if (merge && textures.count() <= Run.SLOTS && visible.records() <= Run.MAX_SIZE) {
            planOneRun(visible, textures);
        } else {
            assignRuns(recording, view, visible, textures);
            sortByRun(visible);
        }
    }

    /** Returns the records in the order in which to upload them: those of the first run, then the second's. */
    public Ranges order() {
        return order;
    }

    public int runCount() {
        return runCount;
    }

    public Run run(int index) {
        return runs.get(index);
    }

    private void planOneRun(Ranges visible, TextureUse textures) {
        Run run = run(addRun(visible.start(0), BreakReason.NEXT_PIECE));
        run.grow(visible.records());
        for (int texture = 1; texture <= textures.count(); texture++) {
            run.bind(texture);
        }
        for (int range = 0; range < visible.count(); range++) {
            order.add(visible.start(range), visible.end(range));
        }
    }

    private void assignRuns(Recording recording, Box view, Ranges visible, TextureUse textures) {
        grid.reset(view);
        latestRunOfTexture = atLeast(latestRunOfTexture, textures.count() + 1);
        Arrays.fill(latestRunOfTexture, 0, textures.count() + 1, 0);
        runOfRecord = atLeast(runOfRecord, recording.size());
        addRun(visible.start(0), BreakReason.NEXT_PIECE);
        for (int range = 0; range < visible.count(); range++) {
            for (int record = visible.start(range); record < visible.end(range); record++) {
                int region = recording.regionOf(record);
                runOfRecord[record] = assign(recording, record, textures.base(region), textures.mipmaps(region));
            }
        }
    }

    private int assign(Recording recording, int record, int base, int mipmaps) {
        int index;
        if (reorder) {
            recording.readBounds(record, scratch, bounds);
            index = choose(grid.select(bounds), record, base, mipmaps);
            grid.mark(index);
        } else {
            index = choose(runCount - 1, record, base, mipmaps);
        }
        Run run = run(index);
        run.bind(base);
        run.bind(mipmaps);
        run.grow(1);
        latestRunOfTexture[base] = Math.max(latestRunOfTexture[base], index);
        return index;
    }

    /** Tries three runs, which keeps planning linear: the earliest allowed, the texture's latest, and the last. */
    private int choose(int earliest, int record, int base, int mipmaps) {
        int last = runCount - 1;
        if (!merge) {
            return run(last).size() == 0 ? last : addRun(record, BreakReason.MERGING_OFF);
        }
        if (run(earliest).accepts(base, mipmaps)) {
            return earliest;
        }
        int sharing = latestRunOfTexture[base];
        if (sharing > earliest && run(sharing).accepts(base, mipmaps)) {
            return sharing;
        }
        if (run(last).accepts(base, mipmaps)) {
            return last;
        }
        return addRun(record, run(last).isFull() ? BreakReason.BUFFER_SIZE : BreakReason.TEXTURE_SLOTS);
    }

    /** A counting sort, which is stable, so each run keeps painter's order. */
    private void sortByRun(Ranges visible) {
        int total = 0;
        for (int index = 0; index < runCount; index++) {
            run(index).cursor = total;
            total += run(index).size();
        }
        sorted = atLeast(sorted, total);
        for (int range = 0; range < visible.count(); range++) {
            for (int record = visible.start(range); record < visible.end(range); record++) {
                sorted[run(runOfRecord[record]).cursor++] = record;
            }
        }
        for (int i = 0; i < total; i++) {
            order.add(sorted[i], sorted[i] + 1);
        }
    }

    private int addRun(int record, BreakReason reason) {
        if (runCount == runs.size()) {
            runs.add(new Run());
        }
        run(runCount).start(record, reason);
        return runCount++;
    }

    private static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[length + length / 2];
    }
}
