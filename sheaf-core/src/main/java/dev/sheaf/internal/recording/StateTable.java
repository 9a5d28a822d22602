package dev.sheaf.internal.recording;

/** The transforms, clips and paints that records refer to. A row is six floats of a matrix, a clip, and a paint. */
public final class StateTable {
    public static final int WORDS = 8;
    public static final int BYTES = WORDS * Integer.BYTES;
    public static final int CLIP = 6;

    private static final int PAINT = 7;

    private final Words rows = new Words("transforms", WORDS);
    private final ClipTable clips;
    private int clipFeatures;

    StateTable(ClipTable clips) {
        this.clips = clips;
    }

    /** Adds a state with the linear part of a matrix and this translation, and returns its index. */
    public int add(Matrix matrix, double tx, double ty, int clip, int paint) {
        // Code that saves and restores around each draw comes back to the same state again and again.
        if (endsWith(matrix, tx, ty, clip, paint)) {
            return rows.rows() - 1;
        }
        int at = rows.addRow();
        int[] words = rows.array();
        words[at] = Words.bits(matrix.a);
        words[at + 1] = Words.bits(matrix.b);
        words[at + 2] = Words.bits(matrix.c);
        words[at + 3] = Words.bits(matrix.d);
        words[at + 4] = Words.bits(tx);
        words[at + 5] = Words.bits(ty);
        words[at + CLIP] = clip;
        words[at + PAINT] = paint;
        if (clip != ClipTable.NONE) {
            clipFeatures |= clips.features(clip);
        }

        return at / WORDS;
    }

    private boolean endsWith(Matrix matrix, double tx, double ty, int clip, int paint) {
        int at = rows.length() - WORDS;
        int[] words = rows.array();
        return at >= 0
                && words[at + 4] == Words.bits(tx)
                && words[at + 5] == Words.bits(ty)
                && words[at + CLIP] == clip
                && words[at + PAINT] == paint
                && words[at] == Words.bits(matrix.a)
                && words[at + 1] == Words.bits(matrix.b)
                && words[at + 2] == Words.bits(matrix.c)
                && words[at + 3] == Words.bits(matrix.d);
    }

    public void readMatrix(int state, Matrix matrix) {
        int at = state * WORDS;
        matrix.set(
                rows.floatAt(at),
                rows.floatAt(at + 1),
                rows.floatAt(at + 2),
                rows.floatAt(at + 3),
                rows.floatAt(at + 4),
                rows.floatAt(at + 5));
    }

    public int clip(int state) {
        return rows.array()[state * WORDS + CLIP];
    }

    public int paint(int state) {
        return rows.array()[state * WORDS + PAINT];
    }

    /** Returns the {@link Features} that the clips of all the states need between them. */
    public int clipFeatures() {
        return clipFeatures;
    }

    public Words rows() {
        return rows;
    }

    void set(StateTable other) {
        rows.set(other.rows);
        clipFeatures = other.clipFeatures;
    }

    void clear() {
        rows.clear();
        clipFeatures = Features.NONE;
    }
}
