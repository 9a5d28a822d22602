package dev.sheaf.scene.tile;

/**
 * A box, relative to a cell's bottom left corner, that holds everything that any of a layer's cells draws at any time.
 * It only grows: a reach that is too large costs a few more visits, and never a wrong picture.
 */
final class Reach {
    double left = Double.POSITIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;

    void include(Cell cell) {
        Tile tile = cell.tile();
        double halfWidth = (cell.flip().isDiagonal() ? tile.height() : tile.width()) / 2;
        double halfHeight = (cell.flip().isDiagonal() ? tile.width() : tile.height()) / 2;
        double radiusX = cell.rotation() == 0 ? halfWidth : Math.hypot(halfWidth, halfHeight);
        double radiusY = cell.rotation() == 0 ? halfHeight : radiusX;

        // The offset scales with the picture, so the smallest frame of an animation moves furthest.
        double farX = tile.offsetX() * tile.width() / tile.animation().leastWidth();
        double farY = tile.offsetY() * tile.height() / tile.animation().leastHeight();
        left = Math.min(left, halfWidth - radiusX + Math.min(0, farX));
        right = Math.max(right, halfWidth + radiusX + Math.max(0, farX));
        top = Math.min(top, -halfHeight - radiusY + Math.min(0, farY));
        bottom = Math.max(bottom, -halfHeight + radiusY + Math.max(0, farY));
    }
}
