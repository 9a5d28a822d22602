package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.ThreadGuard.Turn;
import org.jspecify.annotations.Nullable;

/**
 * A node that draws something, with a paint of its own: its material, colour filter and blend.
 *
 * <p>A subclass says where it may draw in {@link #readBounds}, and what in {@link #emit}. It calls {@link #changed()} whenever
 * its bounds may have changed. What it emits may change without that, since it is asked in each frame in which its bounds
 * can show. If it changes with time it overrides {@link #advance} too, which is called whether or not it shows.
 *
 * <p>{@link #readBounds}, {@link #emit} and {@link #contains} only answer. To change a node of the scene, set its time, draw it or
 * pick in it from there throws {@link IllegalStateException}.
 */
@SuppressWarnings("try") // a turn is only held
public abstract class ContentNode extends Node {
    /** A node that would take more entries is not packed, since each move rewrites them all. */
    static final int MAX_ENTRIES = 32;

    private Paint paint = Paint.DEFAULT;
    private boolean measuring;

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
     * Adds all that the node itself may draw on, in its own coordinates, to bounds that may already hold more. It may ask for the
     * {@link #bounds()} of other nodes, but not for its ancestors'. Lay children out in {@link #advance}.
     */
    protected abstract void readBounds(Bounds bounds);

    /** Adds the node's commands, in its own coordinates, for one view. */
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
        if (measuring) {
            throw new IllegalStateException(
                    "The readBounds of " + this + " asks for bounds that include its own, and so would never end");
        }
        measuring = true;
        ContentNode outer = setAsked(this);
        try {
            readBounds(bounds);
        } finally {
            setAsked(outer);
            measuring = false;
        }
    }

    final void askToEmit(RenderQueue queue) {
        ContentNode outer = setAsked(this);
        try {
            emit(queue);
        } finally {
            setAsked(outer);
        }
    }

    final boolean askIfHit(double x, double y) {
        ContentNode outer = setAsked(this);
        try {
            return contains(x, y);
        } finally {
            setAsked(outer);
        }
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

    /** Sets {@link Scene#asked}, and returns what it was. */
    private @Nullable ContentNode setAsked(@Nullable ContentNode node) {
        if (scene == null) {
            return null;
        }
        ContentNode outer = scene.asked;
        scene.asked = node;
        return outer;
    }
}
