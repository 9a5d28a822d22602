package dev.sheaf;

import dev.sheaf.internal.recording.Homography;
import dev.sheaf.internal.recording.Matrix;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable 4 x 4 transform for an image, a mesh or a layer, applied before the canvas's own. As in CSS, z points at
 * the viewer, and each step applies before those that are already there:
 *
 * <pre>{@code
 * Perspective card = Perspective.camera(400, 300, 800).translate(400, 300, 0).rotateY(0.6);
 * }</pre>
 *
 * <p>What falls behind the viewer is cut off. Depth hides nothing: later draws still cover earlier ones.
 */
public final class Perspective {
    public static final Perspective IDENTITY = of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

    private final double[] columns;

    private Perspective(double[] columns) {
        Checks.finite("The numbers of a perspective", columns);
        this.columns = columns;
    }

    /** Takes 16 numbers, column by column, as JOML, OpenGL and CSS's {@code matrix3d} order them. */
    public static Perspective of(double... columns) {
        if (columns.length != 16) {
            throw new IllegalArgumentException("A perspective has 16 numbers, but got " + columns.length);
        }
        return new Perspective(columns.clone());
    }

    /** Returns the view from a distance in front of a point. The plane where z is 0 stays as it is. */
    public static Perspective camera(double x, double y, double distance) {
        if (!(distance > 0)) {
            throw new IllegalArgumentException("A camera's distance must be positive, but got " + distance);
        }
        return of(1, 0, 0, 0, 0, 1, 0, 0, -x / distance, -y / distance, 1, -1 / distance, 0, 0, 0, 1);
    }

    /** Returns the perspective that takes the corners of a rectangle to those of a convex quadrilateral. */
    public static Perspective mapping(Rect from, Point topLeft, Point topRight, Point bottomRight, Point bottomLeft) {
        // The w of each corner is what makes the quadrilateral a parallelogram in homogeneous coordinates.
        double opposite = area(topRight, bottomRight, bottomLeft);
        double right = area(bottomRight, bottomLeft, topLeft) / opposite;
        double down = area(topLeft, topRight, bottomRight) / opposite;
        if (from.isEmpty() || !(right > 0 && down > 0 && right + down > 1 && Double.isFinite(right + down))) {
            throw new IllegalArgumentException(
                    "Cannot map %s to %s, %s, %s and %s: both must be convex and have an area"
                            .formatted(from, topLeft, topRight, bottomRight, bottomLeft));
        }
        double[] square = IDENTITY.columns.clone();
        square[0] = topRight.x() * right - topLeft.x();
        square[1] = topRight.y() * right - topLeft.y();
        square[3] = right - 1;
        square[4] = bottomLeft.x() * down - topLeft.x();
        square[5] = bottomLeft.y() * down - topLeft.y();
        square[7] = down - 1;
        square[12] = topLeft.x();
        square[13] = topLeft.y();
        return new Perspective(square)
                .scale(1 / from.width(), 1 / from.height(), 1)
                .translate(-from.x(), -from.y(), 0);
    }

    public Perspective translate(double x, double y, double z) {
        return concat(of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1));
    }

    public Perspective scale(double x, double y, double z) {
        return concat(of(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1));
    }

    /** Tilts the top away from the viewer. */
    public Perspective rotateX(double radians) {
        return rotate(1, 2, radians);
    }

    /** Turns the right side away from the viewer. */
    public Perspective rotateY(double radians) {
        return rotate(2, 0, radians);
    }

    /** Turns clockwise. */
    public Perspective rotateZ(double radians) {
        return rotate(0, 1, radians);
    }

    /** Returns the transform that applies another one first, and then this one. */
    public Perspective concat(Perspective first) {
        double[] product = new double[16];
        for (int i = 0; i < product.length; i++) {
            for (int k = 0; k < 4; k++) {
                product[i] += get(i % 4, k) * first.get(k, i / 4);
            }
        }
        return new Perspective(product);
    }

    /** Returns where a point appears, unless it is behind the viewer. */
    public Optional<Point> map(double x, double y, double z) {
        double w = map(3, x, y, z);
        return w > 0 ? Optional.of(new Point(map(0, x, y, z) / w, map(1, x, y, z) / w)) : Optional.empty();
    }

    /** Finds the rows of x, y and w, four numbers each, in the product of an affine transform and this one. */
    void readRows(Matrix canvas, double[] rows) {
        for (int i = 0; i < 12; i++) {
            rows[i] = after(canvas, i / 4, i % 4);
        }
    }

    /** Returns a number of that product, in the row of x (0), y (1) or w (2). */
    private double after(Matrix canvas, int row, int column) {
        return switch (row) {
            case 0 -> canvas.a * get(0, column) + canvas.c * get(1, column) + canvas.tx * get(3, column);
            case 1 -> canvas.b * get(0, column) + canvas.d * get(1, column) + canvas.ty * get(3, column);
            default -> get(3, column);
        };
    }

    /** Finds what that product does to the plane where z is 0, with its origin moved to a point and its axes scaled. */
    void readPlane(Matrix canvas, double x, double y, double scaleX, double scaleY, Homography plane) {
        for (int row = 0; row < 3; row++) {
            double perX = after(canvas, row, 0);
            double perY = after(canvas, row, 1);
            plane.set(row, 0, perX * scaleX);
            plane.set(row, 1, perY * scaleY);
            plane.set(row, 2, perX * x + perY * y + after(canvas, row, 3));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Perspective perspective && Arrays.equals(columns, perspective.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    @Override
    public String toString() {
        return "Perspective" + Arrays.toString(columns);
    }

    private double get(int row, int column) {
        return columns[4 * column + row];
    }

    private double map(int row, double x, double y, double z) {
        return get(row, 0) * x + get(row, 1) * y + get(row, 2) * z + get(row, 3);
    }

    /** Turns one axis towards another. */
    private Perspective rotate(int from, int towards, double radians) {
        double[] turn = IDENTITY.columns.clone();
        turn[4 * from + from] = Angles.cos(radians);
        turn[4 * from + towards] = Angles.sin(radians);
        turn[4 * towards + from] = -Angles.sin(radians);
        turn[4 * towards + towards] = Angles.cos(radians);
        return concat(new Perspective(turn));
    }

    private static double area(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
