package dev.sheaf.scene3d;

import org.joml.Vector3d;

/** A box with its sides along the axes. It is empty if a minimum is above its maximum. */
public record Bounds3D(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    /** The bounds of nothing. */
    public static final Bounds3D EMPTY = new Extent().toBounds();

    /** Tells whether it holds no point. A flat box, or a single point, is not empty. */
    public boolean isEmpty() {
        return !(minX <= maxX && minY <= maxY && minZ <= maxZ);
    }

    /** Returns the centre, or the origin if it is empty. */
    public Vector3d center() {
        return isEmpty() ? new Vector3d() : new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
    }

    /** Returns the distance from the centre to a corner, or zero if it is empty. */
    public double radius() {
        return isEmpty() ? 0 : Vector3d.distance(minX, minY, minZ, maxX, maxY, maxZ) / 2;
    }
}
