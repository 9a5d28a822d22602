package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.StateTable;
import dev.sheaf.internal.recording.Words;

/**
 * The records that a plan adds, with their states and clips: the pieces that occlusion leaves, and the masks of clips. It also holds
 * the rows of {@link Plots}. Its states and data go on from the end of the recording's, which stays as it was.
 */
public final class Additions {
    /** The number of the first record. It is clear of any recording's, so no range runs from one into the other. */
    public static final int FIRST = Recording.MAX_PRIMITIVES + 1;

    /** In place of the record that a piece is of, for a mask. */
    public static final int MASK = -1;

    private final Words quads = new Words("pieces and masks", Quad.WORDS, Recording.MAX_PRIMITIVES);
    private final Words sources = new Words("pieces and masks", 1, Recording.MAX_PRIMITIVES);
    private final Words states = new Words("transforms", StateTable.WORDS);
    private final DataTable data = new DataTable();
    private final Box box = new Box();
    private int firstState;
    private int firstRow;

    /** Returns how many pieces a recording's tables have room for. */
    static int room(Recording recording) {
        return Math.min(
                recording.states().rows().room(), recording.data().rows().room() / ClipTable.HEADER_ROWS);
    }

    public Words quads() {
        return quads;
    }

    public Words states() {
        return states;
    }

    public Words data() {
        return data.rows();
    }

    /** Returns the record that an added one is a piece of, or {@link #MASK}. */
    public int source(int record) {
        return sources.array()[record - FIRST];
    }

    /** Finds the pixels that an added record is limited to. */
    public void readPixels(int record, Box pixels) {
        int at = (record - FIRST) * Quad.WORDS;
        if (source(record) == MASK) {
            pixels.set(quads.floatAt(at), quads.floatAt(at + 1), quads.floatAt(at + 2), quads.floatAt(at + 3));
        } else {
            int state = (quads.array()[at + Quad.STATE] & Quad.INDEX_MASK) - firstState;
            data.readBox(states.array()[state * StateTable.WORDS + StateTable.CLIP] - firstRow, pixels);
            pixels.roundOut();
        }
    }

    /** Returns the number that the shaders know the next row of data by. */
    int nextRow() {
        return firstRow + data.rows().rows();
    }

    void reset(Recording recording) {
        quads.clear();
        sources.clear();
        states.clear();
        data.clear();
        firstState = recording.states().rows().rows();
        firstRow = recording.data().rows().rows();
    }

    /** Adds a record that differs from one of the recording's only in the box of its clip, and returns its number. */
    int addPiece(Recording recording, int record, Box pixels) {
        int clip = RecordReader.clip(recording, record);
        recording.data().readBox(clip, box);
        box.intersect(pixels);
        int row = data.rows().addFrom(recording.data().rows(), clip, ClipTable.HEADER_ROWS) / DataTable.WORDS;
        data.setBox(row, box);

        int state = states.addFrom(recording.states().rows(), RecordReader.state(recording, record), 1);
        states.array()[state + StateTable.CLIP] = firstRow + row;

        int word = quads.addFrom(recording.quads(), record, 1) + Quad.STATE;
        quads.array()[word] = (quads.array()[word] & ~Quad.INDEX_MASK) | (firstState + state / StateTable.WORDS);
        return added(record);
    }

    /** Adds a record for {@link dev.sheaf.internal.recording.Features#CLIP_STENCIL} to draw, and returns its number. */
    int addMask(Box pixels, int clip) {
        Quad.add(
                quads,
                (float) pixels.left,
                (float) pixels.top,
                (float) pixels.right,
                (float) pixels.bottom,
                0,
                0,
                clip,
                0);
        return added(MASK);
    }

    private int added(int source) {
        int at = sources.addRow();
        sources.array()[at] = source;
        return FIRST + at;
    }
}
