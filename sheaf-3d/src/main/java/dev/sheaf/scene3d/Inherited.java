package dev.sheaf.scene3d;

import dev.sheaf.Color;
import org.joml.Matrix4x3d;

/** What a node has from itself and all its ancestors. */
final class Inherited {
    final Matrix4x3d matrix = new Matrix4x3d();
    int tint;
    boolean visible;
    int depth;

    /** Works it out for a node, from its parent's. */
    void update(Node3D node) {
        node.local(matrix);
        tint = Color.withOpacity(node.tint(), node.opacity());
        visible = node.isVisible();
        depth = 0;
        if (node.parent != null) {
            Inherited above = node.parent.inherited;
            above.matrix.mul(matrix, matrix);
            tint = Color.multiply(above.tint, tint);
            visible &= above.visible;
            depth = above.depth + 1;
        }
    }
}
