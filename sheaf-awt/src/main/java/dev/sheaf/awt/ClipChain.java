package dev.sheaf.awt;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A clip: a shape in pixels, within its parent. The GPU intersects them, so AWT's costly {@link Area} is only made for a
 * program that asks for the clip's shape.
 */
final class ClipChain {
    /** How a shape's edge meets the pixels. Java2D has the last two. */
    private enum Edge {
        SMOOTH,
        HARD,
        CHORDS,
        ADJUSTED_CHORDS
    }

    private final @Nullable ClipChain parent;

    /** Null where the chain starts: at a canvas, or within a layer, around which the parent applies. */
    private final @Nullable Shape shape;

    private final Edge edge;
    private final boolean box;

    /** What holds the intersection of all the shapes, or null if there are none. */
    private final @Nullable Rectangle2D bounds;

    private @Nullable Shape intersection;

    // The canvas's own form of it, which is cut to the layer that it was made in.
    private @Nullable Clip made;
    private int madeIn;
    private int madeAtDepth;

    /** Whether the layer that it starts has been closed, so that its parent applies again. */
    private boolean ended;

    private ClipChain(@Nullable ClipChain parent, @Nullable Shape shape, Edge edge) {
        this.parent = parent;
        this.shape = shape;
        this.edge = edge;
        this.box = (shape == null || shape instanceof Rectangle2D) && (parent == null || parent.box);
        Rectangle2D around = parent == null ? null : parent.bounds;
        if (shape == null) {
            bounds = around;
        } else {
            bounds = around == null ? shape.getBounds2D() : intersect(around, shape.getBounds2D());
        }
    }

    /** Starts a chain at a canvas's present clip. Within a layer, the clip around it is still what a program is told. */
    static ClipChain start(Canvas canvas, @Nullable ClipChain around) {
        ClipChain start = new ClipChain(around, null, Edge.HARD);
        start.made = canvas.captureClip();
        return start;
    }

    /** Returns this clip without the shapes that were added since its chain started. */
    ClipChain cleared() {
        ClipChain link = this;
        while (link.shape != null || link.ended) {
            link = requireNonNull(link.parent);
        }
        if (link.parent == null) {
            return link;
        }
        ClipChain bare = new ClipChain(null, null, Edge.HARD);
        bare.made = link.made;
        return bare;
    }

    /** Returns this clip narrowed by a shape in a state's user space. */
    ClipChain narrowed(Shape user, State state, boolean smooth) {
        Edge edge = smooth
                ? Edge.SMOOTH
                : state.isScalable() || (user instanceof Rectangle2D && Transforms.keepsAxes(state.transform))
                        ? Edge.HARD
                        : state.adjustsFills() ? Edge.ADJUSTED_CHORDS : Edge.CHORDS;
        Shape pixels = transformed(user, state.transform);
        if (pixels instanceof Rectangle2D added && shape instanceof Rectangle2D own && edge == this.edge) {
            return new ClipChain(parent, intersect(own, added), edge);
        }
        return new ClipChain(this, pixels, edge);
    }

    void endLayer() {
        ended = true;
        made = null;
    }

    boolean isBox() {
        return box;
    }

    @Nullable
    Rectangle2D bounds() {
        return bounds;
    }

    /** Returns the intersection of the shapes, which must not be changed, or null if there are none. */
    @Nullable
    Shape shape() {
        if (box) {
            return bounds;
        }
        if (intersection == null) {
            Shape around = requireNonNull(parent).shape();
            if (shape == null || around == null) {
                intersection = shape == null ? around : shape;
            } else {
                Area area = new Area(around);
                area.intersect(new Area(shape));
                intersection = area;
            }
        }
        return intersection;
    }

    /** Gives it to a canvas whose transform is the identity. The layer is a number that no other layer has. */
    void applyTo(Canvas canvas, int layer, OutlineWriter writer) {
        if (isMade(canvas, layer)) {
            canvas.setClip(requireNonNull(made));
            return;
        }
        Deque<ClipChain> missing = new ArrayDeque<>(2);
        ClipChain link = this;
        for (; !link.isMade(canvas, layer); link = requireNonNull(link.parent)) {
            missing.push(link);
        }
        canvas.setClip(requireNonNull(link.made));
        for (ClipChain next : missing) {
            if (next.shape != null) {
                next.narrow(canvas, writer);
            }
            next.made = canvas.captureClip();
            next.madeIn = layer;
            next.madeAtDepth = canvas.saveCount();
        }
    }

    /** Returns a new shape, which is a rectangle if it can be. */
    static Shape transformed(Shape shape, AffineTransform transform) {
        if (!(shape instanceof Rectangle2D rect && Transforms.keepsAxes(transform))) {
            return new Path2D.Double(shape, transform);
        }
        double[] corners = {rect.getMinX(), rect.getMinY(), rect.getMaxX(), rect.getMaxY()};
        transform.transform(corners, 0, corners, 0, 2);
        Rectangle2D result = new Rectangle2D.Double(corners[0], corners[1], 0, 0);
        if (rect.getWidth() >= 0 && rect.getHeight() >= 0) {
            result.setFrameFromDiagonal(corners[0], corners[1], corners[2], corners[3]);
        }
        return result;
    }

    private boolean isMade(Canvas canvas, int layer) {
        return (shape == null && !ended) || (made != null && madeIn == layer && madeAtDepth == canvas.saveCount());
    }

    private void narrow(Canvas canvas, OutlineWriter writer) {
        ClipMode mode = edge == Edge.SMOOTH ? ClipMode.INTERSECT : ClipMode.HARD_INTERSECT;
        if (shape instanceof Rectangle2D rect) {
            canvas.clipRect(rect.getX(), rect.getY(), rect.getWidth(), rect.getHeight(), mode);
            return;
        }
        Outline outline = new Outline().set(requireNonNull(shape), Outline.PIXELS);
        if (edge == Edge.ADJUSTED_CHORDS) {
            outline.snap(Outline.Grid.QUARTERS);
        }
        if (edge == Edge.CHORDS || edge == Edge.ADJUSTED_CHORDS) {
            new Chords().flatten(outline, Chords.Rule.HALVES);
            outline.settleTies();
        }
        writer.clip(outline, mode);
    }

    private static Rectangle2D intersect(Rectangle2D first, Rectangle2D second) {
        Rectangle2D both = new Rectangle2D.Double();
        Rectangle2D.intersect(first, second, both);
        both.setRect(both.getX(), both.getY(), Math.max(both.getWidth(), 0), Math.max(both.getHeight(), 0));
        return both;
    }
}
