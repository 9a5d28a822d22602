package dev.sheaf.scene.tile;

import org.jspecify.annotations.Nullable;

/** Cells by line and slot. Memory, and the time to walk a range, follow the cells that are filled. */
final class CellStore {
    /** What a search finds past the last filled cell. */
    static final int NONE = Integer.MAX_VALUE;

    /** Bands of 16 lines, each with its chunks. None is empty. */
    private final SparseArray<SparseArray<Chunk>> bands = new SparseArray<>();

    /** Spares the search when neighbours are read in turn. Readers may race on it, as each checks what it finds. */
    private @Nullable Chunk recent;

    @Nullable
    Cell get(int line, int slot) {
        Chunk chunk = recent;
        if (chunk == null || !chunk.covers(line, slot)) {
            SparseArray<Chunk> band = bands.get(line >> Chunk.SHIFT);
            chunk = band == null ? null : band.get(slot >> Chunk.SHIFT);
            recent = chunk;
        }
        return chunk == null ? null : chunk.get(line, slot);
    }

    void set(int line, int slot, @Nullable Cell cell) {
        SparseArray<Chunk> band = bands.get(line >> Chunk.SHIFT);
        if (band == null) {
            band = new SparseArray<>();
            bands.add(line >> Chunk.SHIFT, band);
        }
        Chunk chunk = band.get(slot >> Chunk.SHIFT);
        if (chunk == null) {
            chunk = new Chunk(line, slot);
            band.add(slot >> Chunk.SHIFT, chunk);
        }
        chunk.set(line, slot, cell);
        if (chunk.isEmpty()) {
            band.remove(slot >> Chunk.SHIFT);
            recent = null;
        }
        if (band.size() == 0) {
            bands.remove(line >> Chunk.SHIFT);
        }
    }

    /** Returns the first line from this one on that may have a filled cell, or {@link #NONE}. */
    int nextLine(int from) {
        return next(bands, from);
    }

    /** Returns the first slot of a line from this one on that may be filled, or {@link #NONE}. */
    int nextSlot(int line, int from) {
        SparseArray<Chunk> band = bands.get(line >> Chunk.SHIFT);
        return band == null ? NONE : next(band, from);
    }

    private static int next(SparseArray<?> blocks, int from) {
        int index = blocks.ceilingIndex(from >> Chunk.SHIFT);
        return index == blocks.size() ? NONE : Math.max(from, (int) blocks.keyAt(index) << Chunk.SHIFT);
    }
}
