package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import java.util.Arrays;

/** A picture and a chart that float over an endless floor. */
final class PerspectiveArt implements Animation {
    private static final double MIDDLE = Card.DOUBLE_WIDTH / 2.0;
    private static final double HORIZON = 136;
    private static final Perspective CAMERA = Perspective.camera(MIDDLE, HORIZON, 330);
    private static final Rect PANEL = Rect.of(-90, -54, 180, 108);

    /** Half of it is behind the viewer. */
    private final Mesh floor =
            Mesh.triangles(-4e4f, -4e4f, 4e4f, -4e4f, 4e4f, 4e4f, -4e4f, 4e4f).indices(0, 1, 2, 0, 2, 3);

    private final Image mount = Image.ofArgb(1, 1, new int[] {CREAM});
    private final Paint tiles;
    private final Image picture;

    PerspectiveArt(Image picture) {
        this.picture = picture;
        int[] tile = new int[64 * 64];
        Arrays.setAll(tile, i -> i % 64 < 2 || i / 64 < 2 ? ROSE : INK);
        tiles = Paint.of(ImagePattern.of(Image.ofArgb(64, 64, tile))
                        .withTiling(Tiling.REPEAT)
                        .withTransform(Transform.scaling(0.625)))
                .withSampling(Sampling.MIPMAP);
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(
                Gradient.linear(0, HORIZON, 0, -30, CORAL, ROSE, VIOLET, INDIGO).withOffsets(0, 0.2, 0.6, 1)));
        canvas.fillCircle(
                MIDDLE, HORIZON - 14, 50, Paint.of(Gradient.linear(0, HORIZON - 68, 0, HORIZON, CREAM, GOLD)));
        canvas.draw(
                floor, CAMERA.translate(MIDDLE, 226, (20 * seconds + 32) % 40).rotateX(Math.PI / 2), tiles);
        Gradient haze = Gradient.linear(
                        0, HORIZON, 0, HORIZON + 80, ROSE, Color.withOpacity(VIOLET, 0.4), Color.withOpacity(VIOLET, 0))
                .withOffsets(0.02, 0.3, 1);
        canvas.fillRect(0, HORIZON, Card.DOUBLE_WIDTH, 80, Paint.of(haze));

        Perspective left = CAMERA.translate(102, 128, -48).rotateY(0.7);
        canvas.draw(mount.region(), -95, -59, 190, 118, left, Paint.DEFAULT);
        canvas.draw(
                picture.region(),
                PANEL.x(),
                PANEL.y(),
                PANEL.width(),
                PANEL.height(),
                left,
                Paint.DEFAULT.withSampling(Sampling.MIPMAP));

        Perspective right = CAMERA.translate(2 * MIDDLE - 102, 128, -48).rotateY(-0.7);
        canvas.saveLayer(Layer.DEFAULT.withPerspective(right, PANEL.inflated(8, 8)));
        drawChart(canvas);
        canvas.restore();
    }

    private static void drawChart(Canvas canvas) {
        canvas.fillRoundRect(-95, -59, 190, 118, 12, CREAM);
        Lettering.draw(canvas, "any layer", -78, -31, 20, INDIGO);
        PathBuilder trend = VectorPath.builder()
                .moveTo(-78, 30)
                .cubicTo(-55, 30, -55, 0, -34, 0)
                .cubicTo(-12, 0, -12, 20, 8, 20)
                .cubicTo(40, 20, 40, -26, 76, -26);
        VectorPath line = trend.build();
        Gradient fade =
                Gradient.linear(0, -26, 0, 46, Color.withOpacity(VIOLET, 0.55), Color.withOpacity(VIOLET, 0.05));
        canvas.fill(trend.lineTo(76, 46).lineTo(-78, 46), Paint.of(fade));
        canvas.stroke(line, Stroke.of(3.5).withCap(Stroke.Cap.ROUND), VIOLET);
        canvas.fillCircle(76, -26, 6, ROSE);
    }
}
