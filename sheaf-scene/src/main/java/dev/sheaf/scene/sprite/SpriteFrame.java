package dev.sheaf.scene.sprite;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A picture as its artist drew it, whatever a packer did to fit it on a page. Every size and position is in the pixels of
 * the upright, untrimmed picture. It is immutable.
 */
public final class SpriteFrame {
    /** Distances inward from the four sides of the untrimmed picture. */
    public record Margins(double left, double top, double right, double bottom) {
        /** Refuses a distance that is negative or not finite. */
        public Margins {
            if (!(left >= 0 && top >= 0 && right >= 0 && bottom >= 0 && Double.isFinite(left + top + right + bottom))) {
                throw new IllegalArgumentException("Margins must be finite and not negative, but got %s, %s, %s and %s"
                        .formatted(left, top, right, bottom));
            }
        }
    }

    private static final Image NOTHING = Image.blank(1, 1);

    private final Packing packing;
    private final double pivotX;
    private final double pivotY;
    private final @Nullable Margins padding;
    private final @Nullable Shape shape;

    private SpriteFrame(
            Packing packing, double pivotX, double pivotY, @Nullable Margins padding, @Nullable Shape shape) {
        this.packing = packing;
        this.pivotX = pivotX;
        this.pivotY = pivotY;
        this.padding = padding;
        this.shape = shape;
    }

    /** Returns the frame that is just this region, with its pivot at the centre. */
    public static SpriteFrame of(ImageRegion region) {
        return of(region, Flip.NONE);
    }

    /** Returns the frame that a region shows once it is flipped. */
    public static SpriteFrame of(ImageRegion region, Flip flip) {
        return new SpriteFrame(Packing.untrimmed(region, flip), 0.5, 0.5, null, null);
    }

    /**
     * Returns the frame of a larger picture, from which a transparent border was trimmed.
     *
     * @param x where the flipped region's left side lies in the untrimmed picture
     * @param width the untrimmed picture's, which has to hold the whole region
     */
    public static SpriteFrame of(ImageRegion region, Flip flip, double x, double y, double width, double height) {
        return new SpriteFrame(Packing.trimmed(region, flip, x, y, width, height), 0.5, 0.5, null, null);
    }

    /** Returns a frame of some size that shows nothing. */
    public static SpriteFrame blank(double width, double height) {
        return of(NOTHING.region(0, 0, Math.min(1, width), Math.min(1, height)), Flip.NONE, 0, 0, width, height);
    }

    /**
     * Returns a rectangle of this picture as a frame of its own, with no splits or padding and its pivot at the centre.
     * The rectangle may reach outside.
     *
     * @throws IllegalArgumentException if it has no area, or this frame has a polygon
     */
    public SpriteFrame part(double x, double y, double width, double height) {
        if (shape instanceof Cutout) {
            throw new IllegalArgumentException("A frame with a polygon cannot be cut into parts");
        }
        double left = Math.max(x, trimmed().left());
        double top = Math.max(y, trimmed().top());
        double right = Math.min(x + width, trimmed().right());
        double bottom = Math.min(y + height, trimmed().bottom());
        return left < right && top < bottom
                ? of(packing.part(left, top, right, bottom), flip(), left - x, top - y, width, height)
                : blank(width, height);
    }

    /** Returns this frame with a pivot: (0, 0) is its top left corner and (1, 1) its bottom right. It may lie outside. */
    public SpriteFrame withPivot(double x, double y) {
        if (!Double.isFinite(x + y)) {
            throw new IllegalArgumentException("A pivot must be finite, but got (%s, %s)".formatted(x, y));
        }
        return new SpriteFrame(packing, x, y, padding, shape);
    }

    /**
     * Returns this frame as a nine-patch, in place of any polygon. Its corners keep their size and its edges their
     * thickness, unless it is drawn too small for them. Opposite splits may meet, but not cross.
     */
    public SpriteFrame withSplits(Margins splits) {
        return new SpriteFrame(packing, pivotX, pivotY, padding, new NinePatch(packing, splits));
    }

