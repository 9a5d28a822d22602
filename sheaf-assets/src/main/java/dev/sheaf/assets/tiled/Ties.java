package dev.sheaf.assets.tiled;

import dev.sheaf.Canvas;

/**
 * Settles ties as Tiled does. An edge or a sample that falls exactly on half a pixel rounds up in Tiled and down on a
 * Canvas, so a map is drawn a small part of a pixel further right and down.
 */
final class Ties {
    private static final double NUDGE = 1.0 / 256;

    private Ties() {}

    static void roundUp(Canvas canvas) {
        canvas.translatePixels(NUDGE, NUDGE);
    }

    /**
     * Returns how far to move an edge that lies just short of half a pixel, so that it still rounds down. Projecting an
     * isometric object that was snapped to a half often leaves it there.
     */
    static double correction(double edge) {
        double fraction = edge - Math.floor(edge);
        return fraction < 0.5 && fraction > 0.5 - NUDGE ? -NUDGE : 0;
    }
}
