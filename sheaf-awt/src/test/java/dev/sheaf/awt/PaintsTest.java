package dev.sheaf.awt;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;

/** Java2D's own paints and composites. Those of a program are in {@link FallbackTest}. */
class PaintsTest {
    @AnyBackend
    void aPaintWithNoInverseOrNoAreaStillPaints(Gpu gpu) {
        Beside.assertSame(gpu, "flat-paints", 60, 20, g -> {
            g.setPaint(new LinearGradientPaint(
                    new Point2D.Double(),
                    new Point2D.Double(20, 0),
                    new float[] {0, 1},
                    new Color[] {Color.RED, Color.BLUE},
                    MultipleGradientPaint.CycleMethod.NO_CYCLE,
                    MultipleGradientPaint.ColorSpaceType.SRGB,
                    AffineTransform.getScaleInstance(0, 3)));
            g.fillRect(0, 0, 30, 20);
            g.setPaint(new TexturePaint(Beside.blocks(9, 9, BufferedImage.TYPE_INT_RGB, 1), new Rectangle(4, 4, 0, 5)));
            g.fillRect(30, 0, 30, 20);
            g.setPaint(new GradientPaint(5, 5, Color.GREEN, 5, 5, Color.BLACK));
            g.fillRect(20, 5, 20, 10);
        });
    }

    @AnyBackend
    void everyCompositeRuleBlendsAsInJava2D(Gpu gpu) {
        Beside.assertSame(gpu, "rules", 12 * 20, 40, g -> {
            g.setPaint(new GradientPaint(0, 0, new Color(0x20FF8000, true), 0, 20, Color.BLUE, true));
            g.fillRect(0, 0, 12 * 20, 40);
            for (int rule = 1; rule <= 12; rule++) {
                g.setColor(new Color(0xC000C040, true));
                g.setComposite(AlphaComposite.getInstance(rule));
                g.fillRect(20 * rule - 18, 2, 16, 16);
                g.setComposite(AlphaComposite.getInstance(rule, 0.5f));
                g.drawImage(Beside.blocks(16, 16, BufferedImage.TYPE_INT_ARGB, rule), 20 * rule - 18, 22, null);
            }
        });
    }
}
