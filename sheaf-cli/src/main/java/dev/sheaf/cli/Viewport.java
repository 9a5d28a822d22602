package dev.sheaf.cli;

import dev.sheaf.Canvas;

/** Which part of the content a window shows: the point at its centre, and the zoom. */
final class Viewport implements Navigator {
    private static final double MIN_ZOOM = 1e-4;
    private static final double MAX_ZOOM = 1e4;

    private final ViewOptions.Region home;
    private double width;
    private double height;
    private double centerX;
    private double centerY;
    private double zoom = 1;

    /** Whether it keeps the home region fitted as the window changes, which it does until the user moves it. */
    private boolean fitted;

    Viewport(ViewOptions.Region home, double width, double height) {
        this.home = home;
        this.width = width;
        this.height = height;
        fit();
    }

    @Override
    public double zoom() {
        return zoom;
    }

    @Override
    public void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
        if (fitted) {
            fit();
        }
    }

    @Override
    public void fit() {
        centerX = home.x() + home.width() / 2;
        centerY = home.y() + home.height() / 2;
        zoom = limit(Math.min(width / home.width(), height / home.height()));
        fitted = true;
    }

    @Override
    public void drag(double x, double y) {
        pan(x, y);
    }

    @Override
    public void pan(double x, double y) {
        centerX -= x / zoom;
        centerY -= y / zoom;
        fitted = false;
    }

    @Override
    public void zoomTo(double newZoom) {
        zoomTo(newZoom, width / 2, height / 2);
    }

    @Override
    public void zoomTo(double newZoom, double x, double y) {
        pan(width / 2 - x, height / 2 - y);
        zoom = limit(newZoom);
        pan(x - width / 2, y - height / 2);
    }

    double contentX(double windowX) {
        return centerX + (windowX - width / 2) / zoom;
    }

    double contentY(double windowY) {
        return centerY + (windowY - height / 2) / zoom;
    }

    /** Puts the content's origin on a whole pixel, so that it is sharp at whole zooms. */
    @Override
    public void applyTo(Canvas canvas, double pixelsPerUnit) {
        canvas.translate(
                Math.rint(-contentX(0) * zoom * pixelsPerUnit) / pixelsPerUnit,
                Math.rint(-contentY(0) * zoom * pixelsPerUnit) / pixelsPerUnit);
        canvas.scale(zoom);
    }

    static double limit(double zoom) {
        return zoom >= MIN_ZOOM ? Math.min(zoom, MAX_ZOOM) : MIN_ZOOM;
    }
}
