package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The vertices of a ring, pushed into a batch three times: as triangles, and past a scissor as lines and points. */
final class MeshArt implements Animation {
    private static final int AROUND = 36;
    private static final int ACROSS = 16;
    private static final double TILT = 0.75;

    /** A mesh has hard edges, so it is drawn large and shown small. */
    private static final int DETAIL = 3;

    private final Image picture;

    MeshArt(Renderer renderer) {
        float[] positions = new float[3 * AROUND * ACROSS];
        int[] colors = new int[AROUND * ACROSS];
        for (int i = 0; i < colors.length; i++) {
            int ring = i / ACROSS;
            double around = 2 * Math.PI * (ring + 0.5) / AROUND;
            double across = 2 * Math.PI * (i % ACROSS) / ACROSS;
            double radius = 1 + 0.44 * Math.cos(across);
            positions[3 * i] = (float) (radius * Math.cos(around));
            positions[3 * i + 1] = (float) (radius * Math.sin(around));
            positions[3 * i + 2] = (float) (0.44 * Math.sin(across));
            double light = 0.8 * Math.sin(across) - 0.6 * Math.cos(across) * Math.cos(around);
            colors[i] = Palette.along(0.45 + 0.55 * light, INDIGO, INDIGO, VIOLET, ROSE, CORAL, GOLD);
        }
        int[] cells = farthestFirst(positions);
        Mesh triangles = Mesh.triangles(positions).indices(corners(cells, 0, 1, 3, 0, 3, 2));
        Mesh lines = Mesh.lines(positions).indices(corners(cells, 0, 1, 0, 2));
        Perspective view = Perspective.camera(119, 128, 700)
                .translate(119, 124, 0)
                .rotateZ(-0.5)
                .rotateX(TILT)
                .scale(74, 74, 74);
        int width = DETAIL * Card.WIDTH;
        int height = DETAIL * Card.HEIGHT;
        Rect left = Rect.of(0, 0, width / 2.0, height);
        Rect right = Rect.of(width / 2.0, 0, width / 2.0, height);

        Batch batch = new Batch(width, height);
        batch.canvas().scale(DETAIL);
        batch.push(triangles.dimensions(3).colors(colors), view, Paint.DEFAULT, left);
        batch.push(
                lines.dimensions(3).colors(colors).colorBlend(Blend.SCREEN).thickness(1.8), view, Paint.of(INK), right);
        batch.push(
                Mesh.points(positions)
                        .dimensions(3)
                        .colors(colors)
                        .colorBlend(Blend.SCREEN)
                        .thickness(5),
                view,
                Paint.of(0xFF505060),
                right);
        Target target = renderer.createTarget(width, height);
        renderer.render(target, batch);
        picture = target.image();
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        canvas.draw(picture, 0, 0, Card.WIDTH, Card.HEIGHT, Paint.DEFAULT.withSampling(Sampling.MIPMAP));
    }

    /** Returns the cells, by their first vertices, in the order that lets the near ones cover the far. */
    private static int[] farthestFirst(float[] positions) {
        return IntStream.range(0, AROUND * ACROSS)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> positions[3 * i + 1] * Math.sin(TILT) + positions[3 * i + 2] * Math.cos(TILT)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Returns the vertices at some of the four corners of each cell. */
    private static int[] corners(int[] cells, int... corners) {
        return IntStream.of(cells)
                .flatMap(cell -> IntStream.of(corners)
                        .map(corner -> (cell / ACROSS + corner / 2) % AROUND * ACROSS + (cell + corner % 2) % ACROSS))
                .toArray();
    }
}
