package dev.sheaf;

import dev.sheaf.internal.recording.RegionTable;
import java.util.Arrays;

/**
 * Finds the outline of the area that a mesh's triangles cover. They are all turned the same way round, so that the
 * non-zero rule counts an overlap once, and each side that two of them share is dropped, so that none can leave a crack.
 * It allocates nothing once warm.
 */
final class MeshOutline {
    private static final int NONE = -1;

    /** How many of a corner's sides are searched for a shared one. Any that is missed still cancels in the fill. */
    private static final int MAX_SEARCH = 32;

    private float[] positions = new float[0];
    private int stride;

    /** Open addressing, from a position to the first vertex that has it. */
    private int[] buckets = new int[0];

    private int bucketBits;

    // For each vertex: the first with its position; and the latest side that starts there.
    private int[] corners = new int[0];
    private int[] firstSides = new int[0];

    // For each side: where it ends; and the side before it from the same corner.
    private int[] ends = new int[0];
    private int[] nextSides = new int[0];
    private int sides;

    /** Adds the outline to a path, or nothing if a position is not finite. */
    void trace(Mesh mesh, PathBuilder path) {
        mesh.check();
        if (mesh.topology != Topology.TRIANGLES) {
            throw new IllegalArgumentException(
                    "A mesh needs triangles to clip with, but this one has " + mesh.topology);
        }
        start(mesh);
        if (weld(mesh.vertexCount())) {
            for (int at = 0, end = mesh.indexCount(); at < end; at += 3) {
                addTriangle(corners[mesh.index(at)], corners[mesh.index(at + 1)], corners[mesh.index(at + 2)]);
            }
            for (int corner = 0, end = mesh.vertexCount(); corner < end; corner++) {
                addLoop(corner, path);
            }
        }
    }

    private void start(Mesh mesh) {
        positions = mesh.positions;
        stride = mesh.dimensions;
        int vertices = mesh.vertexCount();
        bucketBits = Integer.SIZE + 1 - Integer.numberOfLeadingZeros(vertices);
        if (corners.length < vertices || buckets.length == 0) {
            buckets = new int[2 << bucketBits];
            corners = new int[2 * vertices];
            firstSides = new int[2 * vertices];
        }
        if (ends.length < mesh.indexCount()) {
            ends = new int[2 * mesh.indexCount()];
            nextSides = new int[ends.length];
        }
        Arrays.fill(buckets, 0, 1 << bucketBits, NONE);
        Arrays.fill(firstSides, 0, vertices, NONE);
        sides = 0;
    }

    /** Makes one corner of the vertices that share a position, and tells whether all are finite. */
    private boolean weld(int vertices) {
        for (int vertex = 0; vertex < vertices; vertex++) {
            if (!Double.isFinite(x(vertex) + y(vertex))) {
                return false;
            }
            // Adding zero turns -0 into 0.
            long key = RegionTable.pack(x(vertex) + 0, y(vertex) + 0);
            int bucket = (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> -bucketBits);
            while (buckets[bucket] != NONE && (x(buckets[bucket]) != x(vertex) || y(buckets[bucket]) != y(vertex))) {
                bucket = (bucket + 1) & ((1 << bucketBits) - 1);
            }
            if (buckets[bucket] == NONE) {
                buckets[bucket] = vertex;
            }
            corners[vertex] = buckets[bucket];
        }
        return true;
    }

    private void addTriangle(int a, int b, int c) {
        double turn = (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
        int second = turn < 0 ? c : b;
        int third = turn < 0 ? b : c;
        addSide(a, second);
        addSide(second, third);
        addSide(third, a);
    }

    private void addSide(int from, int to) {
        if (from != to && !removeSide(to, from)) {
            ends[sides] = to;
            nextSides[sides] = firstSides[from];
            firstSides[from] = sides++;
        }
    }

    private boolean removeSide(int from, int to) {
        int later = NONE;
        for (int side = firstSides[from], tried = 0; side != NONE && tried < MAX_SEARCH; tried++) {
            if (ends[side] == to) {
                if (later == NONE) {
                    firstSides[from] = nextSides[side];
                } else {
                    nextSides[later] = nextSides[side];
                }
                return true;
            }
            later = side;
            side = nextSides[side];
        }
        return false;
    }

    /** As many sides reach each corner as leave it, so a walk ends where it began, with none left there. */
    private void addLoop(int start, PathBuilder path) {
        if (firstSides[start] != NONE) {
            path.moveTo(x(start), y(start));
            for (int corner = start; firstSides[corner] != NONE; ) {
                int side = firstSides[corner];
                firstSides[corner] = nextSides[side];
                corner = ends[side];
                path.lineTo(x(corner), y(corner));
            }
        }
    }

    private double x(int vertex) {
        return positions[vertex * stride];
    }

    private double y(int vertex) {
        return positions[vertex * stride + 1];
    }
}
