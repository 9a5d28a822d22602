package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.FillRule;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Mesh;
import dev.sheaf.PathBuilder;
import dev.sheaf.RoundRect;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.Pictures;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;

/**
 * Something to clip by, both as Sheaf's call and as Java2D's shape, with an alpha at each point of that. Each is random,
 * and wholly covers a disc about the origin, but little more.
 */
record ClipFigure(Kind kind, BiConsumer<Canvas, ClipMode> call, Shape shape, DoubleBinaryOperator alpha) {
    enum Kind {
        RECT,
        ROUND_RECT,
        UNEVEN_RECT,
        ELLIPSE,
        NON_ZERO,
        EVEN_ODD,
        CURVES,
        MESH,
        IMAGE
    }

    private static final int TEXELS = 12;

    ClipFigure(Kind kind, BiConsumer<Canvas, ClipMode> call, Shape shape) {
        this(kind, call, shape, (x, y) -> 1);
    }

    static ClipFigure of(Kind kind, double radius, SplittableRandom random) {
        double x = radius * random.nextDouble(1, 1.2);
        double y = radius * random.nextDouble(1, 1.2);
        return switch (kind) {
            case RECT ->
                new ClipFigure(
                        kind,
                        (canvas, mode) -> canvas.clipRect(x, -y, -2 * x, 2 * y, mode),
                        new Rectangle2D.Double(-x, -y, 2 * x, 2 * y));
            case ROUND_RECT -> {
                double r = random.nextDouble(radius);
                yield new ClipFigure(
                        kind,
                        (canvas, mode) -> canvas.clipRoundRect(-x, -y, 2 * x, 2 * y, r, mode),
                        rounded(x, y, r, r, r, r));
            }
            case UNEVEN_RECT -> {
                double[] r = random.doubles(4, -radius / 4, radius)
                        .map(value -> Math.max(value, 0))
                        .toArray();
                RoundRect rect = new RoundRect(-x, -y, 2 * x, 2 * y, r[0], r[1], r[2], r[3]);
                yield new ClipFigure(kind, (canvas, mode) -> canvas.clip(rect, mode), rounded(x, y, r));
            }
            case ELLIPSE -> new ClipFigure(kind, (canvas, mode) -> canvas.clipEllipse(0, 0, x, y, mode), ellipse(x, y));
            case NON_ZERO, EVEN_ODD, CURVES -> path(kind, radius, random);
            case MESH -> mesh(radius, random);
            case IMAGE -> image(1.35 * x, 1.35 * y, random);
        };
    }

    /** Java2D's own {@link Ellipse2D} is four curves, which are off by 1/3600 of the radius. */
    private static Shape ellipse(double radiusX, double radiusY) {
        Path2D outline = new Path2D.Double();
        for (int degrees = 0; degrees < 360; degrees += 30) {
            outline.append(
                    new Arc2D.Double(-radiusX, -radiusY, 2 * radiusX, 2 * radiusY, degrees, 30, Arc2D.OPEN), true);
        }
        return outline;
    }

    private static Shape rounded(double x, double y, double... radii) {
        Path2D outline = new Path2D.Double();
        for (int corner = 0; corner < 4; corner++) {
            double size = 2 * radii[corner];
            double left = corner == 0 || corner == 3 ? -x : x - size;
            double top = corner < 2 ? -y : y - size;
            for (int half = 0; half < 2; half++) {
                outline.append(
                        new Arc2D.Double(left, top, size, size, 180 - 90 * corner - 45 * half, -45, Arc2D.OPEN), true);
            }
        }
        return outline;
    }

