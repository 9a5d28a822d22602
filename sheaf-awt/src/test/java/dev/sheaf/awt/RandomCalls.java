package dev.sheaf.awt;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint.ColorSpaceType;
import java.awt.MultipleGradientPaint.CycleMethod;
import java.awt.Polygon;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Makes seeded calls of every kind. */
final class RandomCalls {
    static final int SIDE = 320;

    private static final Object[] INTERPOLATIONS = {
        RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR,
        RenderingHints.VALUE_INTERPOLATION_BILINEAR,
        RenderingHints.VALUE_INTERPOLATION_BICUBIC
    };

    private final SplittableRandom random;

    RandomCalls(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Draws through a few graphics in turn, each of which changes its own state. */
    void sequence(Graphics2D first, int draws) {
        first.clearRect(0, 0, SIDE, SIDE);
        List<Graphics2D> all = new ArrayList<>(List.of(first));
        for (int i = 0; i < draws; i++) {
            int index = random.nextInt(all.size());
            Graphics2D g = all.get(index);
            if (random.nextInt(6) == 0) {
                all.add((Graphics2D) g.create());
            }
            change(g);
            change(g);
            draw(g);
            if (all.size() > 3) {
                all.remove(index).dispose();
            }
        }
    }

    void change(Graphics2D g) {
        switch (random.nextInt(12)) {
            case 0 -> Beside.smooth(g, random.nextBoolean());
            case 1 -> Beside.pure(g, random.nextBoolean());
            case 2 -> g.setTransform(transform());
            case 3 ->
                g.setClip(random.nextBoolean() ? null : new Rectangle2D.Double(place() - 100, place() - 100, 260, 260));
            case 4 -> {
                g.setClip(null);
                g.clip(random.nextBoolean() ? new Ellipse2D.Double(0, place() / 4, 300, 250) : polygon(SIDE));
            }
            case 5, 6 -> g.setStroke(stroke());
            case 7 -> g.setPaint(paint());
            case 8 -> g.setComposite(random.nextBoolean() ? AlphaComposite.SrcOver : composite());
            case 9 -> g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, INTERPOLATIONS[random.nextInt(3)]);
            default -> g.setColor(color());
        }
    }

    private void draw(Graphics2D g) {
        switch (random.nextInt(8)) {
            case 0, 1 -> g.fill(shape());
            case 2, 3 -> g.draw(shape());
            case 4, 5 -> whole(g);
            case 6 -> text(g);
            default -> image(g);
        }
    }

    private void whole(Graphics2D g) {
        int x = (int) place();
        int y = (int) place();
        int width = random.nextInt(70);
        int height = random.nextInt(70);
        Polygon polygon = polygon(70);
        switch (random.nextInt(11)) {
            case 0 -> g.drawLine(x, y, (int) place(), (int) place());
            case 1 -> g.drawRect(x, y, width, height);
            case 2 -> g.fillRect(x, y, width, height);
            case 3 -> g.drawOval(x, y, width, height);
            case 4 -> g.fillOval(x, y, width, height);
            case 5 -> g.drawRoundRect(x, y, width, height, 12, 12);
            case 6 -> g.fillRoundRect(x, y, width, height, 16, 10);
            case 7 -> g.drawPolygon(polygon);
            case 8 -> g.fillPolygon(polygon);
            case 9 -> g.drawPolyline(polygon.xpoints, polygon.ypoints, polygon.npoints);
            default -> g.fillArc(x, y, width, height, x, y);
        }
    }

    private void text(Graphics2D g) {
        String[] families = {Font.DIALOG, Font.SERIF, Font.MONOSPACED};
        g.setFont(new Font(families[random.nextInt(3)], random.nextInt(4), random.nextInt(9, 28)));
        g.setRenderingHint(
                RenderingHints.KEY_FRACTIONALMETRICS,
                random.nextBoolean()
                        ? RenderingHints.VALUE_FRACTIONALMETRICS_ON
                        : RenderingHints.VALUE_FRACTIONALMETRICS_OFF);
        // Against its specification, Java2D lays anti-aliased glyphs over the picture under these two rules.
        int rule = ((AlphaComposite) g.getComposite()).getRule();
        boolean replaces = rule == AlphaComposite.SRC || rule == AlphaComposite.CLEAR;
        g.setRenderingHint(
                RenderingHints.KEY_TEXT_ANTIALIASING,
                replaces ? RenderingHints.VALUE_TEXT_ANTIALIAS_OFF : RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT);
        g.drawString("Sheaf, " + random.nextInt(1000) + " jugs", (float) place(), (float) place());
    }

