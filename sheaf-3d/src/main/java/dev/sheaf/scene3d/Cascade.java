package dev.sheaf.scene3d;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One shadow map: a square of the light's space, and the depths of the view that it serves. */
final class Cascade {
    /** The texels by which a look-up can stray from its surface: half for snapping, 1.75 of lift and 2.2 of filter. */
    private static final int STRAY = 5;

    /** The most that a map reaches towards the sun, in its own widths, beyond which depths would be too coarse. */
    private static final double MAX_REACH = 512;

    /** What can cast a shadow on what it serves. */
    final Volume casters = new Volume();

    /** The centre of its far side, in the light's space, measured from the eye. */
    final Vector3d origin = new Vector3d();

    double fadeStart;
    double end;
    double width;
    double texel;

    /** How far it reaches from the origin towards the sun. */
    double reach;

    /** How far rounding can put a surface from its own image in the map. */
    double error;

    /**
     * Covers a square, on a grid of texels that is fixed in the scene. While the size stays the same, moving the square
     * therefore changes no texel that it covers before and after, and no shadow shimmers.
     *
     * @param centre in the light's space, measured from the eye, with the lowest z that has to be covered
     */
    void cover(Viewpoint view, LightAxes light, Vector3dc centre, double halfSide, int size) {
        width = 2 * halfSide * size / (size - 2 * STRAY);
        texel = width / size;
        Vector3dc eye = view.camera.eye();
        origin.set(
                snap(centre.x(), eye.dot(light.x)),
                snap(centre.y(), eye.dot(light.y)),
                snap(centre.z() - STRAY * texel, eye.dot(light.z)));
        double top = view.bounds.highest(light.z) - origin.z + STRAY * texel;
        reach = Floats.powerOfTwoAbove(Math.max(width, Math.min(top, MAX_REACH * width)));
        error = Floats.SLACK * (reach + origin.length()) / 2;
    }

    double margin() {
        return STRAY * texel + error;
    }

    private double snap(double fromEye, double eye) {
        return Math.rint((eye + fromEye) / texel) * texel - eye;
    }
}
