package dev.sheaf.internal.recording;

import dev.sheaf.ThreadGuard;
import dev.sheaf.ThreadGuard.Turn;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The records of one picture, in painter's order, and their side tables. */
@SuppressWarnings("try") // a turn is only held
public final class Recording {
    private static final int PRIMITIVE_BITS = 25;

    public static final int MAX_PRIMITIVES = 1 << PRIMITIVE_BITS;

    private static final AtomicLong EPOCHS = new AtomicLong();

    private final ThreadGuard guard = new ThreadGuard("a canvas or its batch");
    private final Words quads = new Words("primitives", Quad.WORDS, MAX_PRIMITIVES);
    private final RegionTable regions = new RegionTable();
    private final DataTable data = new DataTable();
    private final ClipTable clips = new ClipTable(data);
    private final StateTable states = new StateTable(clips);
    private final PassTable passes = new PassTable(quads);
    private final ListDraws lists = new ListDraws();
    private final Occluders occluders = new Occluders();
    private final Occluders largeOccluders = new Occluders();
    private int width;
    private int height;
    private int background;
    private boolean cleared;
    private boolean sealed;
    private long culled;
    private int fallbacks;
    private double backdropReach;
    private @Nullable Deferred deferred;
    private Runnable seal = () -> {};
    private Runnable release = () -> {};

    /** Within an epoch, records are only appended. */
    private long epoch;

    private long picture;
    private boolean hasMeshes;
    private boolean hasScissors;

    // What a program's own call for occlusion found, and the version for which that holds.
    private @Nullable Cuts cuts;
    private long cutsVersion;

    public void reset(int width, int height) {
        this.width = width;
        this.height = height;
        states.clear();
        data.clear();
        clips.reset();
        clear(0);
        cleared = false;
        sealed = false;
        guard.forgetClash();
        culled = 0;
        fallbacks = 0;
        picture = epoch;
    }

    /**
     * Drops what was drawn. States and data stay, because the canvas may still be using them, and so does all else but the
     * picture's sections if a clip refers to a region or a pass.
     */
    public void clear(int argb) {
        background = argb;
        cleared = true;
        edited();
        if (clips.usesRegions()) {
            passes.clearCurrent();
            return;
        }
        if (deferred != null) {
            deferred.discard();
        }
        culled += size() + lists.hidden();
        backdropReach = 0;
        hasMeshes = false;
        hasScissors = false;
        quads.clear();
        regions.clear();
        lists.clear();
        occluders.clear();
        largeOccluders.clear();
        passes.reset(width, height);
    }

    /** Becomes a copy of another recording. */
    public void set(Recording other) {
        other.finish();
        reset(other.width, other.height);
        quads.set(other.quads);
        regions.set(other.regions);
        states.set(other.states);
        data.set(other.data);
        clips.set(other.clips);
        passes.set(other.passes);
        lists.set(other.lists);
        occluders.set(other.occluders);
        largeOccluders.set(other.largeOccluders);
        hasMeshes = other.hasMeshes;
        hasScissors = other.hasScissors;
        background = other.background;
        cleared = other.cleared;
        culled = other.culled;
        fallbacks = other.fallbacks;
        backdropReach = other.backdropReach;
    }

    public void setDeferred(Deferred work) {
        deferred = work;
    }

    /** Completes the records of paths that are still being binned. It has to precede any reading of their bounds. */
    public void finish() {
        if (deferred != null) {
            deferred.finish();
        }
    }

    /** Says how the canvas is to cull all that it is still asked to draw. */
    public void onSeal(Runnable action) {
        seal = action;
    }

    /** Says what else holds on to the images that were drawn. */
    public void onRelease(Runnable action) {
        release = action;
    }

    /** Ends a renderer's frame for the canvas, which a program may have kept. Only {@link #reset} opens it again. */
    public void seal() {
        try (Turn turn = guard.enter()) {
            sealed = true;
            seal.run();
            guard.checkNoClash();
        }
    }

