package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Images, meshes and layers in perspective, against a ray cast through each pixel. */
class PerspectivePixelsTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 120;
    private static final double DISTANCE = 150;
    private static final Perspective CAMERA = Perspective.camera(WIDTH / 2.0, HEIGHT / 2.0, DISTANCE);

    /** Each texel's red and green tell where it is. */
    private static final Image MAP = Pictures.generate(256, 256, (x, y) -> Color.rgb(x, y, 128));

    /** A square about the origin, tilted about the x axis and then put at a point. */
    private record Plane(double x, double y, double z, double tilt, float half) {
        Perspective perspective() {
            return CAMERA.translate(x, y, z).rotateX(tilt);
        }

        /** Returns where a ray from the eye meets the plane, from 0 to 1 across the square, or null if it does not. */
        Point hit(double pixelX, double pixelY) {
            double rayY = pixelY - HEIGHT / 2.0;
            double eyeY = HEIGHT / 2.0 - y;
            double eyeZ = DISTANCE - z;
            double sin = Math.sin(tilt);
            double cos = Math.cos(tilt);
            double along = (eyeZ * cos - eyeY * sin) / (rayY * sin + DISTANCE * cos);
            double u = WIDTH / 2.0 - x + along * (pixelX - WIDTH / 2.0);
            double v = (eyeY + along * rayY) * cos + (eyeZ - along * DISTANCE) * sin;
            boolean hits = along > 0 && Math.abs(u) <= half && Math.abs(v) <= half;
            return hits ? new Point(0.5 + u / (2 * half), 0.5 + v / (2 * half)) : null;
        }
    }

    /** A card, its back, a floor and a ceiling that pass behind the viewer, a floor out to the horizon, and nothing. */
    private static final List<Plane> PLANES = List.of(
            new Plane(80, 60, 0, 0.9, 50),
            new Plane(70, 50, -30, 2.6, 50),
            new Plane(60, 90, 0, Math.PI / 2, 400),
            new Plane(90, 20, 50, 1.7, 300),
            new Plane(80, 90, 0, Math.PI / 2, 1e5f),
            new Plane(80, 60, 400, 0.3, 100));

    @EachBackend
    void anImageIsTexturedCorrectlyAndCutAtTheViewer(Gpu gpu) {
        for (Plane plane : PLANES) {
            float half = plane.half;
            check(
                    gpu,
                    "image",
                    plane,
                    1,
                    canvas -> canvas.draw(
                            MAP.region(), -half, -half, 2 * half, 2 * half, plane.perspective(), Paint.DEFAULT));
        }
    }

    @EachBackend
    void aMeshIsTexturedCorrectlyAndCutAtTheViewer(Gpu gpu) {
        for (Plane plane : PLANES) {
            Mesh mesh = Drawings.quad(-plane.half, -plane.half, 2 * plane.half, 2 * plane.half)
                    .texCoords(0, 0, 1, 0, 1, 1, 0, 1)
                    .texture(MAP.region());
            check(gpu, "mesh", plane, 1, canvas -> canvas.draw(mesh, plane.perspective(), Paint.DEFAULT));
        }
    }

    @EachBackend
    void verticesWithDepthAreColouredCorrectlyAndCutAtTheViewer(Gpu gpu) {
        for (Plane plane : PLANES) {
            float[] positions = new float[12];
            for (int corner = 0; corner < 4; corner++) {
                double v = corner < 2 ? -plane.half : plane.half;
                positions[3 * corner] = (float) (plane.x + (corner % 2 == 0 ? -plane.half : plane.half));
                positions[3 * corner + 1] = (float) (plane.y + v * Math.cos(plane.tilt));
                positions[3 * corner + 2] = (float) (plane.z + v * Math.sin(plane.tilt));
            }
            Mesh mesh = Mesh.triangles(positions)
                    .dimensions(3)
                    .indices(0, 1, 3, 0, 3, 2)
                    .colors(0xFF000080, 0xFFFF0080, 0xFF00FF80, 0xFFFFFF80);
            check(gpu, "depth", plane, 1, canvas -> canvas.draw(mesh, CAMERA, Paint.DEFAULT));
        }
    }

    /** A layer is sampled twice, and averaged over each pixel, so the floor that ends at the horizon is left out. */
    @EachBackend
    void aLayerIsTexturedCorrectlyAndCutAtTheViewer(Gpu gpu) {
        for (Plane plane : PLANES.subList(0, 4)) {
            Rect bounds = Rect.of(-plane.half, -plane.half, 2 * plane.half, 2 * plane.half);
            check(gpu, "layer", plane, 2, canvas -> {
                canvas.saveLayer(Layer.DEFAULT.withPerspective(plane.perspective(), bounds));
                canvas.draw(MAP, bounds.x(), bounds.y(), bounds.width(), bounds.height(), Paint.DEFAULT);
                canvas.restore();
            });
        }
    }

    @EachBackend
    void linesAndPointsEndAtTheViewer(Gpu gpu) {
        Image picture = gpu.shared().render(WIDTH, HEIGHT, canvas -> {
            Mesh lines = Mesh.lines(80, 70, 0, 80, 70, 900, 70, 50, 200, 90, 55, 300)
                    .dimensions(3)
                    .thickness(2);
            canvas.draw(lines, CAMERA, Paint.DEFAULT);
            canvas.draw(
                    Mesh.points(60, 50, 75, 60, 50, 300, 80, 60, 150)
                            .dimensions(3)
                            .thickness(4),
                    CAMERA,
                    Paint.DEFAULT);
        });

        Rect line = Rect.of(79, 70, 2, 50);
        Rect point = Rect.of(38, 38, 4, 4);
        assertIdentical(
                gpu + "-lines-behind",
                picture,
                Pictures.generate(
                        WIDTH, HEIGHT, (x, y) -> line.contains(x, y) || point.contains(x, y) ? Color.WHITE : 0));
    }

    /** Compares all pixels but those on the square's outline, which is hard on a mesh and smooth on the others. */
    private static void check(Gpu gpu, String name, Plane plane, int tolerance, Consumer<Canvas> drawing) {
        Image actual = gpu.shared().render(WIDTH, HEIGHT, canvas -> {
            canvas.clear(Color.BLACK);
            drawing.accept(canvas);
        });
        Image expected = Pictures.generate(WIDTH, HEIGHT, (x, y) -> {
            long inside = IntStream.range(0, 4)
                    .filter(i -> plane.hit(x + (i % 2 == 0 ? -0.1 : 1.1), y + (i < 2 ? -0.1 : 1.1)) != null)
                    .count();
            if (inside < 4) {
                return inside == 0 ? Color.BLACK : actual.argb(x, y);
            }
            Point at = plane.hit(x + 0.5, y + 0.5);
            return Color.rgb((int) Math.min(255, 256 * at.x()), (int) Math.min(255, 256 * at.y()), 128);
        });
        assertClose(gpu + "-perspective-" + name + "-" + PLANES.indexOf(plane), actual, expected, tolerance, 0);
    }
}
