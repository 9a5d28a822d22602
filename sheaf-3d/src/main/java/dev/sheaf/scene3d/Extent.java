package dev.sheaf.scene3d;

import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box that can change, for bounds that are worked out in every frame. It starts empty. */
final class Extent {
    final Vector3d min = new Vector3d();
    final Vector3d max = new Vector3d();

    Extent() {
        clear();
    }

    void clear() {
        min.set(Double.POSITIVE_INFINITY);
        max.set(Double.NEGATIVE_INFINITY);
    }

    boolean isEmpty() {
        return !(min.x <= max.x);
    }

    void include(double x, double y, double z) {
        min.set(Math.min(min.x, x), Math.min(min.y, y), Math.min(min.z, z));
        max.set(Math.max(max.x, x), Math.max(max.y, y), Math.max(max.z, z));
    }

    void include(Extent other) {
        min.min(other.min);
        max.max(other.max);
    }

    /** Becomes the box around a transformed one, which is not empty. */
    void set(Bounds3D box, Matrix4x3dc matrix) {
        matrix.getTranslation(min);
        max.set(min);
        add(box.minX(), box.maxX(), matrix.m00(), matrix.m01(), matrix.m02());
        add(box.minY(), box.maxY(), matrix.m10(), matrix.m11(), matrix.m12());
        add(box.minZ(), box.maxZ(), matrix.m20(), matrix.m21(), matrix.m22());
    }

    /** Reads the corner that has the maximum on each axis whose bit is set in the index. */
    Vector3d corner(int index, Vector3d corner) {
        return corner.set(
                (index & 1) == 0 ? min.x : max.x, (index & 2) == 0 ? min.y : max.y, (index & 4) == 0 ? min.z : max.z);
    }

    /** Returns the greatest dot product of a direction and a point of the box. */
    double highest(double x, double y, double z) {
        return x * (x < 0 ? min.x : max.x) + y * (y < 0 ? min.y : max.y) + z * (z < 0 ? min.z : max.z);
    }

    double highest(Vector3dc direction) {
        return highest(direction.x(), direction.y(), direction.z());
    }

    double lowest(Vector3dc direction) {
        return -highest(-direction.x(), -direction.y(), -direction.z());
    }

    double diagonal() {
        return min.distance(max);
    }

    /** Returns the largest magnitude of a coordinate, which is NaN if any is. */
    double magnitude() {
        return Math.max(Math.max(Math.max(-min.x, max.x), Math.max(-min.y, max.y)), Math.max(-min.z, max.z));
    }

    Bounds3D toBounds() {
        // Adding zero turns -0 into 0, which a record's equals would tell apart.
        return new Bounds3D(min.x + 0.0, min.y + 0.0, min.z + 0.0, max.x + 0.0, max.y + 0.0, max.z + 0.0);
    }

    private void add(double from, double to, double x, double y, double z) {
        min.add(x * (x < 0 ? to : from), y * (y < 0 ? to : from), z * (z < 0 ? to : from));
        max.add(x * (x < 0 ? from : to), y * (y < 0 ? from : to), z * (z < 0 ? from : to));
    }
}
