package dev.sheaf.scene.tile;

import dev.sheaf.scene.internal.Extent;

/**
 * A box, relative to a cell's bottom left corner, that holds everything that any of a layer's cells draws at any time.
 * It only grows: a reach that is too large costs a few more visits, and never a wrong picture.
 */
final class Reach extends Extent {
    /** Makes room for a cell, and tells whether that needed any. */
    boolean add(Cell cell) {
        Tile tile = cell.tile();
        double halfWidth = (cell.flip().isDiagonal() ? tile.height() : tile.width()) / 2;
        double halfHeight = (cell.flip().isDiagonal() ? tile.width() : tile.height()) / 2;
        double radiusX = cell.rotation() == 0 ? halfWidth : Math.hypot(halfWidth, halfHeight);
        double radiusY = cell.rotation() == 0 ? halfHeight : radiusX;

        // The offset scales with the picture, so the smallest frame of an animation moves furthest.
        double farX = tile.offsetX() * tile.width() / tile.animation().leastWidth();
        double farY = tile.offsetY() * tile.height() / tile.animation().leastHeight();
        return add(
                halfWidth - radiusX + Math.min(0, farX),
                -halfHeight - radiusY + Math.min(0, farY),
                halfWidth + radiusX + Math.max(0, farX),
                -halfHeight + radiusY + Math.max(0, farY));
    }
}
