package dev.sheaf.scene3d;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The right-handed axes of the light's space, whose z points at the sun. They depend on nothing but its direction. */
final class LightAxes {
    final Vector3d x = new Vector3d();
    final Vector3d y = new Vector3d();
    final Vector3d z = new Vector3d();

    void set(Vector3dc direction) {
        direction.negate(z);
        boolean overhead = Math.abs(z.y) > 1 - 1e-6;
        x.set(0, overhead ? 0 : 1, overhead ? -1 : 0).cross(z).normalize();
        z.cross(x, y);
    }

    /** Turns a vector of the scene into one of the light's space. */
    Vector3d toLight(Vector3d vector) {
        return vector.set(vector.dot(x), vector.dot(y), vector.dot(z));
    }
}
