package dev.sheaf;

import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.MeshRows;

/** Lays a mesh out as the shaders take it: its vertices as data, and a record for each line, point or pair of triangles. */
final class MeshRecords {
    private MeshRecords() {}

    /** What takes the records: a {@link Kind}, and the numbers of four vertices. */
    interface Sink {
        void add(int kind, int first, int second, int third, int fourth);
    }

    static int vertexRows(Mesh mesh) {
        return mesh.vertexCount() + (mesh.texCoords == null ? 0 : (mesh.vertexCount() + 1) / 2);
    }

    /** Writes the first of the {@link MeshRows}, with these flags and its third word, from an index of an array on. */
    static void writeHeader(Mesh mesh, int flags, Blend colorBlend, int third, int[] words, int at) {
        words[at] = flags | (mesh.colors == null ? 0 : MeshRows.HAS_COLORS);
        words[at + 1] = BlendMethod.of(colorBlend).code();
        words[at + 2] = third;
        words[at + 3] = mesh.vertexCount();
    }

    /** Writes the {@link #vertexRows}, from an index of an array on. */
    static void writeVertices(Mesh mesh, int[] words, int from) {
        int count = mesh.vertexCount();
        int at = from;
        for (int vertex = 0; vertex < count; vertex++) {
            int position = vertex * mesh.dimensions;
            words[at++] = Float.floatToRawIntBits(mesh.positions[position]);
            words[at++] = Float.floatToRawIntBits(mesh.positions[position + 1]);
            words[at++] = mesh.dimensions == 3 ? Float.floatToRawIntBits(mesh.positions[position + 2]) : 0;
            words[at++] = mesh.colors == null ? Color.WHITE : mesh.colors[vertex];
        }
        for (int i = 0; mesh.texCoords != null && i < 2 * count; i++) {
            words[at++] = Float.floatToRawIntBits(mesh.texCoords[i]);
        }
    }

    static void addRecords(Mesh mesh, Sink sink) {
        int end = mesh.indexCount();
        if (mesh.topology == Topology.TRIANGLES) {
            for (int at = 0; at < end; ) {
                at += addTriangles(mesh, at, at + 3 < end, sink);
            }
            return;
        }
        int step = mesh.topology.indices;
        for (int at = 0; at < end; at += step) {
            sink.add(step == 1 ? Kind.DOT : Kind.SEGMENT, mesh.index(at), mesh.index(at + step - 1), 0, 0);
        }
    }

    /** Adds a triangle, with the next one if they share a side, as those of a quad do. Returns the indices taken. */
    private static int addTriangles(Mesh mesh, int at, boolean hasNext, Sink sink) {
        for (int apex = 0; hasNext && apex < 3; apex++) {
            int from = mesh.index(at + (apex + 1) % 3);
            int to = mesh.index(at + (apex + 2) % 3);
            for (int other = 0; other < 3; other++) {
                int next = mesh.index(at + 3 + (other + 1) % 3);
                int last = mesh.index(at + 3 + (other + 2) % 3);
                if ((next == to && last == from) || (next == from && last == to)) {
                    sink.add(Kind.TRIANGLES, from, mesh.index(at + apex), mesh.index(at + 3 + other), to);
                    return 6;
                }
            }
        }
        sink.add(Kind.TRIANGLES, mesh.index(at), mesh.index(at + 1), mesh.index(at), mesh.index(at + 2));
        return 3;
    }
}
