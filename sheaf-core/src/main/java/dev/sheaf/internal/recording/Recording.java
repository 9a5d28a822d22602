package dev.sheaf.internal.recording;

/** The records of one picture, in painter's order, and their side tables. */
public final class Recording {
    private static final int MAX_PRIMITIVES = 1 << 25;

    private final Words quads = new Words("primitives", Quad.WORDS, MAX_PRIMITIVES);
    private final RegionTable regions = new RegionTable();
    private final StateTable states = new StateTable();
    private final ClipTable clips = new ClipTable();
    private int width;
    private int height;
    private int background;
    private long culled;

    public void reset(int width, int height) {
        this.width = width;
        this.height = height;
        clear(0);
        states.clear();
        clips.reset(width, height);
        culled = 0;
    }

    /** Drops what was drawn. States and clips stay, because the canvas may still be using them. */
    public void clear(int argb) {
        culled += size();
        background = argb;
        quads.clear();
        regions.clear();
    }

    /** Lets go of the images, once a renderer has resolved the regions. Only {@link #reset} makes it usable again. */
    public void releaseImages() {
        regions.clear();
    }

    public void countCulled() {
        culled++;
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

    public int size() {
        return quads.length() / Quad.WORDS;
    }

    public long culled() {
        return culled;
    }

    /** Returns the row of the region table that a record samples. */
    public int regionOf(int record) {
        return quads.array()[record * Quad.WORDS + Quad.SOURCE] & Quad.INDEX_MASK;
    }

    /** Finds the bounds of a record in the picture, with {@code scratch} as working space. */
    public void readBounds(int record, Matrix scratch, Box bounds) {
        int at = record * Quad.WORDS;
        states.readMatrix(quads.array()[at + Quad.STATE] & Quad.INDEX_MASK, scratch);
        bounds.setBounds(
                scratch,
                quads.floatAt(at + Quad.CORNERS),
                quads.floatAt(at + Quad.CORNERS + 1),
                quads.floatAt(at + Quad.CORNERS + 2),
                quads.floatAt(at + Quad.CORNERS + 3),
                quads.floatAt(at + Quad.ANGLE) != 0);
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

    public ClipTable clips() {
        return clips;
    }
}
