package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Mesh;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.VectorPath;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Clips its descendants to a shape in its own coordinates, wherever global Z puts them. They are hit only within it. */
public class ClipNode extends Node {
    /** A shape, as a canvas clips by it and as a point hits it. */
    private record Shape(BiConsumer<Canvas, ClipMode> clip, Rect bounds, Predicate<Point> contains, boolean box) {}

    private Shape shape;
    private ClipMode mode = ClipMode.INTERSECT;

    public ClipNode(Rect rect) {
        shape = of(rect);
    }

    public ClipNode(RoundRect rect) {
        shape = of(rect);
    }

    public ClipNode(VectorPath path) {
        shape = of(path);
    }

    /** Makes a clip by the area that a mesh's triangles now cover. */
    public ClipNode(Mesh mesh) {
        this(mesh.outline());
    }

    /** Makes a clip by the alpha of a region that is stretched over a rectangle. */
    public ClipNode(ImageRegion alpha, Rect rect) {
        shape = of(alpha, rect);
    }

    public final ClipNode setShape(Rect rect) {
        return set(of(rect));
    }

    public final ClipNode setShape(RoundRect rect) {
        return set(of(rect));
    }

    public final ClipNode setShape(VectorPath path) {
        return set(of(path));
    }

    /** Clips by the area that a mesh's triangles now cover. */
    public final ClipNode setShape(Mesh mesh) {
        return setShape(mesh.outline());
    }

    /** Clips by an image's alpha. Descendants are hit where that is a half or more, or for a target's image anywhere on it. */
    public final ClipNode setShape(ImageRegion alpha, Rect rect) {
        return set(of(alpha, rect));
    }

    public final ClipMode mode() {
        return mode;
    }

    public final ClipNode setMode(ClipMode mode) {
        this.mode = requireNonNull(mode);
        touched();
        return this;
    }

    @Override
    final boolean isPackable() {
        return false;
    }

    @Override
    final void finishBounds(Bounds bounds) {
        if (!mode.isDifference()) {
            bounds.intersect(shape.bounds);
        }
    }

    final void clip(Canvas canvas) {
        shape.clip.accept(canvas, mode);
    }

    final boolean isBox() {
        return shape.box;
    }

    final boolean keeps(Point point) {
        return shape.contains.test(point) != mode.isDifference();
    }

    private ClipNode set(Shape next) {
        shape = next;
        touched();
        return this;
    }

    private static Shape of(Rect rect) {
        return of(RoundRect.of(rect.x(), rect.y(), rect.width(), rect.height(), 0));
    }

    private static Shape of(RoundRect rect) {
        return new Shape(
                (canvas, mode) -> canvas.clip(rect, mode),
                Rect.of(rect.x(), rect.y(), rect.width(), rect.height()),
                point -> VectorPath.builder().roundRect(rect).build().contains(point.x(), point.y()),
                true);
    }

    private static Shape of(VectorPath path) {
        return new Shape(
                (canvas, mode) -> canvas.clip(path, mode),
                path.bounds(),
                point -> path.contains(point.x(), point.y()),
                false);
    }

    private static Shape of(ImageRegion alpha, Rect rect) {
        requireNonNull(alpha);
        return new Shape(
                (canvas, mode) -> canvas.clip(alpha, rect.x(), rect.y(), rect.width(), rect.height(), mode),
                rect,
                point -> rect.contains(point.x(), point.y())
                        && isOpaque(
                                alpha, (point.x() - rect.x()) / rect.width(), (point.y() - rect.y()) / rect.height()),
                false);
    }

    private static boolean isOpaque(ImageRegion region, double u, double v) {
        Image image = region.image();
        int x = Math.min((int) (region.x() + u * region.width()), image.width() - 1);
        int y = Math.min((int) (region.y() + v * region.height()), image.height() - 1);
        return !image.isInMemory() || Color.alpha(image.argb(x, y)) >= 128;
    }
}