    /** A ring of points, and a triangle that goes the same way round across its rim, where the two rules differ. */
    private static ClipFigure path(Kind kind, double radius, SplittableRandom random) {
        boolean evenOdd = kind == Kind.EVEN_ODD;
        PathBuilder builder = VectorPath.builder().fillRule(evenOdd ? FillRule.EVEN_ODD : FillRule.NON_ZERO);
        Path2D outline = new Path2D.Double(evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        float[] ring = ring(radius, random);
        builder.moveTo(ring[0], ring[1]);
        outline.moveTo(ring[0], ring[1]);
        for (int at = 2; at < ring.length; at += 2) {
            if (kind == Kind.CURVES) {
                double x = 0.6 * (ring[at - 2] + ring[at]);
                double y = 0.6 * (ring[at - 1] + ring[at + 1]);
                builder.quadTo(x, y, ring[at], ring[at + 1]);
                outline.quadTo(x, y, ring[at], ring[at + 1]);
            } else {
                builder.lineTo(ring[at], ring[at + 1]);
                outline.lineTo(ring[at], ring[at + 1]);
            }
        }
        double[] spur = {radius, -0.4 * radius, 1.6 * radius, 0, radius, 0.4 * radius};
        builder.polygon(spur);
        outline.append(Java2dPicture.polygon(spur), false);
        VectorPath path = builder.build();
        return random.nextBoolean()
                ? new ClipFigure(kind, (canvas, mode) -> canvas.clip(path, mode), outline)
                : new ClipFigure(kind, (canvas, mode) -> canvas.clip(builder, mode), outline);
    }

    /** A fan whose triangles share sides and go either way round, with three more that lie across it. */
    private static ClipFigure mesh(double radius, SplittableRandom random) {
        float[] ring = ring(radius, random);
        int points = ring.length / 2;
        float[] xy = new float[6 * (points + 3)];
        for (int i = 0; i < points; i++) {
            int flip = 2 * random.nextInt(2);
            System.arraycopy(ring, 2 * i, xy, 6 * i + flip, 2);
            System.arraycopy(ring, 2 * ((i + 1) % points), xy, 6 * i + 2 - flip, 2);
        }
        for (int at = 6 * points; at < xy.length; at++) {
            xy[at] = (float) (radius * random.nextDouble(-1.3, 1.3));
        }
        Area union = new Area();
        for (int at = 0; at < xy.length; at += 6) {
            union.add(new Area(
                    Java2dPicture.polygon(xy[at], xy[at + 1], xy[at + 2], xy[at + 3], xy[at + 4], xy[at + 5])));
        }
        Mesh mesh = Mesh.triangles(xy);
        return new ClipFigure(Kind.MESH, (canvas, mode) -> canvas.clip(mesh, mode), union);
    }

    /** A region with a rim of any alpha, amid opaque texels that must not leak in. */
    private static ClipFigure image(double halfWidth, double halfHeight, SplittableRandom random) {
        Image image = Pictures.generate(TEXELS + 2, TEXELS + 2, (x, y) -> {
            boolean rim = Math.min(Math.min(x, y), TEXELS + 1 - Math.max(x, y)) == 1;
            return rim ? random.nextInt() : 0xFF123456;
        });
        ImageRegion region = image.region(1, 1, TEXELS, TEXELS);
        Field texels = Field.of(image).moved(-1, -1).clamped(TEXELS, TEXELS);
        return new ClipFigure(
                Kind.IMAGE,
                (canvas, mode) -> canvas.clip(region, -halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight, mode),
                new Rectangle2D.Double(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight),
                (x, y) -> texels.sample(TEXELS * (x / halfWidth + 1) / 2, TEXELS * (y / halfHeight + 1) / 2)
                        .a());
    }

    private static float[] ring(double radius, SplittableRandom random) {
        float[] xy = new float[18];
        for (int at = 0; at < xy.length; at += 2) {
            double distance = radius * random.nextDouble(1.07, 1.35);
            xy[at] = (float) (distance * Math.cos(2 * Math.PI * at / xy.length));
            xy[at + 1] = (float) (distance * Math.sin(2 * Math.PI * at / xy.length));
        }
        return xy;
    }
}
