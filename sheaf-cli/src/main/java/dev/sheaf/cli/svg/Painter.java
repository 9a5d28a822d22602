package dev.sheaf.cli.svg;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Renderer;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes one recording of a drawing, and notes whether it is good only near the scale that it was made for. */
final class Painter {
    /** Masks, patterns, markers and filters each draw a part many times, and within one another that multiplies. */
    private static final int MAX_STEPS = 4_000_000;

    private static final int MAX_LAYERS = 100_000;
    private static final int MAX_DEPTH = 4 * Budget.MAX_DEPTH;

    /** A blur of this deviation in pixels is smooth enough to be enlarged. */
    private static final double SOFT_SIGMA = 8;

    private static final double MAX_SOFT_SIDE = 2048;

    private final String name;
    private final Renderer renderer;
    private final Map<Object, Image> tiles = new HashMap<>();
    private double zoom;
    private Canvas canvas;

    /** The transform to the pixels that will show the drawing, which the recording's own is not in every layer. */
    private Transform toPixels;

    private boolean dependsOnScale;
    private int steps;
    private int layers;
    private int depth;

    /** How many pixels beyond the view the open layers need. */
    private double reach;

    Painter(String name, Renderer renderer, Canvas canvas) {
        this.name = name;
        this.renderer = renderer;
        this.canvas = canvas;
        this.toPixels = canvas.transform();
        this.zoom = toPixels.a();
    }

    Canvas canvas() {
        return canvas;
    }

    boolean dependsOnScale() {
        return dependsOnScale;
    }

    /** Returns the pixels in a unit along x. Whatever asks this is recorded again when the zoom has changed much. */
    double scaleX() {
        dependsOnScale = true;
        return Math.hypot(toPixels.a(), toPixels.b());
    }

    double scaleY() {
        dependsOnScale = true;
        return Math.hypot(toPixels.c(), toPixels.d());
    }

    double scale() {
        return Math.max(scaleX(), scaleY());
    }

    /** Returns the transform to the drawing's own pixels, which no zoom changes. */
    Transform toDrawing() {
        return toPixels.then(Transform.scaling(1 / zoom));
    }

    void draw(Picture picture) {
        if (++steps > MAX_STEPS || layers > MAX_LAYERS) {
            throw new Refusal(
                    name,
                    "its masks, patterns, markers and filters take more than the limit of %d steps or %d layers"
                            .formatted(MAX_STEPS, MAX_LAYERS));
        }
        if (++depth > MAX_DEPTH) {
            throw Budget.tooDeep(name);
        }
        picture.draw(this);
        depth--;
    }

    void transformed(Transform transform, Picture picture) {
        Transform outer = toPixels;
        toPixels = transform.then(outer);
        canvas.save();
        canvas.concat(transform);
        finish(picture);
        toPixels = outer;
    }

    void clipped(Rectangle2D box, ClipMode mode, Picture picture) {
        if (!box.isEmpty()) {
            canvas.save();
            canvas.clipRect(box.getX(), box.getY(), box.getWidth(), box.getHeight(), mode);
            finish(picture);
        }
    }

    void clipped(VectorPath path, Picture picture) {
        canvas.save();
        canvas.clip(path);
        finish(picture);
    }

    void layered(Layer layer, Picture picture) {
        layers++;
        canvas.saveLayer(layer);
        finish(picture);
    }

    /**
     * Draws a picture that lies within bounds, and whose layer reads a distance around each pixel. Close up, that would need a
     * surface larger than any device has. It is so blurred by then that it can be drawn small and enlarged, as a plane is.
     */
    void reaching(double distance, Rectangle2D bounds, Picture picture) {
        double outer = reach;
        reach += distance * scale();
        if (reach > 1024 && Math.max(bounds.getWidth(), bounds.getHeight()) * scale() > 4096) {
            reach = Double.NEGATIVE_INFINITY;

            layered(Layer.DEFAULT.withPerspective(Perspective.IDENTITY, rect(bounds)), picture);
        } else {
            draw(picture);
        }
        reach = outer;
    }

    /** Tells whether a blur of a region is so wide on the screen that it is better {@linkplain #enlarged drawn small}. */
    boolean isSoft(double sigma, Rectangle2D region) {
        return Math.max(region.getWidth(), region.getHeight()) * SOFT_SIGMA <= MAX_SOFT_SIDE * sigma
                && sigma * Math.min(scaleX(), scaleY()) > 4 * SOFT_SIGMA;
    }

    /**
     * Draws a blurred picture with just the pixels that its blur needs. A canvas shrinks a blur's input too, but only after
     * it has drawn that in full, over the view and three deviations around it.
     */
    void enlarged(double sigma, Rectangle2D region, Picture picture) {
        Transform outer = toPixels;
        double outerZoom = zoom;
        double outerReach = reach;
        double shrink = SOFT_SIGMA / sigma / scale();
        toPixels = toPixels.then(Transform.scaling(shrink));
        zoom *= shrink;
        reach = 0;
        layered(Layer.DEFAULT.withResolution(SOFT_SIGMA / sigma, rect(region)), picture);
        toPixels = outer;
        zoom = outerZoom;
        reach = outerReach;
    }

    /** Returns the part of a picture within a cell as an image of this size. */
    Image rasterise(Picture picture, Rectangle2D cell, int width, int height) {
        Object key = List.of(picture, cell, width, height);
        Image known = tiles.get(key);
        if (known != null) {
            return known;
        }
        Canvas outerCanvas = canvas;
        Transform outer = toPixels;
        layers += 1 + width * height / 1024;
        Image image = renderer.render(width, height, tile -> {
            canvas = tile;
            toPixels = Transform.IDENTITY;
            transformed(
                    Transform.translation(-cell.getX(), -cell.getY())
                            .then(Transform.scaling(width / cell.getWidth(), height / cell.getHeight())),
                    picture);
        });
        canvas = outerCanvas;
        toPixels = outer;
        tiles.put(key, image);
        return image;
    }

    private static Rect rect(Rectangle2D box) {
        return Rect.of(box.getX(), box.getY(), box.getWidth(), box.getHeight());
    }

    private void finish(Picture picture) {
        draw(picture);
        canvas.restore();
    }
}
