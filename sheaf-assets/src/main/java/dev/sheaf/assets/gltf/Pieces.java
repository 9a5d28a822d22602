package dev.sheaf.assets.gltf;

import dev.sheaf.assets.AssetException;
import dev.sheaf.scene3d.Mesh3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a primitive into pieces that fit in a mesh, each with only the vertices that it uses. Thousands of primitives may
 * share one accessor of all a model's vertices, so the work follows the indices, and never the accessor's count.
 */
final class Pieces {
    /**
     * @param vertices elements of the primitive's attributes
     * @param indices into those vertices, as a plain list of points, lines or triangles
     */
    @SuppressWarnings("ArrayRecordComponent") // It only carries them.
    record Piece(int[] vertices, int[] indices) {}

    private final int mostVertices;

    /** For each element, one more than its index in the current piece. It is all zeros between pieces. */
    private int[] slots = {};

    Pieces(int mostVertices) {
        this.mostVertices = mostVertices;
    }

    /** Cuts a primitive that has indices, or that uses its positions in order. */
    List<Piece> cut(Assembly assembly, Values positions, @Nullable Values indices, Place place) throws AssetException {
        if (slots.length < positions.count()) {
            slots = new int[Math.max(positions.count(), (int) Math.min(2L * slots.length, Mesh3D.MAX_VERTICES))];
        }
        int count = (indices == null ? positions : indices).count();
        int length = (int) assembly.length(count);
        // A line or a point is held as four vertices.
        int longest = assembly.corners * (assembly.corners == 3 ? Mesh3D.MAX_TRIANGLES : mostVertices / 4);
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0; start < length; ) {
            int[] order = new int[Math.min(length - start, longest)];
            int[] vertices = new int[Math.min(order.length, Math.min(positions.count(), mostVertices))];
            int used = 0;
            int taken = 0;
            for (;
                    taken < order.length && (taken % assembly.corners != 0 || used + assembly.corners <= mostVertices);
                    taken++) {
                int at = assembly.vertex(start + taken, count);
                long element = indices == null ? at : (long) indices.get(at, 0);
                if (element >= positions.count()) {
                    throw place.at("indices")
                            .error("index " + at + " is " + element + ", but " + positions.place() + " has only "
                                    + positions.count() + " vertices");
                }
                if (slots[(int) element] == 0) {
                    vertices[used++] = (int) element;
                    slots[(int) element] = used;
                }
                order[taken] = slots[(int) element] - 1;
            }
            for (int i = 0; i < used; i++) {
                slots[vertices[i]] = 0;
            }
            pieces.add(new Piece(first(used, vertices), first(taken, order)));
            start += taken;
        }
        return pieces;
    }

    private static int[] first(int count, int[] values) {
        return count == values.length ? values : Arrays.copyOf(values, count);
    }
}
