package dev.sheaf.internal.recording;

import dev.sheaf.Stencil;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The clips that states refer to, as {@link ClipRows}. A clip never changes once added, and links to its ancestors.
 *
 * <p>Rectangles along the axes fold into one box, however many there are. Any other shape joins a chain that the fragment
 * shader walks. {@link HardClip}s have a chain of their own, which the shader follows only as far as the stencil has not
 * taken it. So the planner is free to choose either way for them, and changes no row to do so.
 */
public final class ClipTable {
    /** The row that clips nothing. It also ends a chain. */
    public static final int NONE = 0;

    /** The most images in a chain. Two let sibling images share the one that stands in for all their ancestors. */
    public static final int MAX_IMAGES = 2;

    /** The rows of a clip that adds no shape. */
    public static final int HEADER_ROWS = ClipRows.SHAPE;

    /** The most shapes in a chain. Past them a pass that draws the chain once is cheaper than walking it. */
    private static final int MAX_SHAPES = 16;

    /** A side this near to a pixel's edge is taken to lie on it. */
    private static final double WHOLE = 1.0 / 1024;

    // The columns of the row of chains.
    private static final int SHAPES = 0;
    private static final int HARD_SHAPES = 1;
    private static final int SMOOTH = 2;
    private static final int HARD_NUMBER = 3;

    // The columns of the notes.
    private static final int FEATURES = 0;
    private static final int STENCIL = 1;
    private static final int LENGTH = 2;
    private static final int LAST_IMAGE = 3;

    private final DataTable data;
    private final List<HardClip> hard = new ArrayList<>();
    private int hardCount;

    /** The roles that clips name in their notes, each once. The first is none. */
    private final List<Stencil> roles = new ArrayList<>();

    private boolean usesRegions;

    // The header that is being written.
    private final Box box = new Box();
    private final Box inner = new Box();
    private final int[] chains = new int[DataTable.WORDS];
    private final int[] notes = new int[DataTable.WORDS];

    private final Box scratch = new Box();

    ClipTable(DataTable data) {
        this.data = data;
    }

    /** Returns the intersection of a clip, of which some pixels can show, and a box. */
    public int narrow(int parent, Box visible, Box sides) {
        scratch.set(
                nearlyWhole(sides.left), nearlyWhole(sides.top), nearlyWhole(sides.right), nearlyWhole(sides.bottom));
        if (scratch.contains(visible)) {
            return parent;
        }
        load(parent);
        box.intersect(visible);
        box.intersect(scratch);
        scratch.set(box);
        scratch.roundIn();
        if (!scratch.contains(box)) {
            chains[SMOOTH] = 1;
            notes[FEATURES] |= Features.CLIP_SHAPES;
        }
        inner.intersect(scratch);
        notes[FEATURES] |= Features.CLIP_BOXES;
        return store();
    }

    /** Tells whether a shape can join a clip as it is. If not, it can join the {@linkplain #withFlatChain flat} one. */
    public boolean hasRoom(int clip, ClipShape shape) {
        int lastImage = note(clip, LAST_IMAGE);
        boolean imagesFull = lastImage != NONE && nextImage(lastImage) != NONE;
        return suitsStencil(clip, shape)
                || (note(clip, LENGTH) < MAX_SHAPES && !(shape.kind == ClipRows.IMAGE && imagesFull));
    }

    /** Returns a clip, of which some pixels can show, narrowed by a shape. */
    public int add(int parent, Box visible, ClipShape shape) {
        int clip = data.rows().rows();
        boolean stencilled = suitsStencil(parent, shape);
        boolean expendable = stencilled && shape.mode.isExpendable();
        load(parent);
        box.intersect(visible);
        scratch.set(shape.bounds);
        scratch.snap();
        if (shape.mode.isDifference()) {
            inner.intersect(visible);
            inner.keepBeside(scratch);
            scratch.set(visible);
        } else {
            inner.intersect(shape.inner);
            scratch.intersect(visible);
        }
        if (!expendable) {
            // A clip that may be left out must not have hidden anything by then.
            box.intersect(scratch);
        }
        int next = stencilled ? linkHard(clip, shape) : link(clip, shape);
        chains[SMOOTH] |= shape.mode.isHard() ? 0 : 1;
        notes[FEATURES] |= Features.CLIP_BOXES | Features.CLIP_SHAPES;
        notes[FEATURES] |= shape.kind == ClipRows.UNEVEN_BOX ? Features.UNEVEN : Features.NONE;
        notes[FEATURES] |= shape.kind >= ClipRows.IMAGE ? Features.CLIP_MASKS : Features.NONE;
        store();
        shape.addTo(data, next, expendable);
        data.addInts(NONE, parent, 0, 0);
        return clip;
    }

