package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.ThreadGuard.Turn;

/**
 * A node that draws something, with a paint of its own: its material, colour filter and blend.
 *
 * <p>A subclass says where it may draw in {@link #readBounds}, and what in {@link #emit}. It calls {@link #changed()} whenever
 * its bounds may have changed. What it emits may change without that, since it is asked in each frame in which its bounds
 * can show. If it changes with time it overrides {@link #advance} too, which is called whether or not it shows.
 */
@SuppressWarnings("try") // a turn is only held
public abstract class ContentNode extends Node {
    /** A node that would take more entries is not packed, since each move rewrites them all. */
    static final int MAX_ENTRIES = 32;

    private Paint paint = Paint.DEFAULT;

    protected ContentNode() {}

    public final Paint paint() {
        return paint;
    }

    /** Sets the paint. Its colour is multiplied by the inherited tint. A {@link dev.sheaf.Material} in it may go on changing. */
    public final ContentNode setPaint(Paint paint) {
        try (Turn turn = enter()) {
            Paint range = rangePaint();
            this.paint = requireNonNull(paint);
            if (!range.equals(rangePaint())) {
                Refresher.reshape(this);
            }
            changed();
            return this;
        }
    }

    /**
     * Adds all that the node itself may draw on, in its own coordinates, to bounds that may already hold more. It must not change
     * any node, nor draw or pick in the scene; lay children out in {@link #advance}.
     */
    protected abstract void readBounds(Bounds bounds);

    /** Adds the node's commands, in its own coordinates, for one view. It must not change the tree. */
    protected abstract void emit(RenderQueue queue);

    /**
     * Tells whether a point of its own coordinates hits the node itself. Only points near its bounds are asked about.
     * Unless this is overridden, any point within finite bounds hits it.
     */
    protected boolean contains(double x, double y) {
        Bounds bounds = new Bounds();
        readBounds(bounds);
        return bounds.contains(x, y) && !bounds.isUnlimited();
    }

    /** Notes that the bounds may have changed. */
    protected final void changed() {
        touched();
    }

    @Override
    boolean isPackable() {
        return false;
    }

    @Override
    final void finishBounds(Bounds bounds) {
        readBounds(bounds);
    }

    @Override
    int entries() {
        return 1;
    }

    /** Writes the entries of a node that is packable. */
    void writeEntries(QuadList list, int first, int tint) {
        throw new IllegalStateException(this + " cannot be packed");
    }

    static void checkPivot(double x, double y) {
        if (!Double.isFinite(x + y)) {
            throw new IllegalArgumentException("A pivot must be finite, but got (" + x + ", " + y + ")");
        }
    }

    /** Returns the paint that its entries are drawn with. */
    Paint rangePaint() {
        return PackedPaints.ofRange(paint);
    }
}
