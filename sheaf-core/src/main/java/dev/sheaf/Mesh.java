package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.recording.Features;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Triangles, lines or points in arrays that you own. A mesh only refers to them: each draw checks them and takes a copy.
 * So one mesh can be refilled and drawn again, any number of times in a frame, without allocating.
 *
 * <pre>{@code
 * Mesh quad = Mesh.triangles(new float[] {0, 0, 90, 0, 90, 60, 0, 60}).indices(0, 1, 2, 0, 2, 3);
 * batch.push(quad.texCoords(0, 0, 1, 0, 1, 1, 0, 1).texture(image.region()));
 * }</pre>
 *
 * <p>Edges are hard, and triangles show from both sides. A mesh with a position or a texture coordinate that is not
 * finite is dropped. Under a blend that the GPU's blend unit cannot do, such as {@link Blend#OVERLAY}, each primitive is
 * blended with what lay beneath the whole mesh, so where two overlap only the later shows.
 */
public final class Mesh {
    private static final int ALL = -1;

    final Topology topology;
    float[] positions;
    int dimensions = 2;
    int @Nullable [] indices;
    float @Nullable [] texCoords;
    int @Nullable [] colors;
    Blend colorBlend = Blend.MODULATE;

    @Nullable
    ImageRegion texture;

    boolean paintAtTexCoords;
    double thickness = 1;

    /** Set while the arrays are the mesh's own, which it is for a copy until it is given others. */
    @Nullable
    FixedMesh fixed;

    // What a list was last given for it, so that setting it again allocates nothing. Threads may race to set them.
    private @Nullable MeshFigure figure;
    private @Nullable MeshPaint painted;

    private int vertexLimit = ALL;
    private int indexLimit = ALL;

    private Mesh(Topology topology, float[] positions) {
        this.topology = topology;
        this.positions = requireNonNull(positions);
    }

    /** Returns a mesh of triangles, with an x and a y for each vertex. */
    public static Mesh triangles(float... positions) {
        return new Mesh(Topology.TRIANGLES, positions);
    }

    /** Returns a mesh of separate lines, with an x and a y for each vertex. */
    public static Mesh lines(float... positions) {
        return new Mesh(Topology.LINES, positions);
    }

    /** Returns a mesh of square points, with an x and a y for each vertex. */
    public static Mesh points(float... positions) {
        return new Mesh(Topology.POINTS, positions);
    }

    /** Replaces the positions. */
    public Mesh positions(float... positions) {
        this.positions = requireNonNull(positions);
        return changed();
    }

    /** Says whether a position is 2 numbers or 3. Only a {@link Perspective} takes notice of z. */
    public Mesh dimensions(int dimensions) {
        if (dimensions != 2 && dimensions != 3) {
            throw new IllegalArgumentException("A position has 2 or 3 dimensions, but got " + dimensions);
        }
        this.dimensions = dimensions;
        return changed();
    }

    /** Says which vertices make each primitive, counting from this mesh's first. With null they are taken in order. */
    public Mesh indices(int @Nullable ... indices) {
        this.indices = indices;
        return changed();
    }

    /** Gives each vertex a u and a v, or with null none. */
    public Mesh texCoords(float @Nullable ... texCoords) {
        this.texCoords = texCoords;
        return changed();
    }

    /** Gives each vertex a <em>premultiplied</em> {@code 0xAARRGGBB} colour, or with null none. */
    public Mesh colors(int @Nullable ... premultiplied) {
        this.colors = premultiplied;
        return changed();
    }

    /** Says how the paint, as the source, is blended onto the vertex colours. The default is {@link Blend#MODULATE}. */
    public Mesh colorBlend(Blend blend) {
        this.colorBlend = requireNonNull(blend);
        return this;
    }

    /** Lays a region on the mesh, as an image is laid on a sprite. Texture coordinates run from 0 to 1 across it. */
    public Mesh texture(@Nullable ImageRegion region) {
        if (region != null) {
            region.checkFitsTexture("A mesh's texture");
        }
        this.texture = region;
        return this;
    }

    /** Has the paint's brush read at the texture coordinates, in its own units, and not at the positions. */
    public Mesh paintAtTexCoords(boolean atTexCoords) {
        this.paintAtTexCoords = atTexCoords;
        return this;
    }

