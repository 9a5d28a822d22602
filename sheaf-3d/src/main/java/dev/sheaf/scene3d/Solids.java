package dev.sheaf.scene3d;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Makes the meshes of simple shapes, from rectangles and from outlines that are turned about the y axis. */
final class Solids {
    private static final int MAX_SEGMENTS = 1024;

    /** A circle of an outline, with its normal's parts away from the axis and along it, and its place down the texture. */
    private record Ring(double radius, double y, double outward, double upward, double v) {}

    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final DoubleStream.Builder normals = DoubleStream.builder();
    private final DoubleStream.Builder uvs = DoubleStream.builder();
    private final IntStream.Builder indices = IntStream.builder();
    private int count;

    private Solids() {}

    static Mesh3D box(double width, double height, double depth) {
        Vector3d half = halve(width, height, depth);
        Solids box = new Solids();
        for (int sign = -1; sign <= 1; sign += 2) {
            box.addSide(new Vector3d(sign, 0, 0), new Vector3d(0, 1, 0), half);
            box.addSide(new Vector3d(0, sign, 0), new Vector3d(0, 0, -sign), half);
            box.addSide(new Vector3d(0, 0, sign), new Vector3d(0, 1, 0), half);
        }
        return box.build();
    }

    static Mesh3D plane(double width, double depth) {
        Solids plane = new Solids();
        plane.addSide(new Vector3d(0, 1, 0), new Vector3d(0, 0, -1), halve(width, 0, depth));
        return plane.build();
    }

    static Mesh3D sphere(double radius, int segments) {
        Arguments.positive("A sphere's radius", radius);
        int bands = (checked(segments) + 1) / 2;
        Ring[] rings = new Ring[bands + 1];
        Arrays.setAll(rings, i -> {
            double outward = i == bands ? 0 : Math.sin(Math.PI * i / bands);
            double upward = Math.cos(Math.PI * i / bands);
            return new Ring(radius * outward, radius * upward, outward, upward, (double) i / bands);
        });
        Solids sphere = new Solids();
        sphere.turn(segments, rings);
        return sphere.build();
    }

    static Mesh3D cylinder(double bottom, double top, double height, int segments) {
        Arguments.notNegative("A cylinder's radius", bottom);
        Arguments.notNegative("A cylinder's radius", top);
        double y = Arguments.positive("A cylinder's height", height) / 2;
        Solids solid = new Solids();
        double lean = bottom - top;
        solid.turn(checked(segments), new Ring(top, y, height, lean, 0), new Ring(bottom, -y, height, lean, 1));
        if (top > 0) {
            solid.turn(segments, new Ring(0, y, 0, 1, 0), new Ring(top, y, 0, 1, 0));
        }
        if (bottom > 0) {
            solid.turn(segments, new Ring(bottom, -y, 0, -1, 1), new Ring(0, -y, 0, -1, 1));
        }
        return solid.build();
    }

    private static int checked(int segments) {
        return Arguments.within("The number of segments", segments, 3, MAX_SEGMENTS);
    }

    private static Vector3d halve(double width, double height, double depth) {
        return new Vector3d(
                        Arguments.notNegative("A width", width),
                        Arguments.notNegative("A height", height),
                        Arguments.notNegative("A depth", depth))
                .mul(0.5);
    }

    private void addSide(Vector3d normal, Vector3d up, Vector3d half) {
        Vector3d right = up.cross(normal, new Vector3d());
        addTriangle(count, count + 2, count + 1);
        addTriangle(count + 1, count + 2, count + 3);
        for (int corner = 0; corner < 4; corner++) {
            int u = corner & 1;
            int v = corner >> 1;
            addVertex(
                    new Vector3d(normal)
                            .fma(2 * u - 1, right)
                            .fma(1 - 2 * v, up)
                            .mul(half),
                    normal,
                    u,
                    v);
        }
    }

    /** Joins rings, from the top down. The texture's seam is at the back. */
    private void turn(int segments, Ring... rings) {
        for (int row = 0; row < rings.length; row++) {
            Ring ring = rings[row];
            for (int i = 0; i <= segments; i++) {
                if (row > 0 && i < segments) {
                    int above = count - segments - 1;
                    if (rings[row - 1].radius > 0) {
                        addTriangle(above, count, above + 1);
                    }
                    if (ring.radius > 0) {
                        addTriangle(above + 1, count, count + 1);
                    }
                }
                double x = -Math.sin(2 * Math.PI * (i % segments) / segments);
                double z = -Math.cos(2 * Math.PI * (i % segments) / segments);
                addVertex(
                        new Vector3d(x * ring.radius, ring.y, z * ring.radius),
                        new Vector3d(x * ring.outward, ring.upward, z * ring.outward),
                        (double) i / segments,
                        ring.v);
            }
        }
    }

    private void addVertex(Vector3d position, Vector3d normal, double u, double v) {
        positions.add(position.x).add(position.y).add(position.z);
        normals.add(normal.x).add(normal.y).add(normal.z);
        uvs.add(u).add(v);
        count++;
    }

    private void addTriangle(int first, int second, int third) {
        indices.add(first).add(second).add(third);
    }

    private Mesh3D build() {
        return Mesh3D.triangles(narrow(positions))
                .normals(narrow(normals))
                .uvs(narrow(uvs))
                .indices(indices.build().toArray())
                .build();
    }

    private static float[] narrow(DoubleStream.Builder values) {
        double[] wide = values.build().toArray();
        float[] narrow = new float[wide.length];
        for (int i = 0; i < wide.length; i++) {
            narrow[i] = (float) wide[i];
        }
        return narrow;
    }
}
