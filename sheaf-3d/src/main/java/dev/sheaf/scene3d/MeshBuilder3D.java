package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import dev.sheaf.Topology;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the arrays of a {@link Mesh3D}. They are checked and copied by {@link #build()}, and not before. Start from {@link
 * Mesh3D#triangles}, {@link Mesh3D#lines} or {@link Mesh3D#points}.
 */
public final class MeshBuilder3D {
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};

    private final Topology topology;
    private final float[] positions;
    private int @Nullable [] indices;
    private float @Nullable [] normals;
    private float @Nullable [] uvs;
    private float @Nullable [] colors;

    MeshBuilder3D(Topology topology, float[] positions) {
        this.topology = topology;
        this.positions = requireNonNull(positions);
    }

    /** Names the vertices of each triangle, line or point. Without indices the vertices are taken in their order. */
    public MeshBuilder3D indices(int... indices) {
        this.indices = requireNonNull(indices);
        return this;
    }

    /** Gives each vertex a normal, as x, y and z of any length. Without normals each triangle is lit as flat. */
    public MeshBuilder3D normals(float... normals) {
        this.normals = requireNonNull(normals);
        return this;
    }

    /** Gives each vertex a position in the texture, from (0, 0) at its top left to (1, 1) at its bottom right. */
    public MeshBuilder3D uvs(float... uvs) {
        this.uvs = requireNonNull(uvs);
        return this;
    }

    /** Gives each vertex a {@linkplain Color colour}, which multiplies the material's. */
    public MeshBuilder3D colors(int... argb) {
        float[] linear = new float[4 * argb.length];
        for (int i = 0; i < argb.length; i++) {
            linear[4 * i] = (float) Srgb.toLinear(Color.red(argb[i]));
            linear[4 * i + 1] = (float) Srgb.toLinear(Color.green(argb[i]));
            linear[4 * i + 2] = (float) Srgb.toLinear(Color.blue(argb[i]));
            linear[4 * i + 3] = Color.alpha(argb[i]) / 255f;
        }
        return linearColors(linear);
    }

    /** Gives the colours as linear light from 0 to 1: red, green and blue for each vertex, or those and straight alpha. */
    public MeshBuilder3D linearColors(float... channels) {
        this.colors = requireNonNull(channels);
        return this;
    }

    /** Makes the mesh, or refuses arrays that do not fit together, and positions that are not finite. */
    public Mesh3D build() {
        int count = positions.length / 3;
        if (positions.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "A mesh needs x, y and z for each vertex, but got " + positions.length + " numbers");
        }
        checkLength("normals", normals, count, 3);
        checkLength("texture positions", uvs, count, 2);
        if (colors != null && colors.length != 3 * count) {
            checkLength("colours", colors, count, 4);
        }
        int[] order = checkedIndices(count);
        if (topology == Topology.TRIANGLES) {
            checkSize(count, "vertices", Mesh3D.MAX_VERTICES);
            checkSize(order.length / 3, "triangles", Mesh3D.MAX_TRIANGLES);
            return new Mesh3D(topology, pack(count, vertex -> vertex), order, normals != null);
        }
        int ends = corners();
        int quads = order.length / ends;
        checkSize(quads, "lines or points", Mesh3D.MAX_VERTICES / 4);
        int[] corners = new int[QUAD.length * quads];
        Arrays.setAll(corners, i -> i / QUAD.length * 4 + QUAD[i % QUAD.length]);
        return new Mesh3D(topology, pack(4 * quads, corner -> order[corner * ends / 4]), corners, false);
    }

    private int corners() {
        return topology == Topology.TRIANGLES ? 3 : topology == Topology.LINES ? 2 : 1;
    }

    private int[] checkedIndices(int count) {
        int[] order = indices == null ? IntStream.range(0, count).toArray() : indices.clone();
        if (order.length % corners() != 0) {
            throw new IllegalArgumentException("%s need %s in multiples of %d, but got %d"
                    .formatted(topology, indices == null ? "vertices" : "indices", corners(), order.length));
        }
        for (int i = 0; i < order.length; i++) {
            if (order[i] < 0 || order[i] >= count) {
                throw new IllegalArgumentException(
                        "Index %d is %d, but the mesh has %d vertices".formatted(i, order[i], count));
            }
        }
        return order;
    }

    private int[] pack(int count, IntUnaryOperator source) {
        int[] words = new int[count * Vertices.WORDS];
        int channels = colors != null && colors.length == positions.length ? 3 : 4;
        for (int vertex = 0, at = 0; vertex < count; vertex++, at += Vertices.WORDS) {
            int from = source.applyAsInt(vertex);
            copyFinite("position", positions, from, 3, words, at);
            if (normals != null) {
                words[at + Vertices.NORMAL] =
                        Vertices.packNormal(normals[3 * from], normals[3 * from + 1], normals[3 * from + 2]);
            }
            if (uvs != null) {
                copyFinite("texture position", uvs, from, 2, words, at + Vertices.UV);
            }
            int color = channels * from;
            words[at + Vertices.COLOR] = colors == null ? -1 : Vertices.packChannels(colors[color], colors[color + 1]);
            words[at + Vertices.COLOR + 1] = colors == null
                    ? -1
                    : Vertices.packChannels(colors[color + 2], channels == 3 ? 1 : colors[color + 3]);
        }
        return words;
    }

    private static void copyFinite(String what, float[] values, int vertex, int each, int[] words, int at) {
        for (int i = 0; i < each; i++) {
            float value = values[each * vertex + i];
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException(
                        "The %s of vertex %d must be finite, but has %s".formatted(what, vertex, value));
            }
            words[at + i] = Float.floatToRawIntBits(value);
        }
    }

    private static void checkLength(String what, float @Nullable [] values, int count, int each) {
        if (values != null && values.length != (long) each * count) {
            throw new IllegalArgumentException("The %s of %d vertices take %d numbers, but got %d"
                    .formatted(what, count, (long) each * count, values.length));
        }
    }

    private static void checkSize(int count, String what, int most) {
        if (count > most) {
            throw new IllegalArgumentException(
                    "A mesh has at most %d %s, but got %d; split it into several parts".formatted(most, what, count));
        }
    }
}
