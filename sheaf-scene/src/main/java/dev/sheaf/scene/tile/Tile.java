package dev.sheaf.scene.tile;

import dev.sheaf.ImageRegion;

/**
 * A picture, still or animated, and the way it sits in a cell. Immutable, and meant to be shared by many cells.
 *
 * <p>In a layer, a tile fills a box of its own size that stands on the cell's bottom left corner, so a tile larger than
 * the cell overlaps its neighbours above and to the right.
 */
public final class Tile {
    /** How a picture fills a box that has another shape. */
    public enum Fit {
        /** It covers the whole box. */
        STRETCH,
        /** It keeps its proportions, and is centred in the box. */
        CONTAIN
    }

    private final TileAnimation animation;
    private final double width;
    private final double height;
    private final double offsetX;
    private final double offsetY;
    private final Fit fit;

    private Tile(TileAnimation animation, double width, double height, double offsetX, double offsetY, Fit fit) {
        if (!(width > 0 && height > 0 && Double.isFinite(width + height + offsetX + offsetY))) {
            throw new IllegalArgumentException(
                    "A tile needs a positive size and a finite offset, but it is %s x %s at %s, %s"
                            .formatted(width, height, offsetX, offsetY));
        }
        this.animation = animation;
        this.width = width;
        this.height = height;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        this.fit = fit;
    }

    /** Returns a still tile of the picture's size. */
    public static Tile of(ImageRegion image) {
        return of(TileAnimation.still(image));
    }

    /** Returns an animated tile of its first frame's size. */
    public static Tile of(TileAnimation animation) {
        ImageRegion first = animation.imageAt(0);
        return new Tile(animation, first.width(), first.height(), 0, 0, Fit.STRETCH);
    }

    /** Returns this tile with another size of box. */
    public Tile withSize(double width, double height) {
        return new Tile(animation, width, height, offsetX, offsetY, fit);
    }

    /** Returns this tile moved right and down by a number of the picture's own pixels, which scale with it. */
    public Tile withOffset(double x, double y) {
        return new Tile(animation, width, height, x, y, fit);
    }

    /** Returns this tile with another way to fill its box. */
    public Tile withFit(Fit fit) {
        return new Tile(animation, width, height, offsetX, offsetY, fit);
    }

    /** Returns the tile's pictures. A still tile has one. */
    public TileAnimation animation() {
        return animation;
    }

    /** Returns the width of the tile's box in a layer. */
    public double width() {
        return width;
    }

    /** Returns the height of the tile's box in a layer. */
    public double height() {
        return height;
    }

    /** Returns the horizontal offset, in the picture's pixels. */
    public double offsetX() {
        return offsetX;
    }

    /** Returns the vertical offset, in the picture's pixels. */
    public double offsetY() {
        return offsetY;
    }

    /** Returns the way the picture fills the box. */
    public Fit fit() {
        return fit;
    }
}
