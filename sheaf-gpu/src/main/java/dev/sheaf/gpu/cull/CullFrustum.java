package dev.sheaf.gpu.cull;

import static java.util.Objects.checkIndex;

import dev.sheaf.internal.recording.Words;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;

/** The six planes of a cull. A point is inside the plane (a, b, c, d) if ax + by + cz + d is not negative. It is reused. */
public final class CullFrustum {
    private static final int PLANES = 6;

    static final int WORDS = 4 * PLANES;

    /** A normal's components are scaled to less than an eighth and d is held to this, so no box of floats overflows a sum. */
    private static final double MAX_DISTANCE = Float.MAX_VALUE / 2;

    private final int[] planes = new int[WORDS];
    private final Matrix4d widened = new Matrix4d();

    /** Makes a frustum that holds everything. */
    public CullFrustum() {}

    /** Is {@link #set(Matrix4dc, boolean)} for floats. */
    public CullFrustum set(Matrix4fc toClip, boolean zZeroToOne) {
        return set(widened.set(toClip), zZeroToOne);
    }

    /**
     * Takes the planes of a perspective or orthographic view. Its depth may be reversed, and its far plane infinitely far.
     *
     * @param toClip leads from the space of the boxes to clip space
     * @param zZeroToOne whether depth runs from 0 to 1, as it does on Sheaf's devices, or from -1 to 1, which is JOML's default
     */
    public CullFrustum set(Matrix4dc toClip, boolean zZeroToOne) {
        for (int plane = 0; plane < PLANES; plane++) {
            int axis = plane / 2;
            double sign = plane % 2 == 0 ? 1 : -1;
            double w = zZeroToOne && axis == 2 && sign > 0 ? 0 : 1;
            setPlane(
                    plane,
                    w * toClip.m03() + sign * toClip.get(0, axis),
                    w * toClip.m13() + sign * toClip.get(1, axis),
                    w * toClip.m23() + sign * toClip.get(2, axis),
                    w * toClip.m33() + sign * toClip.get(3, axis));
        }
        return this;
    }

    /**
     * Sets one plane, which need not be normalised. Those of a matrix are numbered as in JOML: least and greatest x, y and depth. The
     * plane (0, 0, 0, 0) holds everything, and so opens a side, as a shadow cascade needs towards its light.
     *
     * @throws IllegalArgumentException if a number is not finite
     */
    public CullFrustum setPlane(int plane, double a, double b, double c, double d) {
        int at = 4 * checkIndex(plane, PLANES);
        double largest = Math.max(Math.abs(a), Math.max(Math.abs(b), Math.abs(c)));
        if (!Double.isFinite(largest) || !Double.isFinite(d)) {
            throw new IllegalArgumentException(
                    "Plane %d of a frustum must be finite, but is (%s, %s, %s, %s); check the camera's matrix"
                            .formatted(plane, a, b, c, d));
        }
        // A power of two rounds nothing.
        int scale = -Math.getExponent(largest) - 4;
        planes[at] = Words.bits(Math.scalb(a, scale));
        planes[at + 1] = Words.bits(Math.scalb(b, scale));
        planes[at + 2] = Words.bits(Math.scalb(c, scale));
        planes[at + 3] = Words.bits(Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, Math.scalb(d, scale))));
        return this;
    }

    /** Opens every side. A cull then keeps every box, by the same passes, which is how to switch culling off. */
    public CullFrustum setEverything() {
        Arrays.fill(planes, 0);
        return this;
    }

    void write(int[] constants) {
        System.arraycopy(planes, 0, constants, 0, WORDS);
    }
}
