package dev.sheaf.cli.demo.forest;

import dev.sheaf.Canvas;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.scene3d.Camera3D;
import org.joml.Vector3d;

/** The 2D drawing beneath the 3D view: a gradient, and clouds that are pinned to far points of the scene. */
final class Sky {
    private static final Rect VIEW = Rect.of(0, 0, Forest.WIDTH, Forest.HEIGHT);
    private static final Paint AIR = Paint.of(Gradient.linear(0, 0, 0, 0.36 * Forest.HEIGHT, 0xFF5C9CE4, 0xFFDCEAF4));
    private static final Paint PUFF = Paint.of(Gradient.radial(0, 0, 1, 0x78FFFFFF, 0x38FFFFFF, 0x00FFFFFF));
    private static final int CLOUDS = 26;
    private static final int PUFFS = 7;
    private static final double DISTANCE = 20_000;

    private final Camera3D camera;
    private final Vector3d place = new Vector3d();

    Sky(Camera3D camera) {
        this.camera = camera;
    }

    void draw(Canvas canvas) {
        canvas.fillRect(0, 0, Forest.WIDTH, Forest.HEIGHT, AIR);
        for (int i = 0; i < CLOUDS; i++) {
            int cloud = i;
            place.set(DISTANCE, DISTANCE * (0.19 + 0.04 * Noise.at(cloud, 0)), 0)
                    .rotateY(2 * Math.PI * (cloud + 0.4 * Noise.at(cloud, 1)) / CLOUDS);
            camera.toCanvas(place, VIEW).ifPresent(point -> drawCloud(canvas, point, cloud));
        }
    }

    private static void drawCloud(Canvas canvas, Point centre, int cloud) {
        for (int puff = 0; puff < PUFFS; puff++) {
            canvas.save();
            canvas.translate(centre.x() + 46 * Noise.at(cloud, 2 + puff), centre.y() + 6 * Noise.at(cloud, -1 - puff));
            canvas.scale(40 + 16 * Noise.at(puff, cloud), 9);
            canvas.fillCircle(0, 0, 1, PUFF);
            canvas.restore();
        }
    }
}
