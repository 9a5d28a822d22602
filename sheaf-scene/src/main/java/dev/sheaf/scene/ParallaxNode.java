package dev.sheaf.scene;

/**
 * Moves its descendants at another speed than the camera, and can repeat them without end. The shift is measured from the
 * view's centre, so the layer turns and zooms about that as everything else does. Nested factors multiply, as in Tiled.
 */
public class ParallaxNode extends Node {
    /** The most copies that a view draws along each axis. One that is zoomed out further has them about its centre. */
    public static final int MAX_COPIES = 512;

    private double factorX;
    private double factorY;
    private double originX;
    private double originY;
    private double periodX;
    private double periodY;

    /** Makes a layer that moves this many times as fast as the rest: 0 stays in the view, and 1 moves as usual. */
    public ParallaxNode(double factorX, double factorY) {
        this.factorX = factorX;
        this.factorY = factorY;
    }

    public final double factorX() {
        return factorX;
    }

    public final double factorY() {
        return factorY;
    }

    /** Sets how fast its descendants pass along each axis: 1 as all else does, and 0 not at all. */
    public final ParallaxNode setFactor(double x, double y) {
        factorX = x;
        factorY = y;
        return this;
    }

    /** Says where the view's centre is, in the parent's coordinates, when the layer is not shifted at all. */
    public final ParallaxNode setOrigin(double x, double y) {
        originX = x;
        originY = y;
        return this;
    }

    /**
     * Repeats the descendants at these distances in the node's own coordinates. With zero an axis does not repeat. If any of
     * them has no bounds, all are taken to lie between the origin and those distances.
     */
    public final ParallaxNode setRepeat(double x, double y) {
        if (!(x >= 0 && y >= 0 && Double.isFinite(x + y))) {
            throw new IllegalArgumentException(
                    "A repeat needs distances of 0 or more, but got %s and %s".formatted(x, y));
        }
        periodX = x;
        periodY = y;
        return this;
    }

    @Override
    final boolean isPackable() {
        return false;
    }

    @Override
    final void finishBounds(Bounds bounds) {
        // Where it lies depends on the camera, so it is for each view to cull.
        bounds.includeEverything();
    }

    double periodX() {
        return periodX;
    }

    double periodY() {
        return periodY;
    }

    /** Returns how far it is shifted in its parent, when the view's centre has this x there. */
    double shiftX(double centre) {
        return (centre - originX) * (1 - factorX);
    }

    double shiftY(double centre) {
        return (centre - originY) * (1 - factorY);
    }
}
