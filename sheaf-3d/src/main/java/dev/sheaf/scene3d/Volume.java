package dev.sheaf.scene3d;

import dev.sheaf.gpu.cull.CullFrustum;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** A convex space within six planes, measured from the eye. A point is inside (a, b, c, d) if ax + by + cz + d is not negative. */
final class Volume {
    static final int PLANES = 6;

    private final Vector4d[] planes =
            Stream.generate(Vector4d::new).limit(PLANES).toArray(Vector4d[]::new);

    /** Opens every side. */
    void setEverything() {
        for (Vector4d plane : planes) {
            plane.zero();
        }
    }

    void setPlane(int index, double a, double b, double c, double d) {
        planes[index].set(a, b, c, d);
    }

    void set(Extent box) {
        for (int axis = 0; axis < 3; axis++) {
            planes[2 * axis].set(0, 0, 0, -box.min.get(axis)).setComponent(axis, 1);
            planes[2 * axis + 1].set(0, 0, 0, box.max.get(axis)).setComponent(axis, -1);
        }
    }

    /** Becomes what a matrix takes to depths from 0 to 1, and to an x and a y whose magnitudes are within limits. */
    void set(Matrix4dc toClip, double limitX, double limitY) {
        for (int index = 0; index < PLANES; index++) {
            int axis = index / 2;
            double sign = index % 2 == 0 ? 1 : -1;
            double w = axis == 0 ? limitX : axis == 1 ? limitY : index % 2;
            Vector4d plane = toClip.getRow(axis, planes[index]).mul(sign);
            plane.add(w * toClip.m03(), w * toClip.m13(), w * toClip.m23(), w * toClip.m33());
        }
    }

    /** Tells whether a box of the scene may reach inside. */
    boolean touches(Extent box, double slack, Vector3dc eye) {
        for (Vector4d plane : planes) {
            if (box.highest(plane.x, plane.y, plane.z) + offset(plane, eye) + slack * weight(plane) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Writes it in the scene's coordinates, widened by what floats lose there. */
    CullFrustum write(Vector3dc eye, CullFrustum frustum) {
        for (int index = 0; index < PLANES; index++) {
            Vector4d plane = planes[index];
            frustum.setPlane(index, plane.x, plane.y, plane.z, offset(plane, eye));
        }
        return frustum;
    }

    /** Cuts a segment down to what lies inside, and tells whether anything does. */
    boolean clip(Vector3d from, Vector3d to) {
        for (Vector4d plane : planes) {
            double first = from.dot(plane.x, plane.y, plane.z) + plane.w;
            double second = to.dot(plane.x, plane.y, plane.z) + plane.w;
            if (first < 0 && second < 0) {
                return false;
            } else if (first < 0) {
                from.lerp(to, first / (first - second));
            } else if (second < 0) {
                to.lerp(from, second / (second - first));
            }
        }
        return true;
    }

    private static double offset(Vector4d plane, Vector3dc eye) {
        double slack = Floats.SLACK * (weight(plane) * Math.abs(eye.get(eye.maxComponent())) + Math.abs(plane.w));
        return plane.w - eye.dot(plane.x, plane.y, plane.z) + slack;
    }

    private static double weight(Vector4d plane) {
        return Math.abs(plane.x) + Math.abs(plane.y) + Math.abs(plane.z);
    }
}
