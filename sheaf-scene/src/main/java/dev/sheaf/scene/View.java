package dev.sheaf.scene;

import dev.sheaf.Canvas;
import dev.sheaf.Color;

/** How one queue sees the nodes of a scene or a group. It is reused. */
final class View {
    /** Holds smooth edges, hairlines, and the rounding of layers to pixels. */
    static final double MARGIN = 4;

    /** Just over a half, so that rounding errors cannot make a layer that rests on half a pixel jump to and fro. */
    private static final double HALF = 0.5 + 0x1p-10;

    /** From the coordinates of the top node's children to pixels. */
    final Affine matrix = new Affine();

    /** The pixels that a node has to touch to be visited. */
    final Bounds area = new Bounds();

    int tint;
    boolean culling;
    boolean snapping;

    /** The pixel that parallax is measured from. */
    double centreX;

    double centreY;

    private final double[] scratch = new double[6];
    private final Affine inverse = new Affine();

    /** Takes the transform and the clip that a canvas now has. */
    void look(Canvas canvas) {
        matrix.read(canvas, scratch);
        canvas.setTransform(1, 0, 0, 1, 0, 0);
        area.clear();
        if (canvas.visibleLeft() < canvas.visibleRight()) {
            area.include(canvas.visibleLeft(), canvas.visibleTop(), canvas.visibleRight(), canvas.visibleBottom());
        }
        area.grow(MARGIN);
        matrix.applyTo(canvas);
        culling = canvas.isCulling();
        snapping = false;
        tint = Color.WHITE;
        centreX = canvas.width() / 2.0;
        centreY = canvas.height() / 2.0;
    }

    /** Looks at one point only. */
    void lookAt(double x, double y) {
        matrix.setIdentity();
        area.clear().include(x, y, x, y);
        area.grow(MARGIN);
        culling = true;
        snapping = false;
        tint = Color.WHITE;
        centreX = 0;
        centreY = 0;
    }

    /** Goes on through a camera. */
    void apply(Camera camera) {
        centreX = matrix.mapX(camera.centreX(), camera.centreY());
        centreY = matrix.mapY(camera.centreX(), camera.centreY());
        matrix.setProduct(matrix, camera.read(inverse));
        snapping = camera.isPixelSnapping();
        snap(matrix);
    }

    /** Takes the centre of the view around a group, which that one's transform places. A layer in perspective has other pixels. */
    void inherit(View outer, Affine group) {
        inverse.setProduct(matrix, inverse.setInverse(group));
        centreX = inverse.mapX(outer.centreX, outer.centreY);
        centreY = inverse.mapY(outer.centreX, outer.centreY);
        snapping = outer.snapping;
    }

    void snap(Affine toPixels) {
        if (snapping) {
            toPixels.tx = Math.floor(toPixels.tx + HALF);
            toPixels.ty = Math.floor(toPixels.ty + HALF);
        }
    }
}
