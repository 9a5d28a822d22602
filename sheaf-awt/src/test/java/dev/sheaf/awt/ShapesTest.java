package dev.sheaf.awt;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Polygon;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** The shapes, dashes and markers that are easiest to get wrong. */
class ShapesTest {
    @AnyBackend
    void oddGeometryDrawsWhatJava2DDoes(Gpu gpu) {
        for (boolean smooth : List.of(false, true)) {
            Beside.assertAlike(gpu, "odd-" + smooth, 120, 120, g -> {
                Beside.smooth(g, smooth);
                g.drawLine(5, 5, 5, 5);
                g.drawRect(10, 5, 0, 9);
                g.drawRect(20, 5, -4, 9);
                g.fillRect(20, 5, 9, -4);
                g.fillOval(20, 5, -9, 4);
                g.drawPolyline(new int[0], new int[0], 0);
                g.draw(new Rectangle2D.Double(30, 5, 20, 0));
                g.drawLine(-100_000, 20, 100_000, 60);
                g.fillRect(100, -1_000_000_000, 6, 2_000_000_000);
                g.fill(new Ellipse2D.Double(Double.NaN, 0, 5, 5));
                Path2D broken = new Path2D.Double();
                broken.moveTo(10, 80);
                broken.lineTo(Double.NaN, 5);
                broken.lineTo(60, 90);
                broken.lineTo(30, 110);
                g.fill(broken);
                g.setStroke(
                        shape -> new BasicStroke(1).createStrokedShape(new BasicStroke(8).createStrokedShape(shape)));
                g.drawLine(70, 70, 90, 110);
                g.scale(0, 1);
                g.setPaint(new GradientPaint(0, 0, Color.RED, 9, 9, Color.BLUE));
                g.fillRect(0, 0, 50, 50);
                g.drawString("flat", 0, 50);
                g.drawImage(Beside.blocks(9, 9, BufferedImage.TYPE_INT_RGB, 1), 0, 0, null);
            });
        }
    }

    @AnyBackend
    void dashesOfLinesAndRectanglesLieWhereJava2DsDo(Gpu gpu) {
        for (boolean smooth : List.of(false, true)) {
            Beside.assertAlike(gpu, "dashes-" + smooth, 160, 160, g -> {
                Beside.smooth(g, smooth);
                g.setColor(new Color(0xC0000000, true));
                for (int i = 0; i < 9; i++) {
                    g.setStroke(new BasicStroke(1 + i % 2, i % 3, i / 3, 10, new float[] {3 + i, 5, 1, 4}, 2 * i));
                    g.drawRect(5 + 7 * i, 5 + 7 * i, 150 - 14 * i, 141 - 13 * i);
                    g.drawLine(0, 17 * i, 160, 19 * i);
                }
            });
        }
    }

    @AnyBackend
    void markersThatRepeatKeepTheirShapeStrokeAndPlace(Gpu gpu) {
        Beside.assertAlike(gpu, "markers", 160, 160, g -> {
            Beside.smooth(g, true);
            for (int i = 0; i < 144; i++) {
                Path2D marker = new Path2D.Double(
                        new Polygon(new int[] {0, 9, i % 3}, new int[] {0, 2, 9}, 3),
                        AffineTransform.getTranslateInstance(13.1 * (i % 12), 1.07 * (i - i % 12)));
                g.setStroke(new BasicStroke(1 + i % 2));
                g.setPaint(i % 7 == 0 ? new GradientPaint(0, 0, Color.RED, 160, 0, Color.BLUE) : Color.BLACK);
                if (i % 5 < 2) {
                    g.fill(marker);
                } else {
                    g.draw(marker);
                }
            }
        });
    }
}
