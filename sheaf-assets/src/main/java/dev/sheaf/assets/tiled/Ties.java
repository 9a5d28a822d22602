package dev.sheaf.assets.tiled;

/** Keeps positions that are nearly ties apart from true ones. Tiled tells them apart in doubles, and a GPU cannot. */
final class Ties {
    /** Four times the margin within which a canvas sees a tie. */
    private static final double CLEARANCE = 1.0 / 128;

    private Ties() {}

    /**
     * Returns how far to move an edge that lies very near a whole or half pixel but not on it, so that it is not taken for
     * a tie. Projecting an isometric object that was snapped to a half often leaves it there.
     */
    static double correction(double edge) {
        double miss = edge - Math.rint(2 * edge) / 2;
        return Math.abs(miss) < CLEARANCE ? Math.signum(miss) * CLEARANCE : 0;
    }
}
