package dev.sheaf.benchmarks.forest;

import dev.sheaf.scene3d.Mesh3D;
import org.joml.Vector3f;

/** A small mesh with smooth normals and a colour at each vertex, as arrays that either library can take. */
final class Shape {
    /** A vertex has three numbers in each. The colours are linear light. */
    final float[] positions;

    final float[] normals;
    final float[] colors;
    final int[] indices;

    private int vertices;
    private int corners;

    private Shape(int vertexCount, int triangleCount) {
        positions = new float[3 * vertexCount];
        normals = new float[3 * vertexCount];
        colors = new float[3 * vertexCount];
        indices = new int[3 * triangleCount];
    }

    /** Two cones, one above the other: 12 vertices and 10 triangles. */
    static Shape fir() {
        return new Shape(12, 10)
                .cone(5, 1.3f, 0, 4, 0.03f, 0.16f, 0.06f)
                .cone(5, 0.9f, 2.2f, 5.5f, 0.05f, 0.24f, 0.08f);
    }

    /** A crown of two cones, base to base, on a trunk: 16 vertices and 13 triangles. */
    static Shape poplar() {
        return new Shape(16, 13)
                .cone(3, 0.25f, 0, 3, 0.16f, 0.09f, 0.04f)
                .cone(5, 1.2f, 2.6f, 5, 0.3f, 0.42f, 0.06f)
                .cone(5, 1.2f, 2.6f, 1.2f, 0.22f, 0.32f, 0.05f);
    }

    /** One low cone: 7 vertices and 6 triangles. */
    static Shape bush() {
        return new Shape(7, 6).cone(6, 1.1f, 0, 1.3f, 0.4f, 0.2f, 0.04f);
    }

    /** A level square, from the origin to each of its corners. */
    static Shape ground(float side) {
        return new Shape(5, 4).cone(4, side / (float) Math.sqrt(2), 0, 0, 0.2f, 0.26f, 0.1f);
    }

    Mesh3D toMesh() {
        return Mesh3D.triangles(positions)
                .normals(normals)
                .linearColors(colors)
                .indices(indices)
                .build();
    }

    /** Adds the sides of a cone, whose tip may lie below its rim. */
    private Shape cone(int sides, float radius, float rim, float tip, float... color) {
        float up = tip < rim ? -1 : 1;
        int apex = vertices;
        vertex(new Vector3f(0, tip, 0), new Vector3f(0, up, 0), color);
        for (int side = 0; side < sides; side++) {
            float angle = (float) (2 * Math.PI * (side + 0.5) / sides);
            vertex(
                    new Vector3f(radius, rim, 0).rotateY(angle),
                    new Vector3f(Math.abs(tip - rim), up * radius, 0)
                            .rotateY(angle)
                            .normalize(),
                    color);
            int next = (side + 1) % sides;
            indices[corners++] = apex;
            indices[corners++] = apex + 1 + (up > 0 ? side : next);
            indices[corners++] = apex + 1 + (up > 0 ? next : side);
        }
        return this;
    }

    private void vertex(Vector3f position, Vector3f normal, float[] color) {
        for (int axis = 0; axis < 3; axis++) {
            positions[3 * vertices + axis] = position.get(axis);
            normals[3 * vertices + axis] = normal.get(axis);
            colors[3 * vertices + axis] = color[axis];
        }
        vertices++;
    }
}
