package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.recording.Matrix;

/** An image laid on the plane, with its top left corner at the origin and a unit for each pixel. It is immutable. */
public final class ImagePattern implements Brush {
    /** The longest side that a pattern's image or region can have. */
    public static final int MAX_SIDE = ImageRegion.MAX_SIDE;

    private final ImageRegion region;
    private final Tiling tilingX;
    private final Tiling tilingY;
    private final Transform transform;

    final Matrix toTexels;

    private ImagePattern(ImageRegion region, Tiling tilingX, Tiling tilingY, Transform transform) {
        this.region = region;
        this.tilingX = requireNonNull(tilingX);
        this.tilingY = requireNonNull(tilingY);
        this.transform = transform;
        this.toTexels = Checks.inverse("A pattern's transform", transform);
    }

    /** Returns a pattern that repeats an image both ways. */
    public static ImagePattern of(Image image) {
        return of(image.region());
    }

    /** Returns a pattern that repeats a region, which has to be of whole pixels, both ways. */
    public static ImagePattern of(ImageRegion region) {
        region.checkFitsTexture("A pattern");
        if (region.x() % 1 != 0 || region.y() % 1 != 0 || region.width() % 1 != 0 || region.height() % 1 != 0) {
            throw new IllegalArgumentException("A pattern needs a region of whole pixels, but got " + region);
        }
        return new ImagePattern(region, Tiling.REPEAT, Tiling.REPEAT, Transform.IDENTITY);
    }

    public ImageRegion region() {
        return region;
    }

    public Tiling tilingX() {
        return tilingX;
    }

    public Tiling tilingY() {
        return tilingY;
    }

    public Transform transform() {
        return transform;
    }

    /** Returns the same with what lies beyond its edges along each axis. */
    public ImagePattern withTiling(Tiling both) {
        return withTiling(both, both);
    }

    public ImagePattern withTiling(Tiling x, Tiling y) {
        return new ImagePattern(region, x, y, transform);
    }

    /** Moves, scales or turns the pattern. */
    public ImagePattern withTransform(Transform transform) {
        return new ImagePattern(region, tilingX, tilingY, transform);
    }

    @Override
    public String toString() {
        return "ImagePattern[%s, %s, %s]".formatted(region, tilingX, tilingY);
    }
}
