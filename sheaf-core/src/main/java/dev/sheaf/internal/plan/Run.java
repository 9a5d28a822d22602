package dev.sheaf.internal.plan;

import dev.sheaf.BreakReason;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Words;

/** The records of one draw call: the next {@link #size()} of the plan's order, and the textures to bind for them. */
public final class Run {
    /** The sampler slots beside the pages. Every supported device has at least 16 samplers. */
    public static final int SLOTS = 8;

    /** The most records that fit in one buffer binding. */
    public static final int MAX_SIZE = Words.MAX_BINDING_BYTES / Quad.BYTES;

    private final int[] textures = new int[SLOTS];
    private int slotsUsed;
    private int size;
    private int firstRecord;
    private BreakReason reason = BreakReason.NEXT_PIECE;

    /** Where the run's next record goes, while the merger sorts records by run. */
    int cursor;

    public int size() {
        return size;
    }

    /** Returns the index of the record that could not join an earlier run. */
    public int firstRecord() {
        return firstRecord;
    }

    public BreakReason reason() {
        return reason;
    }

    public int slotsUsed() {
        return slotsUsed;
    }

    /** Returns the {@linkplain TextureUse number of the texture} in a slot. */
    public int texture(int slot) {
        return textures[slot];
    }

    void start(int record, BreakReason why) {
        firstRecord = record;
        reason = why;
        slotsUsed = 0;
        size = 0;
    }

    boolean isFull() {
        return size == MAX_SIZE;
    }

    /** Returns how many more slots a record with these textures would take. */
    private int slotsNeeded(int base, int mipmaps) {
        return (has(base) ? 0 : 1) + (mipmaps == base || has(mipmaps) ? 0 : 1);
    }

    boolean accepts(int base, int mipmaps) {
        return !isFull() && slotsUsed + slotsNeeded(base, mipmaps) <= SLOTS;
    }

    void bind(int texture) {
        if (!has(texture)) {
            textures[slotsUsed++] = texture;
        }
    }

    void grow(int records) {
        size += records;
    }

    private boolean has(int texture) {
        for (int slot = 0; slot < slotsUsed; slot++) {
            if (textures[slot] == texture) {
                return true;
            }
        }
        return texture == TextureUse.PAGES;
    }
}
