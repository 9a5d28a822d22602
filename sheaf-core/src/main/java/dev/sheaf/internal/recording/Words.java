package dev.sheaf.internal.recording;

import java.util.Arrays;

/** A growing table of rows of 32-bit words, packed as a shader reads them. Clearing it keeps the memory. */
public final class Words {
    /** The most bytes that every supported device lets a shader see in one buffer. */
    public static final int MAX_BINDING_BYTES = 1 << 27;

    private final String rowName;
    private final int rowWords;
    private final int maxRows;
    private int[] words;
    private int length;

    /** Makes a table that has to fit in one buffer binding. */
    public Words(String rowName, int rowWords) {
        this(rowName, rowWords, MAX_BINDING_BYTES / Integer.BYTES / rowWords);
    }

    public Words(String rowName, int rowWords, int maxRows) {
        this.rowName = rowName;
        this.rowWords = rowWords;
        this.maxRows = maxRows;
        this.words = new int[16 * rowWords];
    }

    /** Adds a row for the caller to fill, and returns where it starts in {@link #array()}. */
    public int addRow() {
        makeRoom();
        return take(rowWords);
    }

    /** Adds rows for the caller to fill, and returns where they start in {@link #array()}. */
    public int addRows(int count) {
        reserve(count);
        return take(count * rowWords);
    }

    /** Adds rows of another table of its kind, and returns where they start in {@link #array()}. */
    public int addFrom(Words other, int firstRow, int count) {
        int at = addRows(count);
        System.arraycopy(other.words, firstRow * rowWords, words, at, count * rowWords);
        return at;
    }

    /** Returns how many more rows it can ever take. */
    public int room() {
        return maxRows - rows();
    }

    /** Becomes a copy of another table of its kind. */
    public void set(Words other) {
        clear();
        addFrom(other, 0, other.rows());
    }

    public boolean hasRoom() {
        return length < words.length;
    }

    public void makeRoom() {
        if (!hasRoom()) {
            grow(1);
        }
    }

    /** Makes room for rows, which the caller writes from {@link #length()} on and then {@linkplain #take takes}. */
    public int[] reserve(int count) {
        if (count > (words.length - length) / rowWords) {
            grow(count);
        }
        return words;
    }

    /** Is {@link #addRow()} for a table that {@linkplain #hasRoom() has room}, and a caller that knows a row's size. */
    public int take(int count) {
        int start = length;
        length = start + count;
        return start;
    }

    /** Returns the words. The array is replaced when the table grows. */
    public int[] array() {
        return words;
    }

    public int rows() {
        return length / rowWords;
    }

    /** Returns the number of words in use. */
    public int length() {
        return length;
    }

    public void clear() {
        length = 0;
    }

    /** Returns the word that holds a number as a float. */
    public static int bits(double value) {
        return Float.floatToRawIntBits((float) value);
    }

    /** Returns the float that a word holds. */
    public float floatAt(int index) {
        return Float.intBitsToFloat(words[index]);
    }

    private void grow(int moreRows) {
        if (moreRows > room()) {
            throw new IllegalStateException(
                    "A picture can hold at most " + maxRows + " " + rowName + "; draw it as several smaller ones");
        }
        words = Arrays.copyOf(words, Math.min(Math.max(2 * rows(), rows() + moreRows), maxRows) * rowWords);
    }
}