    /** Returns this frame with the room that content should leave at its sides. Drawing takes no notice of it. */
    public SpriteFrame withPadding(Margins padding) {
        return new SpriteFrame(packing, pivotX, pivotY, requireNonNull(padding), shape);
    }

    /**
     * Returns this frame cut to a polygon, in place of any splits. Outside that, the region may hold other frames.
     *
     * @param vertices an x and a y for each
     * @param triangles three indices of vertices for each
     */
    public SpriteFrame withPolygon(float[] vertices, int[] triangles) {
        return new SpriteFrame(packing, pivotX, pivotY, padding, new Cutout(packing, vertices, triangles));
    }

    public double width() {
        return packing.width();
    }

    public double height() {
        return packing.height();
    }

    /** Returns the pixels as they lie on their page. */
    public ImageRegion region() {
        return packing.region();
    }

    /** Returns the flip that sets the region upright. */
    public Flip flip() {
        return packing.flip();
    }

    /** Returns where the flipped region goes. It lies within the frame's width and height. */
    public Rect trimmed() {
        return packing.trimmed();
    }

    /** Returns where it goes when the untrimmed picture is stretched over a rectangle. */
    public Rect trimmed(double x, double y, double width, double height) {
        return shape instanceof NinePatch patch
                ? patch.extent(x, y, width, height)
                : Rect.of(
                        x + packing.left(width), y + packing.top(height), packing.across(width), packing.down(height));
    }

    /** Returns the point that a sprite is placed and turned by, as a fraction of the width from the left. */
    public double pivotX() {
        return pivotX;
    }

    /** Returns the same as a fraction of the height from the top. */
    public double pivotY() {
        return pivotY;
    }

    /** Returns where a nine-patch is cut. */
    public Optional<Margins> splits() {
        return shape instanceof NinePatch patch ? Optional.of(patch.splits()) : Optional.empty();
    }

    /** Returns the room that content should leave at the sides. */
    public Optional<Margins> padding() {
        return Optional.ofNullable(padding);
    }

    /** Returns a copy of the polygon's triangles, as an x and a y for each corner of each. */
    public Optional<float[]> polygon() {
        return shape instanceof Cutout cutout ? Optional.of(cutout.corners()) : Optional.empty();
    }

    /** Tells whether the frame is one quad: the region, flipped, over the trimmed rectangle. */
    public boolean isPlain() {
        return shape == null;
    }

    /** Draws the frame at its own size, with its untrimmed top left corner at a point. */
    public void draw(Canvas canvas, double x, double y) {
        draw(canvas, x, y, width(), height(), Color.WHITE, Paint.DEFAULT);
    }

    /**
     * Stretches the untrimmed picture over a rectangle, which mirrors it if its size is negative. This allocates nothing.
     *
     * @param tint a {@linkplain Color colour} that multiplies the pixels; white changes nothing
     */
    public void draw(Canvas canvas, double x, double y, double width, double height, int tint, Paint paint) {
        if (shape != null) {
            shape.draw(canvas, x, y, width, height, tint, paint);
            return;
        }
        canvas.draw(
                region(),
                x + packing.left(width),
                y + packing.top(height),
                packing.across(width),
                packing.down(height),
                0,
                flip(),
                tint,
                paint);
    }

    /** Returns how many entries of a {@link QuadList} the frame takes, or zero if it has a polygon that a list cannot hold. */
    public int quads() {
        return shape == null ? 1 : shape.quads();
    }

    /**
     * Makes the entries of a list, from an index on, what {@link #draw} would draw.
     *
     * @throws IllegalArgumentException if a list cannot hold the frame or the paint
     */
    public void write(
            QuadList list, int first, double x, double y, double width, double height, int tint, Paint paint) {
        if (shape != null) {
            shape.write(list, first, x, y, width, height, tint, paint);
            return;
        }
        list.setSprite(
                first,
                region(),
                x + packing.left(width),
                y + packing.top(height),
                packing.across(width),
                packing.down(height),
                0,
                flip(),
                tint,
                paint);
    }

    @Override
    public String toString() {
        return "SpriteFrame[%s x %s, from %s]".formatted(width(), height(), region());
    }
}
