package dev.sheaf.scene3d;

import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * Divides a view among shadow maps. Each map holds the sphere around its slice of the view, whose size does not change as
 * the camera moves or turns. A map that would be larger than the whole scene holds that instead, and is the last.
 */
final class Cascades {
    /** How many times as deep each slice ends as the one before. */
    private static final double RATIO = 3;

    /** The part of a slice's depth over which it fades into the next. */
    private static final double FADE = 0.1;

    /** How far behind the target the first slice ends at least, in distances to it. */
    private static final double FOCUS = 1.7;

    /** Keeps the steps of size away from round numbers, where rounding alone would decide between two. */
    private static final double TIE = 1.003;

    private final Cascade[] all =
            Stream.generate(Cascade::new).limit(Lighting3D.MAX_CASCADES).toArray(Cascade[]::new);
    private final double[] ends = new double[Lighting3D.MAX_CASCADES];
    private final Slice slice = new Slice();
    private final Vector3d centre = new Vector3d();
    private int count;
    private int slices;
    private double start;

    int count() {
        return count;
    }

    Cascade get(int index) {
        return all[index];
    }

    /** Fits the maps to a view of a scene that is not empty. Slices that miss the scene get none. */
    void fit(Viewpoint view, Lighting3D lighting, LightAxes light, int size) {
        count = 0;
        if (view.camera.isOrthographic()) {
            divideEvenly(view, lighting);
        } else {
            divideByRatio(view, lighting);
        }
        double sceneHalf = halfSideOfScene(view.bounds, light);
        double near = start;
        double previousEnd = start;
        for (int index = 0; index < slices; index++) {
            double far = ends[index];
            // Parallel slices are all given the size of one that has a fade to serve, and so share their texels.
            double radius = sphereAround(
                    view, index == 0 && view.camera.isOrthographic() ? near - FADE * (far - near) : near, far);
            light.toLight(centre).z -= radius;
            boolean whole = sceneHalf <= radius;
            if (whole) {
                far = ends[slices - 1];
                centreOfScene(view.bounds, light);
            }
            double fadeStart = far - FADE * (far - previousEnd);
            if (slice.set(view, near, far)) {
                Cascade cascade = all[count++];
                cascade.fadeStart = fadeStart;
                cascade.end = far;
                cascade.cover(view, light, centre, whole ? sceneHalf : radius, size);
                slice.readCasters(light, cascade.margin(), cascade.casters);
            }
            if (whole) {
                return;
            }
            near = fadeStart;
            previousEnd = far;
        }
    }

    /**
     * Whatever follows the scene or the eye is rounded to a power of two, so that the slices seldom change. With no distance
     * set, the first slice ends not far behind the target, since what is looked at should be sharp in a scene of any size.
     */
    private void divideByRatio(Viewpoint view, Lighting3D lighting) {
        Camera3D camera = view.camera;
        double last = Math.min(Float.MAX_VALUE, Math.min(lighting.shadowDistance(), camera.far() / (1 - FADE)));
        double first = last / Math.pow(RATIO, lighting.cascades() - 1);
        if (lighting.shadowDistance() == Double.POSITIVE_INFINITY) {
            double radius = view.bounds.diagonal() / 2;
            double toCentre = view.bounds.min.add(view.bounds.max, centre).length() / 2;
            last = Math.min(last, Floats.powerOfTwoAbove((Math.max(toCentre, radius) + radius) * TIE / (1 - FADE)));
            double focus = Floats.powerOfTwoAbove(FOCUS * camera.eye().distance(camera.target()));
            first = Math.min(last / Math.pow(RATIO, lighting.cascades() - 1), focus);
        }
        start = 0;
        slices = lighting.cascades();
        for (int index = 0; index < slices; index++) {
            ends[index] = index == slices - 1 ? last : first * Math.pow(last / first, index / (slices - 1.0));
        }
    }

    /** A parallel view needs the same sharpness at every depth, and a further map only where it is deeper than it is wide. */
    private void divideEvenly(Viewpoint view, Lighting3D lighting) {
        Camera3D camera = view.camera;
        double limit = Math.min(lighting.shadowDistance(), camera.far());
        slices = 0;
        if (slice.set(view, camera.near(), limit)) {
            start = -slice.highest(camera.forward, -1);
            double across = camera.viewHeight() * Math.hypot(1, view.aspect);
            double depth = Floats.powerOfTwoAbove(
                    Math.max(across / 4, (slice.highest(camera.forward, 1) - start) / (1 - FADE)));
            start -= Floats.SLACK * (depth + Math.abs(start));
            int parts = (int) Math.min(lighting.cascades(), Math.ceil(depth / across));
            for (double end = start; slices < parts && end < lighting.shadowDistance(); slices++) {
                end = Math.min(lighting.shadowDistance(), start + depth * (slices + 1) / parts);
                ends[slices] = end;
            }
        }
    }

    /** Sets the centre of the least sphere around the view between two depths, and returns its radius. */
    private double sphereAround(Viewpoint view, double near, double far) {
        double corner = Math.hypot(1, view.aspect);
        double front = corner * view.camera.halfHeightAt(near);
        double back = corner * view.camera.halfHeightAt(far);
        double depth = Math.min(far, (near + far) / 2 + (back * back - front * front) / (2 * (far - near)));
        view.camera.forward.mul(depth, centre);
        // A float's digits are the same in each frame, where a double's last ones vary with the depth.
        return (float) Math.hypot(far - depth, back);
    }

    private void centreOfScene(Extent bounds, LightAxes light) {
        light.toLight(bounds.min.add(bounds.max, centre).mul(0.5)).z = bounds.lowest(light.z);
    }

    /** It goes in steps of a half octave, so that what moves at the scene's edge seldom changes the texels. */
    private static double halfSideOfScene(Extent bounds, LightAxes light) {
        double side = Math.max(
                bounds.highest(light.x) - bounds.lowest(light.x), bounds.highest(light.y) - bounds.lowest(light.y));
        double half = Math.max(side / 2, Math.max(Floats.SLACK * bounds.magnitude(), Float.MIN_NORMAL));
        return Math.sqrt(Floats.powerOfTwoAbove(half * half * TIE));
    }
}
