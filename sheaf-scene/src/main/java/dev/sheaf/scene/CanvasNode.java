package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws with a canvas, in the node's coordinates, in each frame in which it can show. If it inherits a tint or an opacity, or
 * its paint has a colour, a filter or a blend, the drawing goes through a layer that has them.
 */
public class CanvasNode extends ContentNode {
    private final Consumer<Canvas> drawing;
    private final Painter painter = this::draw;
    private @Nullable Rect extent;

    // The layer for the latest tint and paint.
    private Layer layer = Layer.DEFAULT;
    private Paint layerPaint = Paint.DEFAULT;
    private int layerTint = Color.WHITE;

    /** Makes a node that may draw anywhere, and so is never culled or hit. */
    public CanvasNode(Consumer<Canvas> drawing) {
        this.drawing = requireNonNull(drawing);
    }

    /** Makes a node that is clipped to an extent. */
    public CanvasNode(Rect extent, Consumer<Canvas> drawing) {
        this(drawing);
        this.extent = requireNonNull(extent);
    }

    /** Says where the node draws. It is culled and hit by that, and clipped to it; with null it may draw anywhere. */
    public final CanvasNode setExtent(@Nullable Rect extent) {
        this.extent = extent;
        changed();
        return this;
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        if (extent == null) {
            bounds.includeEverything();
        } else {
            bounds.include(extent);
        }
    }

    @Override
    protected final void emit(RenderQueue queue) {
        queue.add(painter);
    }

    private void draw(Canvas canvas, int tint) {
        if (extent != null) {
            // What strays outside would otherwise come and go with the culling.
            canvas.clipRect(extent.x(), extent.y(), extent.width(), extent.height());
        }
        if (tint == Color.WHITE && paint().equals(Paint.DEFAULT)) {
            drawing.accept(canvas);
            return;
        }
        if (tint != layerTint || !paint().equals(layerPaint)) {
            layerTint = tint;
            layerPaint = paint();
            layer = Layer.DEFAULT.withPaint(layerPaint.withColor(Color.multiply(layerPaint.color(), tint)));
        }
        canvas.saveLayer(layer);
        drawing.accept(canvas);
        canvas.restore();
    }
}
