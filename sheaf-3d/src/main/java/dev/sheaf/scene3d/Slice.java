package dev.sheaf.scene3d;

import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The part of the view between two depths in which there is anything to shade: where it meets the scene's bounds. Only what
 * lies between that and the sun can cast a shadow on it. Over flat land it is a small part of the view's whole pyramid.
 */
final class Slice {
    /** Each of the twelve edges of the two shapes can have two ends inside the other. */
    private static final int MAX_POINTS = 48;

    private final Vector3d[] points =
            Stream.generate(Vector3d::new).limit(MAX_POINTS).toArray(Vector3d[]::new);
    private final Extent box = new Extent();
    private final Volume inBox = new Volume();
    private final Volume inView = new Volume();
    private final Silhouette silhouette = new Silhouette(MAX_POINTS);
    private int count;

    /** Finds the corners, measured from the eye, and tells whether there are any. */
    boolean set(Viewpoint view, double near, double limit) {
        // Edges that reach far beyond the scene would lose their digits in being cut down to it.
        double far = Math.max(near, Math.min(limit, 2 * view.bounds.magnitude()));
        double slack = Floats.SLACK * view.bounds.magnitude();
        view.bounds.min.sub(slack, slack, slack, box.min);
        view.bounds.max.add(slack, slack, slack, box.max);
        inBox.set(box);
        setPlanes(view, near, far);
        count = 0;
        for (int corner = 0; corner < 8; corner++) {
            for (int axis = 1; axis < 8; axis *= 2) {
                if ((corner & axis) == 0) {
                    keep(inView, box.corner(corner, points[count]), box.corner(corner | axis, points[count + 1]));
                    keep(
                            inBox,
                            viewCorner(view, corner, near, far, points[count]),
                            viewCorner(view, corner | axis, near, far, points[count + 1]));
                }
            }
        }
        return count > 0;
    }

    /** Returns the greatest dot product of a direction with a corner. */
    double highest(double x, double y, double z) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            highest = Math.max(highest, points[i].dot(x, y, z));
        }
        return highest;
    }

    double highest(Vector3dc direction, double sign) {
        return highest(sign * direction.x(), sign * direction.y(), sign * direction.z());
    }

    /**
     * Writes a volume that holds all that can cast a shadow within a margin of the slice. It is open towards the sun, and its
     * sides are the longest edges of the slice as the sun sees it. Each plane is pushed out to the furthest corner, so a poor
     * choice of edges costs only time.
     */
    void readCasters(LightAxes light, double margin, Volume casters) {
        casters.setEverything();
        casters.setPlane(0, light.z.x, light.z.y, light.z.z, highest(light.z, -1) + margin);
        silhouette.clear();
        for (int i = 0; i < count; i++) {
            silhouette.add(points[i].dot(light.x), points[i].dot(light.y));
        }
        silhouette.wrap();
        for (int plane = 1; plane < Volume.PLANES && silhouette.takeLongestEdge(); plane++) {
            Vector2d inward = silhouette.inward();
            double x = inward.x * light.x.x + inward.y * light.y.x;
            double y = inward.x * light.x.y + inward.y * light.y.y;
            double z = inward.x * light.x.z + inward.y * light.y.z;
            casters.setPlane(plane, x, y, z, highest(-x, -y, -z) + margin);
        }
    }

    private void keep(Volume within, Vector3d from, Vector3d to) {
        count += within.clip(from, to) ? 2 : 0;
    }

    private void setPlanes(Viewpoint view, double near, double far) {
        Camera3D camera = view.camera;
        Vector3d ahead = camera.forward;
        double atEye = camera.halfHeightAt(0);
        double spread = camera.halfHeightAt(1) - atEye;
        for (int side = 0; side < 4; side++) {
            Vector3d axis = side < 2 ? camera.right : camera.above;
            double scale = side < 2 ? view.aspect : 1;
            Vector3d normal = ahead.mul(scale * spread, points[0]).fma(side % 2 == 0 ? 1 : -1, axis);
            inView.setPlane(side, normal.x, normal.y, normal.z, scale * atEye);
        }
        inView.setPlane(4, ahead.x, ahead.y, ahead.z, -near);
        inView.setPlane(5, -ahead.x, -ahead.y, -ahead.z, far);
    }

    private static Vector3d viewCorner(Viewpoint view, int index, double near, double far, Vector3d corner) {
        Camera3D camera = view.camera;
        double depth = (index & 4) == 0 ? near : far;
        double half = camera.halfHeightAt(depth);
        return camera.forward
                .mul(depth, corner)
                .fma(((index & 1) == 0 ? -half : half) * view.aspect, camera.right)
                .fma((index & 2) == 0 ? -half : half, camera.above);
    }
}
