package dev.sheaf.cli.demo.forest;

import dev.sheaf.scene3d.Mesh3D;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Gathers the vertices and triangles of a mesh. */
final class Modeller {
    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final DoubleStream.Builder normals = DoubleStream.builder();
    private final DoubleStream.Builder uvs = DoubleStream.builder();
    private final IntStream.Builder colors = IntStream.builder();
    private final IntStream.Builder indices = IntStream.builder();
    private int count;

    /** Adds the vertex at one place of a grid. */
    interface GridVertex {
        void add(int row, int column);
    }

    void vertex(Vector3dc position, Vector3dc normal, double u, double v, int color) {
        positions.add(position.x()).add(position.y()).add(position.z());
        normals.add(normal.x()).add(normal.y()).add(normal.z());
        uvs.add(u).add(v);
        colors.add(color);
        count++;
    }

    /** Adds rows and columns of quads. From their front, columns run to the right when rows run upward. */
    void grid(int rows, int columns, GridVertex vertices) {
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int at = count;
                vertices.add(row, column);
                if (row > 0 && column > 0) {
                    int below = at - columns - 1;
                    indices.add(below - 1)
                            .add(below)
                            .add(at)
                            .add(below - 1)
                            .add(at)
                            .add(at - 1);
                }
            }
        }
    }

    /** Adds the sides of an upright cone. Every second point of its rim is drawn in by a factor, which makes a star. */
    Modeller cone(int sides, double radius, double notch, double bottom, double top, int rimColor, int tipColor) {
        int tip = count;
        vertex(new Vector3d(0, top, 0), new Vector3d(0, 1, 0), 0, 0, tipColor);
        for (int side = 0; side < sides; side++) {
            double angle = 2 * Math.PI * side / sides + top;
            Vector3d point = new Vector3d(side % 2 == 0 ? radius : radius * notch, bottom, 0).rotateY(angle);
            vertex(point, new Vector3d(top - bottom, radius, 0).rotateY(angle), 0, 0, rimColor);
            indices.add(tip).add(tip + 1 + side).add(tip + 1 + (side + 1) % sides);
        }
        return this;
    }

    /** Adds a quad with the whole of a texture, from the middle of its bottom edge, half of that edge, and its height. */
    Modeller card(Vector3dc foot, Vector3dc right, Vector3dc up, Vector3dc normal, int color) {
        grid(
                1,
                1,
                (row, column) -> vertex(
                        new Vector3d(foot).fma(2 * column - 1, right).fma(row, up), normal, column, 1 - row, color));
        return this;
    }

    Mesh3D build() {
        return Mesh3D.triangles(floats(positions))
                .normals(floats(normals))
                .uvs(floats(uvs))
                .colors(colors.build().toArray())
                .indices(indices.build().toArray())
                .build();
    }

    private static float[] floats(DoubleStream.Builder numbers) {
        double[] all = numbers.build().toArray();
        float[] narrow = new float[all.length];
        for (int i = 0; i < all.length; i++) {
            narrow[i] = (float) all[i];
        }
        return narrow;
    }
}
