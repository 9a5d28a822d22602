package dev.sheaf.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.sheaf.BreakReason;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Groups the items of each surface into as few draw calls as it can without changing the picture.
 *
 * <p>Only a pipeline, the stencil, a scissor, the sampler slots, the size of a buffer and a draw that reads its target can
 * end a run. Each item joins a run that can take it, and that may be an earlier run if the {@link OrderGrid} proves that
 * the item overlaps nothing in between. That holds for masks too, since the stencil has a value for each pixel. Nobody's
 * bounds are needed until there is a second run.
 */
public final class Merger {
    /** How many of the latest runs are tried for an item. A limit keeps planning linear. */
    private static final int LOOK_BACK = 8;

    private static final int ITEM_WORDS = 3;
    private static final int NEXT = 2;

    private final boolean merge;
    private final boolean reorder;

    private final List<Run> runs = new ArrayList<>();
    private int runCount;
    private int[] firstRunOfSurface = new int[2];
    private final Ranges order = new Ranges();

    /** Records that follow one another in a run: their start, their end, and where the run's next ones are. */
    private final Words items = new Words("items", ITEM_WORDS, 4 * Recording.MAX_PRIMITIVES);

    private final OrderGrid grid = new OrderGrid();
    private final RecordReader reader = new RecordReader();
    private final Box needed = new Box();
    private int[] latestRunOfImage = new int[0];

    // What is being planned.
    private TextureUse textures = new TextureUse();
    private Item item = new Item();
    private int surface;
    private int placed;
    private boolean gridInUse;
    private int lastStencilled;
    private int lastKept;

    Merger(boolean merge, boolean reorder) {
        this.merge = merge;
        this.reorder = merge && reorder;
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

    /** Returns the first run of a surface, which is also the one after the last run of the surface before. */
    int firstRun(int ofSurface) {
        return firstRunOfSurface[ofSurface];
    }

    /** Returns how many quads the plan has so far. */
    int placed() {
        return placed;
    }

    void start(TextureUse newTextures) {
        textures = newTextures;
        runCount = 0;
        surface = Pass.NONE;
        placed = 0;
        items.clear();
        firstRunOfSurface = atLeast(firstRunOfSurface, textures.atlases().surfaces() + 1);
        latestRunOfImage = atLeast(latestRunOfImage, textures.images());
        Arrays.fill(latestRunOfImage, 0, textures.images(), 0);
    }

    /** Starts the next surface, of which these pixels are needed. */
    void startSurface(Box pixels) {
        firstRunOfSurface[++surface] = runCount;
        needed.set(pixels);
        gridInUse = false;
        stencilClips(ClipTable.NONE, Integer.MAX_VALUE);
    }

    /** Gives the runs of this surface their {@link Run#lastStencilled()} and {@link Run#lastKept()}. */
    void stencilClips(int stencilledRow, int keptRow) {
        lastStencilled = stencilledRow;
        lastKept = keptRow;
    }

    void place(Item next, Recording recording) {
        item = next;
        int first = firstRunOfSurface[surface];
        int last = runCount - 1;
        boolean reads = item.readsTarget();
        int index;
        if (last < first) {
            index = addRun(BreakReason.LAYER);
        } else if (!merge) {
            index = addRun(BreakReason.MERGING_OFF);
        } else if (textures.atlases().isAtlas(surface)) {
            // Its plots are listed in the order of its records.
            index = choose(last);
        } else if (!reorder || (last == first && !reads && run(last).refuse(item) == null)) {
            index = choose(reads ? runCount : last);
        } else {
            if (!gridInUse) {
                grid.reset(needed, first);
                gridInUse = true;
            }
            if (!item.boundsKnown) {
                reader.readBounds(recording, item.source, item.bounds);
                item.bounds.intersect(item.scissor);
            }
            index = choose(grid.select(item.bounds) + (reads ? 1 : 0));
            grid.mark(index);
        }
        append(index);
    }

    void finish() {
        firstRunOfSurface[surface + 1] = runCount;
        listOrder();
    }

    /** Tries the earliest run allowed, the latest that has the item's image, and the last few; or else adds one. */
    private int choose(int earliest) {
        if (earliest == runCount) {
            return addRun(item.section.code() == null ? BreakReason.BACKDROP : BreakReason.GPU_CODE);
        }
        if (run(earliest).refuse(item) == null) {
            return earliest;
        }
        int image = firstImage();
        if (image >= 0
                && latestRunOfImage[image] > earliest
                && run(latestRunOfImage[image]).refuse(item) == null) {
            return latestRunOfImage[image];
        }
        for (int index = Math.max(earliest + 1, runCount - LOOK_BACK); index < runCount; index++) {
            if (run(index).refuse(item) == null) {
                return index;
            }
        }
        return addRun(requireNonNull(run(runCount - 1).refuse(item)));
    }

    /** Returns which image the item's first texture is, or a negative number if it has none or that is a surface. */
    private int firstImage() {
        return item.textureCount == 0 ? -1 : textures.imageIndex(item.textures[0]);
    }

    private void append(int index) {
        Run run = run(index);
        if (run.size() > 0 && items.array()[run.lastItem + 1] == item.start) {
            items.array()[run.lastItem + 1] = item.end;
        } else {
            int at = items.addRow();
            items.array()[at] = item.start;
            items.array()[at + 1] = item.end;
            if (run.size() == 0) {
                run.firstItem = at;
            } else {
                items.array()[run.lastItem + NEXT] = at;
            }
            run.lastItem = at;
        }
        run.add(item);
        placed += item.size;
        int image = firstImage();
        if (image >= 0) {
            latestRunOfImage[image] = Math.max(latestRunOfImage[image], index);
        }
    }

    private void listOrder() {
        order.clear();
        int[] words = items.array();
        for (int index = 0; index < runCount; index++) {
            Run run = run(index);
            run.firstRange = order.count();
            order.add(words[run.firstItem], words[run.firstItem + 1]);
            for (int at = run.firstItem; at != run.lastItem; ) {
                at = words[at + NEXT];
                order.add(words[at], words[at + 1]);
            }
            run.endRange = order.count();
        }
    }

    private int addRun(BreakReason reason) {
        if (runCount == runs.size()) {
            runs.add(new Run());
        }
        run(runCount).start(surface, item, reason);
        run(runCount).lastStencilled = lastStencilled;
        run(runCount).lastKept = lastKept;
        return runCount++;
    }

    private static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[length + length / 2];
    }
}
