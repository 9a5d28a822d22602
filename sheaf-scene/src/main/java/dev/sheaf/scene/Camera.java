package dev.sheaf.scene;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.Transform;

/**
 * A view of a scene: a rectangle of the canvas, and the point of the scene at its centre. A scene can be drawn through any
 * number of cameras, each of which culls for itself.
 */
public final class Camera {
    private double left;
    private double top;
    private double width;
    private double height;
    private double x;
    private double y;
    private double zoom = 1;
    private double rotation;
    private boolean pixelSnapping;

    /** Makes a camera with a viewport at the canvas's origin, which shows the scene as that would without a camera. */
    public Camera(double width, double height) {
        setViewport(0, 0, width, height);
        setPosition(width / 2, height / 2);
    }

    public Rect viewport() {
        return Rect.of(left, top, width, height);
    }

    /** Sets the part of the canvas, in its current coordinates, that the view fills and is clipped to. */
    public Camera setViewport(double x, double y, double width, double height) {
        if (!(width >= 0 && height >= 0 && Double.isFinite(x + y + width + height))) {
            throw new IllegalArgumentException(
                    "A viewport needs a finite place and a size of 0 or more, but got %s x %s at %s, %s"
                            .formatted(width, height, x, y));
        }
        this.left = x;
        this.top = y;
        this.width = width;
        this.height = height;
        return this;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Sets the point of the scene that lies at the viewport's centre. */
    public Camera setPosition(double x, double y) {
        this.x = x;
        this.y = y;
        return this;
    }

    /** Moves the camera through the scene, in the scene's units. */
    public Camera moveBy(double dx, double dy) {
        return setPosition(x + dx, y + dy);
    }

    public double zoom() {
        return zoom;
    }

    /** Sets how many of the canvas's units one of the scene's takes. */
    public Camera setZoom(double zoom) {
        if (!(zoom > 0 && zoom < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("A camera's zoom must be positive and finite, but got " + zoom);
        }
        this.zoom = zoom;
        return this;
    }

    /** Multiplies the zoom, and keeps what lies under a point of the canvas there. */
    public Camera zoomAt(double canvasX, double canvasY, double factor) {
        Point before = toScene(canvasX, canvasY);
        Point after = setZoom(zoom * factor).toScene(canvasX, canvasY);
        return moveBy(before.x() - after.x(), before.y() - after.y());
    }

    public double rotation() {
        return rotation;
    }

    /** Turns the camera clockwise, so that the scene seems to turn the other way. */
    public Camera setRotation(double radians) {
        rotation = radians;
        return this;
    }

    public boolean isPixelSnapping() {
        return pixelSnapping;
    }

    /** Has the view, and each parallax layer, move by whole pixels of the picture. Nothing then shimmers as it pans. */
    public Camera setPixelSnapping(boolean snapping) {
        pixelSnapping = snapping;
        return this;
    }

    /** Returns the transform from the scene to the canvas, before any snapping. */
    public Transform transform() {
        return read(new Affine()).toTransform();
    }

    /** Returns where a point of the scene lies on the canvas. */
    public Point toCanvas(double sceneX, double sceneY) {
        return read(new Affine()).map(sceneX, sceneY);
    }

    /** Returns the point of the scene under a point of the canvas. */
    public Point toScene(double canvasX, double canvasY) {
        Affine matrix = read(new Affine());
        return matrix.setInverse(matrix).map(canvasX, canvasY);
    }

    Affine read(Affine matrix) {
        Affine turn = matrix.setRotation(-rotation);
        return matrix.set(zoom * turn.a, zoom * turn.b, zoom * turn.c, zoom * turn.d, centreX(), centreY())
                .translate(-x, -y);
    }

    double centreX() {
        return left + width / 2;
    }

    double centreY() {
        return top + height / 2;
    }

    /** Views that abut must not share a pixel. */
    void clip(Canvas canvas) {
        canvas.clipRect(left, top, width, height, ClipMode.HARD_INTERSECT);
    }
}
