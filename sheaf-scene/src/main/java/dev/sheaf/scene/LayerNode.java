package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Layer;

/**
 * A group that is drawn in a {@link Layer}, with its effects, filter and blend. Its opacity, and any that it inherits, fades
 * the descendants as one image. Hit tests take no notice of its effects or perspective.
 */
public class LayerNode extends GroupNode {
    /** A wide blur is done at a lower resolution, whose pixels may spread a little further than its reach. */
    private static final double SPREAD = 1.5;

    private Layer layer;

    // The layer with the latest opacity.
    private Layer faded;
    private int alpha = 255;

    public LayerNode() {
        this(Layer.DEFAULT);
    }

    public LayerNode(Layer layer) {
        this.layer = requireNonNull(layer);
        this.faded = layer;
    }

    public final Layer layer() {
        return layer;
    }

    public final LayerNode setLayer(Layer layer) {
        this.layer = requireNonNull(layer);
        faded = layer;
        alpha = 255;
        touched();
        return this;
    }

    @Override
    final void finishBounds(Bounds bounds) {
        bounds.grow(SPREAD * layer.reach());
        super.finishBounds(bounds);
    }

    @Override
    final int open(Canvas canvas, int tint) {
        if (Color.alpha(tint) != alpha) {
            alpha = Color.alpha(tint);
            faded = alpha == 255 ? layer : layer.withOpacity(layer.opacity() * alpha / 255);
        }
        canvas.saveLayer(faded);
        return tint | Color.BLACK;
    }
}
