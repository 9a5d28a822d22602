package dev.sheaf.gdx;

import java.util.Arrays;

/** What a stock batch would have drawn by now, in pieces of one texture and one matrix, gathered for one draw call. */
final class Backlog {
    /** The textures that every driver lets a fragment shader read. */
    static final int SLOTS = 16;

    static final int SLOT_BITS = 4;
    static final int MATRIX_FLOATS = 16;

    /** Indices have 16 bits, and the last would restart the primitive if the application has that on. */
    private static final int MAX_VERTICES = 0xFFFF;

    /** As many as a planar mesh of those vertices can have. */
    private static final int MAX_INDICES = 6 * MAX_VERTICES;

    final Geometry geometry = new Geometry();

    /** For each vertex, its texture's slot, and above that the number of its matrix. */
    int[] states = {};

    float[] matrices = {};
    int matrixFloats;

    /** The name of each slot's texture, or 0. */
    final int[] textures = new int[SLOTS];

    int slotsUsed;

    boolean isEmpty() {
        return slotsUsed == 0;
    }

    /** Tells whether it has more than one texture or matrix. */
    boolean isMixed() {
        return slotsUsed > 1 || matrixFloats > MATRIX_FLOATS;
    }

    /** Tells whether there is room for a piece. An empty backlog takes any piece all the same. */
    boolean hasRoom(Geometry piece, int texture) {
        return geometry.vertexCount + piece.vertexCount <= MAX_VERTICES
                && geometry.indexCount + piece.indexCount <= MAX_INDICES
                && (slotsUsed < SLOTS || slotOf(texture) < SLOTS);
    }

    /** Adds a piece, with a matrix that is that of the piece before unless it is said to be new. */
    void add(Geometry piece, int texture, float[] matrix, boolean newMatrix) {
        if (newMatrix || isEmpty()) {
            if (matrixFloats == matrices.length) {
                matrices = Arrays.copyOf(matrices, 2 * (matrixFloats + MATRIX_FLOATS));
            }
            System.arraycopy(matrix, 0, matrices, matrixFloats, MATRIX_FLOATS);
            matrixFloats += MATRIX_FLOATS;
        }
        int slot = slotOf(texture);
        if (slot == slotsUsed) {
            textures[slotsUsed++] = texture;
        }
        int first = geometry.vertexCount;
        geometry.append(piece);
        if (geometry.vertexCount > states.length) {
            states = Arrays.copyOf(states, 2 * geometry.vertexCount);
        }
        Arrays.fill(states, first, geometry.vertexCount, (matrixFloats / MATRIX_FLOATS - 1) << SLOT_BITS | slot);
    }

    void clear() {
        geometry.vertexCount = 0;
        geometry.indexCount = 0;
        matrixFloats = 0;
        Arrays.fill(textures, 0);
        slotsUsed = 0;
    }

    /** Returns a texture's slot, or else the first that is unused. */
    private int slotOf(int texture) {
        int slot = 0;
        while (slot < slotsUsed && textures[slot] != texture) {
            slot++;
        }
        return slot;
    }
}
