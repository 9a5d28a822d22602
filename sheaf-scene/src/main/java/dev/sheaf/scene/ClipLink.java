package dev.sheaf.scene;

import dev.sheaf.Clip;
import org.jspecify.annotations.Nullable;

/** A clip node as one view meets it, linked to the one around it. It is reused. */
final class ClipLink {
    final Affine matrix = new Affine();

    @Nullable
    ClipNode node;

    @Nullable
    ClipLink parent;

    int depth;

    /** The canvas's form of it, once a queue whose order jumps has needed that. */
    @Nullable
    Clip captured;

    void forget() {
        node = null;
        parent = null;
        captured = null;
    }
}
