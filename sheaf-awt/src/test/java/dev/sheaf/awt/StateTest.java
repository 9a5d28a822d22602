package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StateTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @AnyBackend
    void aSmoothClipHasTheEdgeOfASmoothFill(Gpu gpu) {
        Shape oval = new Ellipse2D.Double(3.3, 4.6, 30, 20);
        Image clipped = Beside.sheaf(gpu, 40, 30, g -> {
            g.clipSmoothly(oval);
            g.fillRect(0, 0, 40, 30);
        });
        Image filled = Beside.java2d(40, 30, g -> {
            Beside.smooth(g, true);
            Beside.pure(g, true);
            g.fill(oval);
        });

        Pictures.assertClose("smooth-clip", clipped, filled, Beside.TOLERANCE, 0);
    }

    @EachBackend
    void aWiderClipKeepsTheColourThatWasSetUnderTheNarrowOne(Gpu gpu) {
        Image picture = Beside.sheaf(gpu, 40, 40, g -> {
            g.setColor(Color.RED);
            g.clipRect(15, 15, 5, 5);
            g.setColor(Color.BLUE);
            g.setClip(10, 10, 20, 20);
            g.fillRect(0, 0, 40, 40);
        });
        Image expected = Pictures.generate(40, 40, (x, y) -> x >= 10 && x < 30 && y >= 10 && y < 30 ? BLUE : 0);
        Pictures.assertIdentical("wider-clip", picture, expected);
    }

    @Test
    void aDisposedGraphicsDrawsNothingThroughALayerOrTheCanvas() {
        Batch batch = new Batch(10, 10);
        SheafGraphics g = SheafGraphics.of(batch.canvas());
        int saves = batch.canvas().saveCount();
        g.dispose();

        g.withCanvas(canvas -> canvas.fillRect(0, 0, 5, 5, RED));
        g.createLayer(Layer.DEFAULT).fillRect(0, 0, 5, 5);

        assertThat(batch.canvas().saveCount()).isEqualTo(saves);
        assertThat(batch.size()).isZero();
    }

    @AnyBackend
    void copiesAreIndependentAndOutliveTheirParent(Gpu gpu) {
        Beside.assertSame(gpu, "copies", 60, 60, g -> {
            Graphics2D first = (Graphics2D) g.create(5, 5, 20, 20);
            Graphics2D second = (Graphics2D) first.create();
            first.setColor(Color.RED);
            second.setClip(null);
            second.translate(20, 0);
            first.fillRect(0, 0, 60, 8);
            g.fillRect(0, 10, 60, 4);
            second.fillRect(0, 0, 10, 50);
            first.dispose();
            first.fillRect(0, 0, 60, 60);
            g.dispose();
            second.setColor(Color.GREEN);
            second.fillRect(-20, 40, 50, 5);
        });
    }

    @AnyBackend
    void theCanvasKeepsItsOwnTransformAndClipBetweenCalls(Gpu gpu) {
        Image picture = gpu.shared().render(40, 20, canvas -> {
            canvas.clipRect(0, 0, 30, 20);
            canvas.translate(10, 0);
            Graphics2D g = SheafGraphics.of(canvas);
            g.setClip(-100, 0, 200, 10);
            g.setColor(Color.RED);
            g.fillRect(0, 0, 100, 100);
            canvas.fillRect(0, 10, 100, 10, BLUE);
            assertThat(canvas.saveCount()).isZero();
        });
        Pictures.assertIdentical(
                "mixed", picture, Pictures.generate(40, 20, (x, y) -> x < 10 || x >= 30 ? 0 : y < 10 ? RED : BLUE));
    }

    @Test
    void questionsGetJava2DsAnswers() {
        for (int seed = 0; seed < 30; seed++) {
            Graphics2D sheaf = SheafGraphics.of(new Batch(RandomCalls.SIDE, RandomCalls.SIDE).canvas());
            Graphics2D java2d = Java2D.scratch();
            java2d.setColor(Color.BLACK);
            assertThat(answers(sheaf, seed)).isEqualTo(answers(java2d, seed));
        }
    }

    @Test
    void wrongArgumentsAreRefusedAsInJava2D() {
        Graphics2D g = SheafGraphics.of(new Batch(30, 20).canvas());
        assertThatThrownBy(() -> g.setStroke(null)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> g.setComposite(null)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, "yes"))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> g.drawString((String) null, 0, 0)).isInstanceOf(NullPointerException.class);
        assertThat(g.getDeviceConfiguration().getBounds()).isEqualTo(new Rectangle(30, 20));
        assertThat(g.getDeviceConfiguration()
                        .createCompatibleVolatileImage(4, 3)
                        .getWidth())
                .isEqualTo(4);
    }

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

    @AnyBackend
    void aLayerFadesItsDrawsAsOneAndEndsWithItsGraphics(Gpu gpu) {
        Image picture = Beside.sheaf(gpu, 30, 10, g -> {
            Area holed = new Area(new Rectangle(20, 10));
            holed.subtract(new Area(new Rectangle(12, 2, 4, 4)));
            g.clip(holed);
            SheafGraphics group = g.createLayer(Layer.DEFAULT.withOpacity(0.5));
            assertThat(group.getClipBounds()).isEqualTo(new Rectangle(20, 10));
            group.setColor(Color.RED);
            group.fillRect(0, 0, 30, 10);
            group.createLayer(Layer.DEFAULT).withCanvas(canvas -> canvas.fillRect(0, 0, 30, 10, BLUE));
            SheafGraphics survivor = group.create();
            group.dispose();
            group.dispose();
            survivor.fillRect(10, 0, 20, 10);
        });
        Image expected = Pictures.generate(
                30, 10, (x, y) -> x < 10 ? 0x800000FF : x < 20 && (x / 4 != 3 || y < 2 || y >= 6) ? RED : 0);
        Pictures.assertClose("group", picture, expected, 1, 0);
    }

    @AnyBackend
    void aReplayUnderAZoomIsAsSharpAsDrawingThere(Gpu gpu) {
        Consumer<Graphics2D> calls = g -> {
            Beside.smooth(g, true);
            Beside.pure(g, true);
            g.clip(new Rectangle2D.Double(0.3, 0.3, 18.1, 30));
            g.setPaint(new GradientPaint(1, 1, Color.RED, 9, 3, Color.BLUE));
            g.fill(new Ellipse2D.Double(1.2, 1.4, 9, 5));
            g.setColor(Color.BLACK);
            g.fill(new Rectangle2D.Double(12.3, 1.6, 9, 2.2));
            g.fill(new Rectangle2D.Double(12.3, 4.6, 9, 2.2));
            g.setStroke(new BasicStroke(0.1f));
            g.draw(new Line2D.Double(0.7, 8.2, 30, 9.1));
            g.setFont(new Font(Font.SERIF, Font.PLAIN, 7));
            g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            g.drawString("Ag", 2.4f, 16.3f);
        };
        Batch batch = Batch.replayable(10, 10);
        calls.accept(SheafGraphics.of(batch.canvas()));
        Image replayed = gpu.shared().render(320, 320, canvas -> {
            canvas.scale(16);
            canvas.draw(batch);
        });
        Image direct = Beside.java2d(320, 320, g -> {
            g.scale(16, 16);
            calls.accept(g);
        });
        Pictures.assertClose("replay", replayed, direct, Beside.TOLERANCE, Beside.SHARE);
    }

    @AnyBackend
    void aReplayAtItsOwnSizeIsTheSamePicture(Gpu gpu) {
        int side = RandomCalls.SIDE;
        Batch batch = Batch.replayable(side, side);
        new RandomCalls(3).sequence(SheafGraphics.of(batch.canvas()), 80);
        Image replayed = gpu.shared().render(side, side, canvas -> canvas.draw(batch));
        Pictures.assertClose("same-size", replayed, gpu.shared().render(batch), 2, 0.0002);
    }

    private static List<Object> answers(Graphics2D g, long seed) {
        RandomCalls calls = new RandomCalls(seed);
        List<Object> answers = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            calls.change(g);
            Shape clip = g.getClip();
            answers.addAll(List.of(g.getTransform(), g.getRenderingHints(), g.getFontRenderContext(), g.getColor()));
            answers.add(clip == null ? "no clip" : clip.contains(100.1, 150.2));
            answers.add(g.getFontMetrics().stringWidth("A few words"));
            answers.add(g.hit(new Rectangle(80, 80, 120, 120), calls.shape(), i % 2 == 0));
        }
        g.setTransform(AffineTransform.getScaleInstance(2, 2));
        g.setClip(3, 4, 50, 60);
        g.translate(5, 5);
        g.clipRect(10, -20, 100, 40);
        answers.addAll(List.of(g.getClip(), g.getClipBounds(), g.hitClip(0, 0, 5, 5)));
        return answers;
    }
}