    /** Sets the width of lines and points in pixels, which no transform changes. The default is 1. */
    public Mesh thickness(double pixels) {
        if (!(pixels > 0 && pixels < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("A mesh's thickness must be positive and finite, but got " + pixels);
        }
        this.thickness = pixels;
        return this;
    }

    /** Uses only the start of arrays that are longer. The number of indices counts only if there are any. */
    public Mesh limit(int vertexCount, int indexCount) {
        if (vertexCount < 0 || indexCount < 0) {
            throw new IllegalArgumentException(
                    "A mesh cannot have %d vertices and %d indices".formatted(vertexCount, indexCount));
        }
        this.vertexLimit = vertexCount;
        this.indexLimit = indexCount;
        return changed();
    }

    /**
     * Returns a mesh with arrays of its own, which later changes to this one do not reach. Since nobody can change them, its geometry stays on the GPU from frame to frame, until it is given other arrays.
     *
     * @throws IllegalArgumentException if its arrays do not fit together
     */
    public Mesh copy() {
        check();
        Mesh copy = new Mesh(topology, positions);
        copy.useGeometry(fixed == null ? new FixedMesh(copyGeometry()) : fixed);
        copy.colorBlend = colorBlend;
        copy.texture = texture;
        copy.paintAtTexCoords = paintAtTexCoords;
        copy.thickness = thickness;
        return copy;
    }

    public Topology topology() {
        return topology;
    }

    /** Returns the bounds of the positions' x and y. Lines and points reach beyond them by half their thickness. */
    public Rect bounds() {
        checkPositions();
        float[] extent = new float[6];
        readExtent(extent);
        return vertexCount() == 0
                ? Rect.of(0, 0, 0, 0)
                : Rect.of(extent[0], extent[1], (double) extent[3] - extent[0], (double) extent[4] - extent[1]);
    }

    /** Returns the outline of the area that the triangles cover. */
    public VectorPath outline() {
        PathBuilder path = new PathBuilder();
        new MeshOutline().trace(this, path);
        return path.build();
    }

    private Mesh copyGeometry() {
        int vertices = vertexCount();
        Mesh copy = new Mesh(topology, Arrays.copyOf(positions, vertices * dimensions));
        copy.dimensions = dimensions;
        copy.indices = indices == null ? null : Arrays.copyOf(indices, indexCount());
        copy.texCoords = texCoords == null ? null : Arrays.copyOf(texCoords, 2 * vertices);
        copy.colors = colors == null ? null : Arrays.copyOf(colors, vertices);
        return copy;
    }

    /** Takes the arrays of a mesh of its own topology. */
    void useGeometry(FixedMesh shared) {
        Mesh source = shared.geometry;
        positions = source.positions;
        dimensions = source.dimensions;
        indices = source.indices;
        texCoords = source.texCoords;
        colors = source.colors;
        fixed = shared;
    }

    /** Returns the figure of a copy. */
    MeshFigure figure() {
        MeshFigure known = figure;
        if (known == null
                || !known.mesh().equals(fixed)
                || known.atTexCoords() != usesTexCoords()
                || !known.colorBlend().equals(colorBlend)) {
            known = new MeshFigure(requireNonNull(fixed), usesTexCoords(), colorBlend);
            figure = known;
        }
        return known;
    }

    MeshPaint paintedWith(Paint paint) {
        MeshPaint known = painted;
        if (known == null
                || !Objects.equals(known.paint().brush, paint.brush)
                || !Objects.equals(known.texture(), texture)
                || known.features() != features()
                || known.paint().sampling() != paint.sampling()) {
            known = new MeshPaint(
                    (paint.brush == null ? Paint.DEFAULT : Paint.of(paint.brush)).withSampling(paint.sampling()),
                    texture,
                    features());
            painted = known;
        }
        return known;
    }

    private Mesh changed() {
        fixed = null;
        return this;
    }

    int vertexCount() {
        return vertexLimit == ALL ? positions.length / dimensions : vertexLimit;
    }

    int indexCount() {
        if (indices == null) {
            return vertexCount();
        }
        return indexLimit == ALL ? indices.length : indexLimit;
    }

    int index(int at) {
        return indices == null ? at : indices[at];
    }

    /** Returns the {@link Features} that it needs, whatever its paint. */
    int features() {
        return Features.MESHES | (colors == null || colorBlend.equals(Blend.MODULATE) ? 0 : Features.RECOLORING);
    }

    /** Tells whether the paint is read at the texture coordinates. */
    boolean usesTexCoords() {
        return paintAtTexCoords || texture != null;
    }

    /** Tells whether the texture coordinates are finite, or else unused. */
    boolean hasFiniteTexCoords() {
        return !usesTexCoords() || (fixed == null ? areTexCoordsFinite() : fixed.finiteTexCoords);
    }

    boolean areTexCoordsFinite() {
        for (int at = 0, end = 2 * vertexCount(); texCoords != null && at < end; at++) {
            if (!Float.isFinite(texCoords[at])) {
                return false;
            }
        }
        return true;
    }

    /** Finds the least and then the greatest x, y and z. One NaN among the positions makes its axis NaN. */
    void readExtent(float[] extent) {
        if (fixed != null) {
            System.arraycopy(fixed.extent, 0, extent, 0, extent.length);
            return;
        }
        extent[2] = 0;
        extent[5] = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int at = axis, end = vertexCount() * dimensions; at < end; at += dimensions) {
                least = Math.min(least, positions[at]);
                most = Math.max(most, positions[at]);
            }
            extent[axis] = least;
            extent[3 + axis] = most;
        }
    }

    /** Refuses arrays that do not fit together. */
    void check() {
        checkPositions();
        int vertices = vertexCount();
        if (texCoords != null) {
            checkLength("texCoords", texCoords.length, 2L * vertices);
        } else if (usesTexCoords()) {
            throw new IllegalArgumentException("The mesh is to be painted at its texture coordinates, but has none");
        }
        if (colors != null) {
            checkLength("colors", colors.length, vertices);
        }
        if (indexCount() % topology.indices != 0) {
            throw new IllegalArgumentException("%s take their vertices %d at a time, but the mesh gives %d"
                    .formatted(topology, topology.indices, indexCount()));
        }
        if (indices != null && fixed == null) {
            checkLength("indices", indices.length, indexCount());
            for (int at = 0, end = indexCount(); at < end; at++) {
                if (indices[at] < 0 || indices[at] >= vertices) {
                    throw new IllegalArgumentException(
                            "Index %d of the mesh is %d, but it has %d vertices".formatted(at, indices[at], vertices));
                }
            }
        }
    }

    private void checkPositions() {
        checkLength("positions", positions.length, (long) vertexCount() * dimensions);
    }

    private void checkLength(String array, int length, long needed) {
        if (vertexLimit == ALL ? length != needed : length < needed) {
            throw new IllegalArgumentException("A mesh of %d vertices needs %d numbers in its %s, but has %d"
                    .formatted(vertexCount(), needed, array, length));
        }
    }
}
