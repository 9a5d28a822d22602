package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Shadow;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Palette;

/** A few controls, made only of the shapes that the shader evaluates. */
final class ShapesArt implements Animation {
    private static final int TRACK = 0xFFF1E6E2;
    private static final Paint SHADE = Paint.of(0x38602850);
    private static final Stroke RING = Stroke.of(10).withCap(Stroke.Cap.ROUND);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(CREAM));
        drawDashboard(canvas);

        RoundRect bubble = new RoundRect(22, 160, 92, 36, 18, 18, 18, 3);
        canvas.drawShadow(bubble, Shadow.of(0, 6, 6), Paint.of(Color.withOpacity(VIOLET, 0.45)));
        canvas.fill(bubble, Paint.of(VIOLET));
        canvas.drawPoints(new double[] {52, 178, 68, 178, 84, 178}, RING.withWidth(8), Paint.of(CREAM));

        RoundRect toggle = RoundRect.of(146, 160, 70, 36, 18);
        canvas.fill(toggle, Paint.of(TEAL));
        canvas.drawShadow(toggle, Shadow.of(0, 2, 3).withInset(true), Paint.of(0x60104050));
        drawKnob(canvas, 198, 178, 14);

        canvas.drawLine(25, 224, 213, 224, RING.withWidth(6), 0xFFEBD9CE);
        canvas.drawLine(25, 224, 140, 224, RING.withWidth(6), CORAL);
        drawKnob(canvas, 140, 224, 11);
        canvas.drawBorder(RoundRect.of(129, 213, 22, 22, 11), 3.5, Paint.of(CORAL));
    }

    private static void drawDashboard(Canvas canvas) {
        RoundRect panel = RoundRect.of(22, 22, 194, 118, 18);
        canvas.drawShadow(panel, Shadow.of(0, 8, 9), SHADE);
        canvas.fill(panel, Paint.DEFAULT);
        int[] colors = {ROSE, GOLD};
        for (int ring = 0; ring < colors.length; ring++) {
            double radius = 38 - 13 * ring;
            canvas.strokeCircle(80, 81, radius, RING, Paint.of(TRACK));
            canvas.strokeArc(80, 81, radius, radius, -Math.PI / 2, 4.9 - 1.4 * ring, RING, Paint.of(colors[ring]));
        }
        canvas.fillCircle(80, 81, 15, TRACK);
        canvas.fillArc(80, 81, 15, 15, -Math.PI / 2, 2.2, Paint.of(TEAL));
        int[] heights = {32, 56, 44, 80};
        for (int bar = 0; bar < heights.length; bar++) {
            RoundRect column = new RoundRect(140 + 16 * bar, 121 - heights[bar], 11, heights[bar], 5.5, 5.5, 1, 1);
            canvas.fill(column, Paint.of(Palette.dusk()[bar]));
        }
    }

    private static void drawKnob(Canvas canvas, double x, double y, double radius) {
        canvas.drawShadow(
                RoundRect.of(x - radius, y - radius, 2 * radius, 2 * radius, radius), Shadow.of(0, 2, 2.5), SHADE);
        canvas.fillEllipse(x, y, radius, radius, Paint.DEFAULT);
    }
}
