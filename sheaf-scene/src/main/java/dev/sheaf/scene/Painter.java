package dev.sheaf.scene;

import dev.sheaf.Canvas;

/** What a node draws with a canvas, at its place in the order. */
@FunctionalInterface
public interface Painter {
    /**
     * Draws in the node's coordinates, under its clips. The canvas's state is put back afterwards.
     *
     * @param tint the inherited {@linkplain dev.sheaf.Color colour} and opacity, which is for the painter to apply
     */
    void draw(Canvas canvas, int tint);
}
