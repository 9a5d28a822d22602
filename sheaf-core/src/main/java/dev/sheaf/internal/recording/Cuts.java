package dev.sheaf.internal.recording;

/**
 * What occlusion takes from a recording. A cut is a range of one section's records, which is drawn only within some pieces,
 * or with none not at all. Each pass's cuts are listed from its last record to its first, as they are found.
 */
public final class Cuts {
    private static final int WORDS = 4;
    private static final int END = 1;
    private static final int END_PIECE = 2;
    private static final int SCISSORED = 3;

    private final Words cuts = new Words("cuts", WORDS, Recording.MAX_PRIMITIVES);
    private final Words pieces = new Words("pieces", 4);
    private final Words firstOfPass = new Words("passes", 1);
    private int draws;

    /** The cuts before this one are of other sections, and cannot grow. */
    private int firstOfSection;

    public void clear() {
        cuts.clear();
        pieces.clear();
        firstOfPass.clear();
        draws = 0;
    }

    /** Starts the cuts of the next pass. */
    public void startPass() {
        int at = firstOfPass.addRow();
        firstOfPass.array()[at] = cuts.rows();
    }

    public void startSection() {
        firstOfSection = cuts.rows();
    }

    /** Drops records, which make this many draws. */
    public void drop(int start, int end, int dropped) {
        int last = cuts.rows() - 1;
        if (last >= firstOfSection && start(last) == end && endPiece(last) == firstPiece(last)) {
            cuts.array()[last * WORDS] = start;
        } else {
            add(start, end, false);
        }
        draws += dropped;
    }

    /** Adds a piece for the next call of {@link #narrow}. */
    public void addPiece(int left, int top, int right, int bottom) {
        int at = pieces.addRow();
        pieces.array()[at] = left;
        pieces.array()[at + 1] = top;
        pieces.array()[at + 2] = right;
        pieces.array()[at + 3] = bottom;
    }

    /** Limits one draw to the pieces just added, by the GPU's scissor or else by its vertices. */
    public void narrow(int start, int end, boolean scissored) {
        add(start, end, scissored);
        draws++;
    }

    /** Returns how many draws are narrowed or dropped. */
    public int draws() {
        return draws;
    }

    public int pieces() {
        return pieces.rows();
    }

    /** Returns the first cut of a pass, which is also the one after the last cut of the pass before. */
    public int first(int pass) {
        return pass < firstOfPass.rows() ? firstOfPass.array()[pass] : cuts.rows();
    }

    public int start(int cut) {
        return cuts.array()[cut * WORDS];
    }

    public int end(int cut) {
        return cuts.array()[cut * WORDS + END];
    }

    public int firstPiece(int cut) {
        return cut == 0 ? 0 : endPiece(cut - 1);
    }

    public int endPiece(int cut) {
        return cuts.array()[cut * WORDS + END_PIECE];
    }

    public boolean isScissored(int cut) {
        return cuts.array()[cut * WORDS + SCISSORED] != 0;
    }

    public void readPiece(int piece, Box pixels) {
        int[] sides = pieces.array();
        pixels.set(sides[4 * piece], sides[4 * piece + 1], sides[4 * piece + 2], sides[4 * piece + 3]);
    }

    private void add(int start, int end, boolean scissored) {
        int at = cuts.addRow();
        cuts.array()[at] = start;
        cuts.array()[at + END] = end;
        cuts.array()[at + END_PIECE] = pieces.rows();
        cuts.array()[at + SCISSORED] = scissored ? 1 : 0;
    }
}
