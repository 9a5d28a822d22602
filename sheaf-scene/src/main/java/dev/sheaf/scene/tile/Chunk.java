package dev.sheaf.scene.tile;

import org.jspecify.annotations.Nullable;

/** The cells of 16 slots on each of 16 lines: the unit in which a layer takes and frees memory. */
final class Chunk {
    static final int SHIFT = 4;
    static final int MASK = (1 << SHIFT) - 1;

    private final @Nullable Cell[] cells = new Cell[1 << (2 * SHIFT)];
    private final int band;
    private final int block;
    private int count;

    /** Creates the chunk around a cell. */
    Chunk(int line, int slot) {
        band = line >> SHIFT;
        block = slot >> SHIFT;
    }

    boolean covers(int line, int slot) {
        return band == line >> SHIFT && block == slot >> SHIFT;
    }

    @Nullable
    Cell get(int line, int slot) {
        return cells[index(line, slot)];
    }

    void set(int line, int slot, @Nullable Cell cell) {
        int index = index(line, slot);
        count += (cell == null ? 0 : 1) - (cells[index] == null ? 0 : 1);
        cells[index] = cell;
    }

    boolean isEmpty() {
        return count == 0;
    }

    private static int index(int line, int slot) {
        return ((line & MASK) << SHIFT) | (slot & MASK);
    }
}
