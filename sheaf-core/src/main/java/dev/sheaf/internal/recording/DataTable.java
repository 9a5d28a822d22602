package dev.sheaf.internal.recording;

/**
 * Everything that does not fit in a record: clips, paints, the outlines of shapes and paths, and the vertices of meshes.
 * It is one table of 16-byte rows, since a device may give a shader only four buffers.
 */
public final class DataTable {
    public static final int WORDS = 4;
    public static final int ROW_BYTES = WORDS * Integer.BYTES;

    private final Words rows = new Words("rows of 16 bytes for its clips, paints, paths and meshes", WORDS);

    private final Holes holes = new Holes();

    private final SharedPayloads shared = new SharedPayloads();

    /** Returns the rows that this many words take. */
    public static int rowsFor(int words) {
        return (words + WORDS - 1) / WORDS;
    }

    /** Adds rows for the caller to fill, and returns the first. */
    public int reserve(int count) {
        return rows.addRows(count) / WORDS;
    }

    /** Adds a row of whole numbers, and returns it. */
    public int addInts(int x, int y, int z, int w) {
        int row = reserve(1);
        setInts(row, x, y, z, w);
        return row;
    }

    /** Adds a row of floats, and returns it. */
    public int addFloats(double x, double y, double z, double w) {
        return addInts(Words.bits(x), Words.bits(y), Words.bits(z), Words.bits(w));
    }

    /** Adds words, from the start of a row, and returns that row. */
    public int add(int[] words, int length) {
        return add(words, 0, length);
    }

    /** Does so from an index of the array on. */
    public int add(int[] words, int from, int length) {
        int row = reserve(rowsFor(length));
        System.arraycopy(words, from, rows.array(), row * WORDS, length);
        return row;
    }

    /** Adds a payload, or leaves a {@linkplain Holes hole} for it, and returns its first row. */
    public int add(Payload payload) {
        return add(payload, payload.length());
    }

    /** Returns the first row of a payload, which is added unless it is known to be here. */
    public int share(Payload payload) {
        int length = payload.length();
        int row = shared.find(payload, length);
        if (row == SharedPayloads.ABSENT) {
            row = add(payload, length);
            shared.put(payload, length, row);
        }
        return row;
    }

    public void setInts(int row, int x, int y, int z, int w) {
        int[] words = rows.array();
        words[row * WORDS] = x;
        words[row * WORDS + 1] = y;
        words[row * WORDS + 2] = z;
        words[row * WORDS + 3] = w;
    }

    public int intAt(int row, int column) {
        return rows.array()[row * WORDS + column];
    }

    public float floatAt(int row, int column) {
        return rows.floatAt(row * WORDS + column);
    }

    public int addBox(Box box) {
        return addFloats(box.left, box.top, box.right, box.bottom);
    }

    public void setBox(int row, Box box) {
        setInts(row, Words.bits(box.left), Words.bits(box.top), Words.bits(box.right), Words.bits(box.bottom));
    }

    public void readBox(int row, Box box) {
        box.set(floatAt(row, 0), floatAt(row, 1), floatAt(row, 2), floatAt(row, 3));
    }

    public Words rows() {
        return rows;
    }

    /** Tells whether it has outgrown what can stay on the GPU. */
    public boolean isLarge() {
        return rows.length() > Holes.MAX_WORDS;
    }

    public Holes holes() {
        return holes;
    }

    /** Writes the payloads in their holes, for a reader on the CPU. Any number of threads may do so, as all write the same. */
    public void fillHoles() {
        for (int hole = 0; hole < holes.count(); hole++) {
            System.arraycopy(holes.payload(hole).words, 0, rows.array(), holes.row(hole) * WORDS, holes.length(hole));
        }
    }

    void set(DataTable other) {
        rows.set(other.rows);
        holes.set(other.holes);
    }

    public void clear() {
        holes.clear();
        rows.clear();
        shared.clear();
    }

    private int add(Payload payload, int length) {
        if (!holes.suits(length)) {
            return add(payload.words, length);
        }
        int row = reserve(rowsFor(length));
        holes.add(row, payload, length);
        return row;
    }
}