    /** Returns a clip whose draws have another role. */
    public int withStencil(int clip, Stencil stencil) {
        if (stencil(clip).equals(stencil)) {
            return clip;
        }
        if (!roles.contains(stencil)) {
            roles.add(stencil);
        }
        load(clip);
        notes[STENCIL] = roles.indexOf(stencil);
        return store();
    }

    /** Returns a clip that has only another's chain of shapes, and every whole pixel that the chain can keep. */
    public int chainAlone(int clip) {
        load(chain(clip, SHAPES));
        box.roundOut();
        chains[HARD_SHAPES] = NONE;
        chains[HARD_NUMBER] = HardClip.NONE;
        notes[STENCIL] = roles.indexOf(Stencil.NONE);
        return store();
    }

    public boolean hasFlatChain(int clip) {
        return flatChain(clip) != NONE;
    }

    /** Notes the surface on which a clip's chain of shapes has been drawn. */
    public void setFlatChain(int clip, ClipShape surface) {
        int kin = chain(clip, SHAPES) + ClipRows.KIN;
        data.setInts(kin, add(NONE, surface.bounds, surface), data.intAt(kin, 1), 0, 0);
    }

    /** Returns a clip that has that surface in place of its chain of shapes. */
    public int withFlatChain(int clip) {
        load(clip);
        chains[SHAPES] = flatChain(clip);
        notes[FEATURES] |= Features.CLIP_MASKS | Features.SURFACES;
        notes[LENGTH] = 1;
        notes[LAST_IMAGE] = flatChain(clip);
        return store();
    }

    /** Finds the whole pixels that a clip may keep. */
    public void readPixels(int clip, Box pixels) {
        data.readBox(clip, pixels);
        if (pixels.isEmpty()) {
            pixels.set(0, 0, 0, 0);
        } else if (isSmooth(clip)) {
            pixels.roundOut();
        }
    }

    /** Finds pixels that a clip keeps wholly. */
    public void readInner(int clip, Box pixels) {
        data.readBox(clip + ClipRows.INNER, pixels);
    }

    /** Tells whether a clip may keep part of a pixel. */
    public boolean isSmooth(int clip) {
        return chain(clip, SMOOTH) != 0;
    }

    /** Tells whether a clip is no more than a box of whole pixels. */
    public boolean isBox(int clip) {
        return (features(clip) & ~Features.CLIP_BOXES) == Features.NONE
                && stencil(clip).equals(Stencil.NONE);
    }

    /** Returns the {@link Features} that draws under a clip need. */
    public int features(int clip) {
        return note(clip, FEATURES);
    }

    /** Returns the role that a program gave to the draws under a clip. */
    public Stencil stencil(int clip) {
        return roles.get(note(clip, STENCIL));
    }

    /** Returns the number of the innermost hard clip that a clip includes. */
    public int hardNumber(int clip) {
        return chain(clip, HARD_NUMBER);
    }

    public int hardCount() {
        return hardCount;
    }

    public HardClip hard(int number) {
        return hard.get(number);
    }

    /** Tells whether any clip is a hard one, or has a role. */
    public boolean usesStencil() {
        return hasRoles() || hardCount > 0;
    }

    public boolean hasRoles() {
        return roles.size() > 1;
    }

    /** Returns the region of the outermost image in a clip's chain, or -1 if that has none. */
    public int outermostRegion(int clip) {
        int region = -1;
        for (int image = note(clip, LAST_IMAGE); image != NONE; image = nextImage(image)) {
            region = regionOf(image);
        }
        return region;
    }

