package dev.sheaf.scene;

import org.jspecify.annotations.Nullable;

/** What the scene remembers of one node from frame to frame. */
final class Cache {
    static final int NONE = -1;

    // Its place among its siblings: the block that holds it, and the key by which it was put there.
    @Nullable
    Block block;

    int z;
    double y;

    /** Whether it has joined the end of that block, and has no step or entries there yet. */
    boolean pending;

    /** Its index among its parent's {@link Children#dirty} children. */
    int dirtyIndex = NONE;

    /** Whether it has moved while it has no place in a {@link Rig}, or a node in the rig of one of its blocks has. */
    boolean moved;

    /** Whether anything else about it has changed. */
    boolean touched;

    /** Whether the number, order or paints of the entries of its subtree have changed. */
    boolean reshaped;

    /** Whether the node itself allows packing, which only a touch can change. */
    boolean packable;

    boolean packed;

    /** The nodes in its subtree, and its children that are not packed. */
    int weight = 1;

    int unpacked;

    // What its parent has counted of it.
    int countedWeight;
    boolean countedUnpacked;

    /** The entries of a list that the node itself takes, if it is packable. */
    int entries;

    /** Its index in the scene's {@link Timeline}, and when that is to call it. */
    int timelineIndex = NONE;

    double due;

    /** Whether it has ever asked for a later call, and so needs one if time goes back. */
    boolean timed;

    // Made on demand, since most nodes are packed.
    private @Nullable Bounds bounds;
    private @Nullable Affine scratch;

    /** Returns a box that holds its subtree, in its own coordinates, while it is not packed. It may be too large. */
    Bounds bounds() {
        if (bounds == null) {
            bounds = new Bounds();
        }
        return bounds;
    }

    Affine scratch() {
        if (scratch == null) {
            scratch = new Affine();
        }
        return scratch;
    }
}
