package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.scene3d.Camera3D;
import org.jspecify.annotations.Nullable;

/** Moves a model's camera, so that the model seems to follow the pointer. */
final class Orbit implements Navigator {
    private final ModelArt model;
    private final Camera3D camera;

    /** Shows the region of the model's picture that was asked for. Without one, the picture is the window. */
    private final @Nullable Viewport crop;

    private double width;
    private double height;
    private double zoom = 1;
    private boolean fitted = true;

    Orbit(ModelArt model, ViewOptions.@Nullable Region region, double width, double height) {
        this.model = model;
        this.camera = model.camera();
        this.crop = region == null ? null : new Viewport(region, width, height);
        resize(width, height);
    }

    @Override
    public double zoom() {
        return zoom;
    }

    @Override
    public void zoomTo(double newZoom) {
        zoomTo(newZoom, width / 2, height / 2);
    }

    @Override
    public void zoomTo(double newZoom, double x, double y) {
        double right = ((crop == null ? x : crop.contentX(x)) - model.width() / 2) / model.height();
        double up = (model.height() / 2 - (crop == null ? y : crop.contentY(y))) / model.height();
        double limited = Viewport.limit(newZoom);
        camera.pan(right, up).zoom(limited / zoom).pan(-right, -up);
        zoom = limited;
        fitted = false;
    }

    @Override
    public void pan(double x, double y) {
        double viewHeight = model.height() * (crop == null ? 1 : crop.zoom());
        camera.pan(-x / viewHeight, y / viewHeight);
        fitted = false;
    }

    /** A drag as long as the window is high makes half a turn. */
    @Override
    public void drag(double x, double y) {
        camera.orbit(-Math.PI * x / height, Math.PI * y / height);
        fitted = false;
    }

    @Override
    public void fit() {
        model.resetCamera();
        zoom = 1;
        fitted = true;
    }

    @Override
    public void resize(double newWidth, double newHeight) {
        // A minimised window has no size.
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
        if (crop == null) {
            model.resize(width, height);
        } else {
            crop.resize(width, height);
        }
        if (fitted) {
            fit();
        }
    }

    @Override
    public void applyTo(Canvas canvas, double pixelsPerUnit) {
        if (crop != null) {
            crop.applyTo(canvas, pixelsPerUnit);
        }
    }
}
