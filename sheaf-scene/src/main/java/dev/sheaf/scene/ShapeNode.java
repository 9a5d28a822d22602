package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle, a circle or a path, filled with the node's paint and stroked with another. It stays on the GPU as sprites
 * do, if a {@link QuadList} holds its paints and its stroke.
 */
public class ShapeNode extends ContentNode {
    /** Null if the shape is just a path. */
    private @Nullable RoundRect box;

    /** For a box it is made on demand. */
    private @Nullable VectorPath path;

    private boolean filled = true;
    private @Nullable Stroke stroke;
    private Paint strokePaint = Paint.DEFAULT;

    /** The bounds of a path or a stroke, kept because each move of the node asks for them. */
    private @Nullable Bounds extent;

    /** Made on demand, since a packed shape has no use for one. */
    private @Nullable Painter painter;

    public ShapeNode(RoundRect shape, Paint fill) {
        box = requireNonNull(shape);
        setPaint(fill);
    }

    public ShapeNode(VectorPath shape, Paint fill) {
        path = requireNonNull(shape);
        setPaint(fill);
    }

    /** Returns a rectangle with its top left corner on the origin. */
    public static ShapeNode rect(double width, double height, Paint fill) {
        return new ShapeNode(RoundRect.of(0, 0, width, height, 0), fill);
    }

    /** Returns a circle about the origin. */
    public static ShapeNode circle(double radius, Paint fill) {
        return new ShapeNode(RoundRect.of(-radius, -radius, 2 * radius, 2 * radius, radius), fill);
    }

    /** Returns the shape's outline. */
    public final VectorPath shape() {
        if (path == null) {
            path = VectorPath.builder().roundRect(requireNonNull(box)).build();
        }
        return path;
    }

    public final ShapeNode setShape(RoundRect shape) {
        box = requireNonNull(shape);
        path = null;
        extent = null;
        changed();
        return this;
    }

    public final ShapeNode setShape(VectorPath shape) {
        path = requireNonNull(shape);
        box = null;
        extent = null;
        changed();
        return this;
    }

    public final boolean isFilled() {
        return filled;
    }

    /** Says whether the shape is filled, which at first it is. */
    public final ShapeNode setFilled(boolean filled) {
        this.filled = filled;
        changed();
        return this;
    }

    /** Strokes the outline over the fill, or with null does not. */
    public final ShapeNode setStroke(@Nullable Stroke stroke, Paint paint) {
        this.strokePaint = requireNonNull(paint);
        this.stroke = stroke;
        extent = null;
        changed();
        return this;
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        if (box != null && stroke == null) {
            bounds.include(box.x(), box.y(), box.x() + box.width(), box.y() + box.height());
            return;
        }
        if (extent == null) {
            extent = new Bounds();
            extent.include(shape().bounds());
            if (stroke != null) {
                extent.include(shape().bounds(stroke));
            }
        }
        bounds.include(extent);
    }

    @Override
    protected boolean contains(double x, double y) {
        return (filled && shape().contains(x, y)) || (stroke != null && shape().strokeContains(stroke, x, y));
    }

    @Override
    protected final void emit(RenderQueue queue) {
        if (painter == null) {
            TintedPaint inside = new TintedPaint();
            TintedPaint edge = new TintedPaint();
            painter = (canvas, tint) -> draw(canvas, inside.of(paint(), tint), edge.of(strokePaint, tint));
        }
        queue.add(painter);
    }

    @Override
    final boolean isPackable() {
        // A subclass may be hit though it draws nothing, and hits are found through entries.
        return entries() > 0 && (!filled || isHeld(null, paint())) && (stroke == null || isHeld(stroke, strokePaint));
    }

    @Override
    final int entries() {
        return (filled ? 1 : 0) + (stroke == null ? 0 : 1);
    }

    @Override
    final Paint rangePaint() {
        return Paint.DEFAULT;
    }

    @Override
    final void writeEntries(QuadList list, int first, int tint) {
        if (filled) {
            write(list, first, null, tint, paint());
        }
        if (stroke != null) {
            write(list, first + entries() - 1, stroke, tint, strokePaint);
        }
    }

    private boolean isHeld(@Nullable Stroke edge, Paint paint) {
        return QuadList.holds(paint) && (heldBox(edge) != null || QuadList.holds(shape(), edge));
    }

    /** Returns the box if a list holds it as one, which is cheaper than as a path. */
    private @Nullable RoundRect heldBox(@Nullable Stroke edge) {
        return box != null && QuadList.holds(box, edge) ? box : null;
    }

    private void write(QuadList list, int index, @Nullable Stroke edge, int tint, Paint paint) {
        RoundRect held = heldBox(edge);
        if (held != null) {
            list.setRoundRect(index, held, edge, tint, paint);
        } else {
            list.setPath(index, shape(), edge, tint, paint);
        }
    }

    private void draw(Canvas canvas, Paint inside, Paint edge) {
        if (filled && box != null) {
            canvas.fill(box, inside);
        } else if (filled) {
            canvas.fill(shape(), inside);
        }
        if (stroke != null && box != null) {
            canvas.stroke(box, stroke, edge);
        } else if (stroke != null) {
            canvas.stroke(shape(), stroke, edge);
        }
    }
}
