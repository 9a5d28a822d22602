package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Rect;
import dev.sheaf.scene.tile.TileLayer;

/**
 * Shows a {@link TileLayer}, with its animations on the scene's clock. Change the layer's cells at any time. The tiles
 * around each view stay on the GPU, so panning uploads only those that come near it.
 */
public class TileMapNode extends ContentNode {
    private final TileLayer layer;
    private final Painter painter = this::draw;
    /** A field, because the layer holds it weakly. */
    private final Runnable watcher = this::layerGrew;

    public TileMapNode(TileLayer layer) {
        this.layer = requireNonNull(layer);
        layer.watch(watcher);
    }

    public final TileLayer layer() {
        return layer;
    }

    /** Tells when a tile next changes. A subclass that overrides this calls it, and returns no later time than it does. */
    @Override
    protected double advance(double seconds) {
        return layer.nextChange(seconds);
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        Rect extent = layer.bounds();
        if (!extent.isEmpty()) {
            bounds.include(extent);
        }
    }

    @Override
    protected final void emit(RenderQueue queue) {
        queue.add(painter);
    }

    /** Tells whether a point is in the picture of a tile. */
    @Override
    protected boolean contains(double x, double y) {
        return layer.covers(x, y, time());
    }

    private void draw(Canvas canvas, int tint) {
        layer.draw(canvas, time(), tint, paint());
    }

    private void layerGrew() {
        changed();
        wake();
    }
}
