package dev.sheaf.scene3d;

import dev.sheaf.Color;
import org.joml.Matrix4x3d;

/** Reads one entry of a node, as the scene sees it. The table and each upload get their numbers from here, so they agree. */
final class Instance {
    /** What lies further out is not drawn, since shaders could not square its distance. */
    private static final double MAX_COORDINATE = 1e18;

    final Matrix4x3d matrix = new Matrix4x3d();

    /** The box around the mesh's box, if it shows. */
    final Extent box = new Extent();

    int tint;

    /** Reads an entry, and tells whether it shows. */
    boolean read(ContentNode3D node, int entry) {
        int parts = node.parts().size();
        tint = node.readCopy(entry / parts, matrix);
        Bounds3D bounds = node.parts().get(entry % parts).mesh().bounds();
        if (!node.inherited.visible || Color.alpha(tint) == 0 || bounds.isEmpty()) {
            return false;
        }
        box.set(bounds, matrix);
        double stretch = stretch();
        return box.magnitude() < MAX_COORDINATE && stretch > 0 && stretch < MAX_COORDINATE;
    }

    /** Returns how far rounding on the GPU can take a vertex, or the test of a plane, from the box. */
    double slack(Mesh3D mesh) {
        Bounds3D own = mesh.bounds();
        double reach = Math.max(-own.minX(), own.maxX())
                + Math.max(-own.minY(), own.maxY())
                + Math.max(-own.minZ(), own.maxZ());
        return Floats.SLACK * (box.magnitude() + stretch() * reach);
    }

    /** Returns the largest magnitude in the linear part. */
    private double stretch() {
        double x = Math.max(Math.abs(matrix.m00()), Math.max(Math.abs(matrix.m01()), Math.abs(matrix.m02())));
        double y = Math.max(Math.abs(matrix.m10()), Math.max(Math.abs(matrix.m11()), Math.abs(matrix.m12())));
        double z = Math.max(Math.abs(matrix.m20()), Math.max(Math.abs(matrix.m21()), Math.abs(matrix.m22())));
        return Math.max(x, Math.max(y, z));
    }
}