    private void image(Graphics2D g) {
        BufferedImage image = Beside.blocks(30, 24, random.nextInt(1, 14), random.nextLong());
        int x = (int) place();
        int y = (int) place();
        switch (random.nextInt(5)) {
            case 0 -> g.drawImage(image, x, y, null);
            case 1 -> g.drawImage(image, x, y, random.nextInt(-70, 70), random.nextInt(70), null);
            case 2 -> g.drawImage(image, x, y, x + 50, y + 37, 25, 3, 4, 20, null);
            case 3 -> g.drawImage(image.getSubimage(3, 4, 20, 15), x, y, color(), null);
            default -> g.drawImage(image, AffineTransform.getRotateInstance(place(), x, y), null);
        }
    }

    Shape shape() {
        double x = place();
        double y = place();
        double width = random.nextDouble(70);
        double height = random.nextDouble(70);
        return switch (random.nextInt(7)) {
            case 0 -> new Rectangle2D.Double(x, y, width, height);
            case 1 -> new Ellipse2D.Double(x, y, width, random.nextBoolean() ? width : height);
            case 2 -> new RoundRectangle2D.Double(x, y, width, height, 14, 14);
            case 3 -> new Line2D.Double(x, y, x + width - 35, y + height - 35);
            case 4 -> new Arc2D.Double(x, y, width + 20, height + 20, place(), place(), random.nextInt(3));
            case 5 -> polygon(70);
            default -> {
                Path2D path = new Path2D.Double(random.nextInt(2));
                path.moveTo(x, y);
                path.quadTo(x + width, y - 20, x + 50, y + height);
                path.curveTo(x + 30, y + 90, x - width, y + 60, x - 20, y + height / 2);
                yield path;
            }
        };
    }

    private java.awt.Stroke stroke() {
        float[] widths = {0, 0.5f, 1, 1, 1.5f, 2, 3, 6.3f};
        float[] dashes = random.nextInt(4) == 0 ? new float[] {7, 4, 2} : null;
        return new BasicStroke(
                widths[random.nextInt(widths.length)], random.nextInt(3), random.nextInt(3), 6, dashes, 2);
    }

    private AffineTransform transform() {
        return switch (random.nextInt(6)) {
            case 0 -> AffineTransform.getTranslateInstance(random.nextInt(20), -random.nextInt(20));
            case 1 -> AffineTransform.getTranslateInstance(random.nextDouble(9), random.nextDouble(9));
            case 2 -> AffineTransform.getScaleInstance(1.5, 1.5);
            case 3 -> AffineTransform.getRotateInstance(place(), SIDE / 2.0, SIDE / 2.0);
            case 4 -> new AffineTransform(1.2, 0.1, -0.3, 0.8, 20, 10);
            default -> new AffineTransform();
        };
    }

    private java.awt.Paint paint() {
        Point2D from = new Point2D.Double(place(), place());
        Point2D to = new Point2D.Double(from.getX() + 60, from.getY() + random.nextDouble(90));
        float[] fractions = {0.1f, 0.4f, 1};
        Color[] colors = {color(), color(), color()};
        CycleMethod cycle = List.of(CycleMethod.values()).get(random.nextInt(3));
        ColorSpaceType space = random.nextBoolean() ? ColorSpaceType.SRGB : ColorSpaceType.LINEAR_RGB;
        return switch (random.nextInt(4)) {
            case 0 -> new GradientPaint(from, color(), to, color(), random.nextBoolean());
            case 1 -> new LinearGradientPaint(from, to, fractions, colors, cycle, space, transform());
            case 2 ->
                new RadialGradientPaint(
                        from, 150, random.nextBoolean() ? from : to, fractions, colors, cycle, space, transform());
            default ->
                new TexturePaint(
                        Beside.blocks(21, 15, BufferedImage.TYPE_INT_ARGB, random.nextLong()),
                        new Rectangle(3, 5, random.nextBoolean() ? 21 : 42, 15));
        };
    }

    private Composite composite() {
        return AlphaComposite.getInstance(random.nextInt(1, 13), random.nextBoolean() ? 1 : 0.6f);
    }

    private Color color() {
        return new Color(random.nextInt() | 0x60000000, random.nextInt(3) == 0);
    }

    private Polygon polygon(int size) {
        int x = random.nextInt(SIDE - size + 1);
        int y = random.nextInt(SIDE - size + 1);
        Polygon polygon = new Polygon();
        for (int i = 0; i < 5; i++) {
            polygon.addPoint(x + random.nextInt(size), y + random.nextInt(size));
        }
        return polygon;
    }

    private double place() {
        return random.nextDouble(SIDE - 30);
    }
}