    /** Refuses a call of a canvas whose frame is over. A draw gets here by being culled, so one that shows pays nothing. */
    public void checkOpen() {
        if (sealed) {
            throw new IllegalStateException(
                    "A canvas is good only while the drawing that was given it runs; record in a Batch to draw at other times");
        }
    }

    /** Lets go of the images and the lists, once a renderer has resolved the regions. Only {@link #reset} makes it usable again. */
    public void releaseImages() {
        regions.clear();
        lists.release();
        release.run();
    }

    /** Has to follow any change other than appending. */
    public void edited() {
        epoch = EPOCHS.incrementAndGet();
    }

    /** Returns a number that stands for the records before an index, and never for any other content. */
    public long version(int end) {
        return epoch << (PRIMITIVE_BITS + 1) | end;
    }

    /** Returns a number that no other recording has, nor this one after a reset. */
    public long picture() {
        return picture;
    }

    /** Notes that the latest or the next record leaves nothing of what lies beneath it, in about this many pixels. */
    public void addOccluder(int record, double area) {
        occluders.add(record);
        if (area >= Occluders.LARGE * width * height) {
            largeOccluders.add(record);
        }
        passes.current().occluders++;
        passes.current().opaqueArea += area;
    }

    /** Keeps cuts that were found for the whole picture, until that changes. */
    public void setCuts(Cuts found) {
        cuts = found;
        edited();
        cutsVersion = version(size());
    }

    /** Returns those cuts, if they still hold. */
    public @Nullable Cuts cuts() {
        return cutsVersion == version(size()) ? cuts : null;
    }

    public void addMesh(boolean scissored) {
        hasMeshes = true;
        hasScissors |= scissored;
    }

    public boolean hasMeshes() {
        return hasMeshes;
    }

    public boolean hasScissors() {
        return hasScissors;
    }

    /** Refuses a picture that would lack something: its last layer was not closed, or two threads drew it at once. */
    public void checkComplete() {
        guard.checkNoClash();
        if (passes.current().number() != Pass.ROOT) {
            throw new IllegalStateException("saveLayer() has no matching restore()");
        }
    }

    /** Refuses what has been made of the records, if they no longer have the {@link #version} that they had before. */
    public void checkUnchanged(long version) {
        if (version(size()) != version) {
            throw new IllegalStateException("A batch was changed while it was being rendered; finish it first");
        }
    }

    public void countFallback() {
        fallbacks++;
    }

    public int fallbacks() {
        return fallbacks;
    }

    public void countCulled() {
        countCulled(1);
    }

    public void countCulled(int primitives) {
        checkOpen();
        culled += primitives;
    }

    /** Notes a layer that reads what lies this many pixels away beneath it. */
    public void addBackdropReach(double pixels) {
        backdropReach += pixels;
    }

    /** Returns by how much pieces of the picture must overlap, for each to have all that its layers read. */
    public double backdropReach() {
        return backdropReach;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the straight ARGB colour that lies beneath the records. */
    public int background() {
        return background;
    }

    /** Tells whether the drawing has set that colour, which otherwise is transparent. */
    public boolean isCleared() {
        return cleared;
    }

    public int size() {
        return quads.length() / Quad.WORDS;
    }

    public long culled() {
        return culled;
    }

    public ThreadGuard guard() {
        return guard;
    }

    public Words quads() {
        return quads;
    }

    public RegionTable regions() {
        return regions;
    }

    public StateTable states() {
        return states;
    }

    public DataTable data() {
        return data;
    }

    public ClipTable clips() {
        return clips;
    }

    public ListDraws lists() {
        return lists;
    }

    public Occluders occluders() {
        return occluders;
    }

    /** Returns those of the occluders that cover a good part of the picture. */
    public Occluders largeOccluders() {
        return largeOccluders;
    }

    public PassTable passes() {
        return passes;
    }
}