    /** Tells whether any clip samples an image or a surface. */
    boolean usesRegions() {
        return usesRegions;
    }

    /** Lists the regions that a clip samples, from an index of the array onward, and returns the index after them. */
    int readRegions(int clip, int[] regions, int from) {
        int end = from;
        for (int image = note(clip, LAST_IMAGE); image != NONE; image = nextImage(image)) {
            regions[end++] = regionOf(image);
        }
        return end;
    }

    /** Starts an empty data table with the clip that clips nothing. */
    void reset() {
        hardCount = 0;
        roles.clear();
        roles.add(Stencil.NONE);
        usesRegions = false;
        box.setEverywhere();
        inner.setEverywhere();
        Arrays.fill(chains, NONE);
        Arrays.fill(notes, 0);
        chains[HARD_NUMBER] = HardClip.NONE;
        store();
    }

    /** Takes what a copy of another's data table lacks. */
    void set(ClipTable other) {
        while (hardCount < other.hardCount) {
            HardClip original = other.hard(hardCount);
            nextHard().set(original);
        }
        roles.clear();
        roles.addAll(other.roles);
        usesRegions = other.usesRegions;
    }

    /** The stencil cannot count past its depth, so deeper clips are shapes like any other. */
    private boolean suitsStencil(int parent, ClipShape shape) {
        return shape.kind == ClipRows.CELLS && shape.mode.isHard() && depthOf(hardNumber(parent)) < Stencil.MAX_DEPTH;
    }

    private int depthOf(int number) {
        return number == HardClip.NONE ? 0 : hard(number).depth;
    }

    /** Puts a shape at the head of the header's chain, and returns the one that was there. */
    private int link(int clip, ClipShape shape) {
        int next = chains[SHAPES];
        chains[SHAPES] = clip;
        notes[LENGTH]++;
        if (shape.kind == ClipRows.IMAGE) {
            shape.second = notes[LAST_IMAGE];
            notes[LAST_IMAGE] = clip;
            usesRegions = true;
        }
        return next;
    }

    /** Does the same for a hard clip, whose pixels are in {@link #scratch}. */
    private int linkHard(int clip, ClipShape shape) {
        HardClip entry = nextHard();
        entry.pixels.set(scratch);
        entry.row = clip;
        entry.parent = chains[HARD_NUMBER];
        entry.depth = depthOf(entry.parent) + 1;
        entry.expendable = shape.mode.isExpendable();
        entry.name = shape.name;
        int next = chains[HARD_SHAPES];
        chains[HARD_SHAPES] = clip;
        chains[HARD_NUMBER] = hardCount - 1;
        return next;
    }

    private HardClip nextHard() {
        if (hardCount == hard.size()) {
            hard.add(new HardClip());
        }
        return hard.get(hardCount++);
    }

    private void load(int clip) {
        data.readBox(clip, box);
        readInner(clip, inner);
        for (int column = 0; column < DataTable.WORDS; column++) {
            chains[column] = chain(clip, column);
            notes[column] = note(clip, column);
        }
    }

    private int store() {
        int clip = data.addBox(box);
        data.addBox(inner);
        data.add(chains, chains.length);
        data.add(notes, notes.length);
        return clip;
    }

    private int flatChain(int clip) {
        return data.intAt(chain(clip, SHAPES) + ClipRows.KIN, 0);
    }

    private int regionOf(int image) {
        return data.intAt(image + ClipRows.SHAPE, 2);
    }

    private int nextImage(int image) {
        return data.intAt(image + ClipRows.SHAPE, 3);
    }

    private int chain(int clip, int column) {
        return data.intAt(clip + ClipRows.CHAINS, column);
    }

    private int note(int clip, int column) {
        return data.intAt(clip + ClipRows.NOTES, column);
    }

    private static double nearlyWhole(double side) {
        return Math.abs(side - Math.rint(side)) < WHOLE ? Math.rint(side) : side;
    }
}
