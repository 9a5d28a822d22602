package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives small passes plots in shared surfaces, so that a hundred layers are one draw call, and each step of their blurs one more.
 * A surface is known by its pass's number, and the atlases follow those.
 *
 * <p>Passes are packed in the order of the recording, and when one atlas is full all are closed. So the atlases that a stretch of
 * the picture needs serve no other, and only a few textures are in use at a time.
 */
public final class Atlases {
    /** Fewer passes than this cost too little to compile more shaders for. */
    public static final int MIN_PASSES = 16;

    private static final int MAX_SIDE = 1024;

    /** A draw call may sample eight while a few more are drawn. With this many in the memory budget, those take about a third of it. */
    private static final int IN_BUDGET = 32;

    /** With any pieces, that is still few enough for a compositor to take in one go. */
    private static final int MAX_QUADS = 1 << 16;

    /** A filter gives the texel past a plot no weight, but that would not stop a neighbour's infinity. */
    private static final int GUTTER = 1;

    // For each pass: its surface; the corner of its plot; and the next pass of its atlas.
    private static final int SURFACE = 0;
    private static final int LEFT = 1;
    private static final int TOP = 2;
    private static final int NEXT = 3;
    private static final int WORDS = 4;

    /** Plots stand side by side on shelves, of which the last is being filled. */
    private static final class Atlas {
        int number;
        int features;
        int firstPass;
        int lastPass;
        int quads;
        int width;
        int height;
        int shelfTop;
        int shelfEnd;
    }

    private final LongSupplier budget;
    private final boolean shared;
    private final AtlasSurvey survey;
    private final Words plots = new Words("layers", WORDS, 1 << 28);
    private final List<Atlas> atlases = new ArrayList<>();
    private final @Nullable Atlas[] openOfClass = new Atlas[AtlasSurvey.CLASSES];
    private final Box needed = new Box();
    private int side;
    private int passes;
    private int count;

    /** Makes those of a typical GPU. */
    public Atlases() {
        this(() -> Long.MAX_VALUE, Words.MAX_BINDING_BYTES, true, true);
    }

    /**
     * Makes those of a device.
     *
     * @param budget gives its bytes for images and surfaces
     * @param storageRange the most bytes that its shaders can see in one buffer
     * @param shared whether an atlas takes more than one pass
     * @param exact whether a pass has to look the same to the last bit wherever its plot is
     */
    public Atlases(LongSupplier budget, long storageRange, boolean shared, boolean exact) {
        this.budget = budget;
        this.shared = shared;
        this.survey = new AtlasSurvey(exact, storageRange);
    }

    /** Returns the number of surfaces, those of passes included. */
    public int surfaces() {
        return passes + count;
    }

    public boolean isAtlas(int surface) {
        return surface >= passes;
    }

    /** Returns the surface that a pass is drawn on. */
    public int surfaceOf(int pass) {
        return count == 0 ? pass : plots.array()[pass * WORDS + SURFACE];
    }

    /** Returns where a pass's pixels start in that surface. */
    public int left(int pass) {
        return count == 0 ? 0 : plots.array()[pass * WORDS + LEFT];
    }

    public int top(int pass) {
        return count == 0 ? 0 : plots.array()[pass * WORDS + TOP];
    }

    /** Finds the pixels of a surface that a view needs. An atlas's sides are powers of two, so that dividing by them is exact. */
    public void readPixels(Recording recording, Box view, int surface, Box pixels) {
        if (isAtlas(surface)) {
            Atlas atlas = atlases.get(surface - passes);
            pixels.set(0, 0, Integer.highestOneBit(2 * atlas.width - 1), Integer.highestOneBit(2 * atlas.height - 1));
        } else {
            recording.passes().get(surface).readNeeded(view, pixels);
        }
    }

    /** Returns the passes that are drawn on a surface. It allocates, so it is for inspections. */
    public IntStream passesOn(int surface) {
        return isAtlas(surface)
                ? IntStream.iterate(firstPass(surface), pass -> pass != Pass.NONE, this::nextPass)
                : IntStream.of(surface);
    }

    int features(int atlas) {
        return atlases.get(atlas - passes).features;
    }

    int firstPass(int atlas) {
        return atlases.get(atlas - passes).firstPass;
    }

    /** Returns the next pass of a pass's atlas, or {@link Pass#NONE}. */
    int nextPass(int pass) {
        return plots.array()[pass * WORDS + NEXT];
    }

    void pack(Recording recording, Box view, ViewCull visible) {
        passes = recording.passes().count();
        count = 0;
        if (passes <= MIN_PASSES) {
            return;
        }
        recording.finish();
        side = Integer.highestOneBit((int) Math.min(MAX_SIDE, Math.sqrt(budget.getAsLong() / (4.0 * IN_BUDGET))));
        if (survey.take(recording, side - GUTTER) < MIN_PASSES) {
            return;
        }
        plots.clear();
        plots.addRows(passes);
        for (int pass = 0; pass < passes; pass++) {
            setPlot(pass, pass, 0, 0);
        }
        Arrays.fill(openOfClass, null);
        for (int region = visible.nextRegion(0); region >= 0; region = visible.nextRegion(region + 1)) {
            int pass = recording.regions().pass(region);
            if (pass != Pass.NONE && survey.classOf(pass) != AtlasSurvey.UNFIT && surfaceOf(pass) == pass) {
                recording.passes().get(pass).readNeeded(view, needed);
                place(pass, (int) needed.width() + GUTTER, (int) needed.height() + GUTTER);
            }
        }
    }

    private void place(int pass, int width, int height) {
        Atlas atlas = openOfClass[survey.classOf(pass)];
        if (atlas != null && !(shared && makeRoom(atlas, width, height, survey.quads(pass)))) {
            Arrays.fill(openOfClass, null);
            atlas = null;
        }
        if (atlas == null) {
            atlas = open(pass);
        } else {
            plots.array()[atlas.lastPass * WORDS + NEXT] = pass;
        }
        setPlot(pass, atlas.number, atlas.shelfEnd, atlas.shelfTop);
        atlas.lastPass = pass;
        atlas.quads += survey.quads(pass);
        atlas.shelfEnd += width;
        atlas.width = Math.max(atlas.width, atlas.shelfEnd);
        atlas.height = Math.max(atlas.height, atlas.shelfTop + height);
    }

    /** Starts a new shelf if need be, and tells whether a plot then fits. */
    private boolean makeRoom(Atlas atlas, int width, int height, int quads) {
        if (atlas.shelfEnd + width > side) {
            atlas.shelfTop = atlas.height;
            atlas.shelfEnd = 0;
        }
        return atlas.shelfTop + height <= side && atlas.quads + quads <= MAX_QUADS;
    }

    private Atlas open(int firstPass) {
        if (count == atlases.size()) {
            atlases.add(new Atlas());
        }
        Atlas atlas = atlases.get(count);
        atlas.number = passes + count++;
        atlas.features = survey.features(survey.classOf(firstPass));
        atlas.firstPass = firstPass;
        atlas.quads = 0;
        atlas.width = 0;
        atlas.height = 0;
        atlas.shelfTop = 0;
        atlas.shelfEnd = 0;
        openOfClass[survey.classOf(firstPass)] = atlas;
        return atlas;
    }

    private void setPlot(int pass, int surface, int left, int top) {
        int[] words = plots.array();
        words[pass * WORDS + SURFACE] = surface;
        words[pass * WORDS + LEFT] = left;
        words[pass * WORDS + TOP] = top;
        words[pass * WORDS + NEXT] = Pass.NONE;
    }
}
