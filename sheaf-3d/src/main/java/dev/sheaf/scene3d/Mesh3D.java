package dev.sheaf.scene3d;

import dev.sheaf.Topology;
import dev.sheaf.gpu.device.Limits;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Triangles, lines or points. A mesh is immutable, and can be shared by any number of nodes, scenes and threads. Nodes that
 * have the same mesh and an equal material are drawn as instances, so make each shape once.
 *
 * <pre>{@code
 * Mesh3D sail = Mesh3D.triangles(0, 0, 0,  1, 0, 0,  0, 2, 0).uvs(0, 1,  1, 1,  0, 0).build();
 * }</pre>
 */
public final class Mesh3D {
    /** The most vertices of a mesh of triangles. One of lines or points has at most a quarter as many of those. */
    public static final int MAX_VERTICES = Limits.MIN_STORAGE_RANGE / (Vertices.WORDS * Integer.BYTES);

    /** The most triangles of a mesh. */
    public static final int MAX_TRIANGLES = 1 << 24;

    /** A line or a point is held as the four corners of a quad, which the vertex shader moves apart. */
    final int[] vertices;

    final int[] indices;

    /** Whether every texture position lies between 0 and 1. */
    final boolean staysInTexture;

    private final Topology topology;
    private final boolean hasNormals;
    private final Bounds3D bounds;

    /** Made on demand. Threads may race to make it, which costs only a second copy. */
    private @Nullable Mesh3D bothSides;

    Mesh3D(Topology topology, int[] vertices, int[] indices, boolean hasNormals) {
        this.topology = topology;
        this.vertices = vertices;
        this.indices = indices;
        this.hasNormals = hasNormals;
        Extent extent = new Extent();
        for (int index : indices) {
            extent.include(coordinate(index, 0), coordinate(index, 1), coordinate(index, 2));
        }
        this.bounds = extent.toBounds();
        this.staysInTexture = IntStream.range(0, 2 * vertexCount())
                .mapToDouble(i -> coordinate(i / 2, Vertices.UV + i % 2))
                .allMatch(position -> position >= 0 && position <= 1);
    }

    /** Starts a mesh of triangles from the x, y and z of each vertex. */
    public static MeshBuilder3D triangles(float... positions) {
        return new MeshBuilder3D(Topology.TRIANGLES, positions);
    }

    /** Starts a mesh of separate lines, which are unlit, cast no shadow, and are equally wide at any distance. */
    public static MeshBuilder3D lines(float... positions) {
        return new MeshBuilder3D(Topology.LINES, positions);
    }

    /** Starts a mesh of square points, which are drawn as lines of no length. */
    public static MeshBuilder3D points(float... positions) {
        return new MeshBuilder3D(Topology.POINTS, positions);
    }

    /** Returns a box around the origin, with the whole of a texture on each side. */
    public static Mesh3D box(double width, double height, double depth) {
        return Solids.box(width, height, depth);
    }

    /** Returns a rectangle around the origin that faces up, with the top of a texture towards negative z. */
    public static Mesh3D plane(double width, double depth) {
        return Solids.plane(width, depth);
    }

    /** Returns a smooth sphere around the origin, with from 3 to 1,024 segments around its equator. */
    public static Mesh3D sphere(double radius, int segments) {
        return Solids.sphere(radius, segments);
    }

    /** Returns a closed upright cylinder around the origin, with from 3 to 1,024 sides. A radius of zero makes a cone. */
    public static Mesh3D cylinder(double bottomRadius, double topRadius, double height, int segments) {
        return Solids.cylinder(bottomRadius, topRadius, height, segments);
    }

    /** Returns a copy whose vertices are moved, as for a part that does not lie at its node's origin. */
    public Mesh3D translated(double x, double y, double z) {
        Arguments.finite("A mesh's translation", (float) x, (float) y, (float) z);
        double[] offset = {x, y, z};
        int[] moved = vertices.clone();
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            for (int axis = 0; axis < 3; axis++) {
                moved[vertex * Vertices.WORDS + axis] = Floats.bits(coordinate(vertex, axis) + offset[axis]);
            }
        }
        return new Mesh3D(topology, moved, indices, hasNormals);
    }

    public Topology topology() {
        return topology;
    }

    /** Returns the number of its triangles, lines or points. */
    public int size() {
        return indices.length / (topology == Topology.TRIANGLES ? 3 : 6);
    }

    /** Tells whether it has normals. Without them each triangle is lit as the flat surface that it is. */
    public boolean hasNormals() {
        return hasNormals;
    }

    public Bounds3D bounds() {
        return bounds;
    }

    @Override
    public String toString() {
        return "Mesh3D[" + size() + " " + topology.name().toLowerCase(Locale.ROOT) + "]";
    }

    int vertexCount() {
        return vertices.length / Vertices.WORDS;
    }

    /**
     * Returns a one-sided mesh with the back of every triangle, and then every front. Blended in that order, the far side
     * of a convex shape lies beneath its near side from wherever it is seen. One too large to double is returned itself.
     */
    Mesh3D bothSides() {
        int count = vertexCount();
        if (topology != Topology.TRIANGLES || 2 * count > MAX_VERTICES) {
            return this;
        }
        Mesh3D known = bothSides;
        if (known == null) {
            int[] doubled = Arrays.copyOf(vertices, 2 * vertices.length);
            System.arraycopy(vertices, 0, doubled, vertices.length, vertices.length);
            for (int at = vertices.length + Vertices.NORMAL; at < doubled.length; at += Vertices.WORDS) {
                doubled[at] = Vertices.negateNormal(doubled[at]);
            }
            int[] order = new int[2 * indices.length];
            for (int i = 0; i < indices.length; i++) {
                order[i] = count + indices[i + 2 - 2 * (i % 3)];
                order[indices.length + i] = indices[i];
            }
            known = new Mesh3D(topology, doubled, order, hasNormals);
            bothSides = known;
        }
        return known;
    }

    private float coordinate(int vertex, int word) {
        return Float.intBitsToFloat(vertices[vertex * Vertices.WORDS + word]);
    }
}
