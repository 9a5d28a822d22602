package dev.sheaf.gdx;

import java.util.Arrays;

/** Indexed triangles, at the start of two arrays. A vertex is libGDX's: x, y, a packed colour, u and v. */
final class Geometry {
    static final int VERTEX_FLOATS = 5;

    float[] vertices = {};
    int vertexCount;

    /** Unsigned. */
    short[] indices = {};

    int indexCount;

    void append(Geometry more) {
        int floats = VERTEX_FLOATS * vertexCount;
        int moreFloats = VERTEX_FLOATS * more.vertexCount;
        if (floats + moreFloats > vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * (floats + moreFloats));
        }
        if (indexCount + more.indexCount > indices.length) {
            indices = Arrays.copyOf(indices, 2 * (indexCount + more.indexCount));
        }
        System.arraycopy(more.vertices, 0, vertices, floats, moreFloats);
        for (int i = 0; i < more.indexCount; i++) {
            indices[indexCount + i] = (short) (more.indices[i] + vertexCount);
        }
        vertexCount += more.vertexCount;
        indexCount += more.indexCount;
    }
}
