package dev.sheaf;

import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Payload;
import dev.sheaf.internal.recording.Words;
import java.util.Arrays;

/**
 * An immutable run of any number of {@linkplain Color colours}. They are evenly spaced unless given
 * {@linkplain #withOffsets offsets}, and are mixed as straight sRGB values, as in SVG, Skia and Java2D. A gradient with
 * no extent is its last colour.
 */
public final class Gradient implements Brush {
    /** Sends every point to the far end of a linear gradient. */
    private static final Geometry NO_EXTENT = new Geometry(PaintRows.LINEAR, new Transform(0, 0, 0, 0, 1, 0));

    private final Geometry geometry;
    private final int[] colors;
    private final double[] offsets;
    private final Tiling tiling;
    private final Transform transform;

    // The form in which a recording takes the gradient, worked out once.
    final int flags;
    final Matrix toUnit = new Matrix();

    /** Whether it is opaque everywhere. A conical one may have no colour at all outside its cone. */
    final boolean opaque;

    /** A row of parameters, a row that starts with the number of stops, and then an offset and a colour for each. */
    final Payload payload;

    /** A kind of {@link PaintRows brush}, the way to the coordinates in which the shader evaluates it, and its parameters. */
    private record Geometry(int kind, Transform toUnit, double x, double y, double z, double w) {
        Geometry(int kind, Transform toUnit) {
            this(kind, toUnit, 0, 0, 0, 0);
        }
    }

    private Gradient(Geometry geometry, int[] colors, double[] offsets, Tiling tiling, Transform transform) {
        this.geometry = geometry;
        this.colors = colors;
        this.offsets = offsets;
        this.tiling = tiling;
        this.transform = transform;
        this.flags = geometry.kind | Tiling.flags(geometry.equals(NO_EXTENT) ? Tiling.CLAMP : tiling, Tiling.CLAMP);
        Transform unit = geometry.toUnit;
        Matrix inverse = Checks.inverse("A gradient's transform", transform);
        toUnit.set(unit.a(), unit.b(), unit.c(), unit.d(), unit.tx(), unit.ty());
        toUnit.concat(inverse);
        this.payload = pack(geometry, colors, offsets);
        this.opaque = geometry.kind != PaintRows.CONICAL
                && !Tiling.leavesGaps(flags)
                && Arrays.stream(colors).allMatch(color -> Color.alpha(color) == 255);
    }

    /** Returns a gradient along the line from one point to another. */
    public static Gradient linear(double x0, double y0, double x1, double y1, int... colors) {
        Checks.finite("A gradient's ends", x0, y0, x1, y1);
        double squared = (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0);
        double perX = (x1 - x0) / squared;
        double perY = (y1 - y0) / squared;
        Transform along = new Transform(perX, 0, perY, 0, -(perX * x0 + perY * y0), 0);
        return of(squared == 0 ? NO_EXTENT : new Geometry(PaintRows.LINEAR, along), colors);
    }

    /** Returns a gradient from the centre of a circle to its rim. */
    public static Gradient radial(double x, double y, double radius, int... colors) {
        Checks.finite("A gradient's centre", x, y);
        Checks.notNegative("A gradient's radius", radius);
        return of(radius == 0 ? NO_EXTENT : new Geometry(PaintRows.RADIAL, about(x, y, radius)), colors);
    }

    /**
     * Returns a gradient from the rim of one circle to that of another, as the HTML canvas draws it. What lies outside
     * the cone that they span is transparent.
     */
    public static Gradient conical(
            double x0, double y0, double radius0, double x1, double y1, double radius1, int... colors) {
        Checks.finite("A gradient's centres", x0, y0, x1, y1);
        Checks.notNegative("A gradient's radii", radius0, radius1);
        double size = Math.max(Math.hypot(x1 - x0, y1 - y0), Math.abs(radius1 - radius0));
        Geometry cone = new Geometry(
                PaintRows.CONICAL,
                about(x0, y0, size),
                (x1 - x0) / size,
                (y1 - y0) / size,
                radius0 / size,
                (radius1 - radius0) / size);
        return of(size == 0 ? NO_EXTENT : cone, colors);
    }

    /** Returns a gradient that turns about a point, from one angle through another, clockwise if that is positive. */
    public static Gradient sweep(double x, double y, double start, double sweep, int... colors) {
        Checks.finite("A gradient's centre and angles", x, y, start, sweep);
        Transform fromStart = Transform.translation(-x, -y)
                .then(Transform.rotation(-start))
                .then(Transform.scaling(1, Math.signum(sweep)));
        double perTurn = 2 * Math.PI / Math.abs(sweep);
        return of(sweep == 0 ? NO_EXTENT : new Geometry(PaintRows.SWEEP, fromStart, perTurn, 0, 0, 0), colors);
    }

    /** Places the colours: one offset for each, from 0 to 1 and never falling. Two equal ones make a hard step. */
    public Gradient withOffsets(double... offsets) {
        if (offsets.length != colors.length) {
            throw new IllegalArgumentException("A gradient of %d colours needs as many offsets, but got %d"
                    .formatted(colors.length, offsets.length));
        }
        for (int i = 0; i < offsets.length; i++) {
            if (!(offsets[i] >= (i == 0 ? 0 : offsets[i - 1]) && offsets[i] <= 1)) {
                throw new IllegalArgumentException(
                        "A gradient's offsets rise from 0 to 1, but offset %d is %s".formatted(i, offsets[i]));
            }
        }
        return new Gradient(geometry, colors, offsets.clone(), tiling, transform);
    }

    /** Says what lies beyond the offsets 0 and 1. The default is {@link Tiling#CLAMP}. */
    public Gradient withTiling(Tiling tiling) {
        return new Gradient(geometry, colors, offsets, tiling, transform);
    }

    /** Gives the gradient a transform of its own, which can make a radial one elliptical. */
    public Gradient withTransform(Transform transform) {
        return new Gradient(geometry, colors, offsets, tiling, transform);
    }

    public Tiling tiling() {
        return tiling;
    }

    public Transform transform() {
        return transform;
    }

    /** Tells whether moving by two units along x, in the shader's coordinates, changes nothing. */
    boolean isPeriodic() {
        return geometry.kind == PaintRows.LINEAR && tiling.repeats();
    }

    @Override
    public String toString() {
        return "Gradient[%d colours, %s]".formatted(colors.length, tiling);
    }

    private static Gradient of(Geometry geometry, int[] colors) {
        if (colors.length == 0) {
            throw new IllegalArgumentException("A gradient needs at least one colour");
        }
        double[] even = new double[colors.length];
        Arrays.setAll(even, i -> i / Math.max(1.0, colors.length - 1));
        return new Gradient(geometry, colors.clone(), even, Tiling.CLAMP, Transform.IDENTITY);
    }

    private static Transform about(double x, double y, double size) {
        return new Transform(1 / size, 0, 0, 1 / size, -x / size, -y / size);
    }

    private static Payload pack(Geometry geometry, int[] colors, double[] offsets) {
        int stops = 2 * DataTable.WORDS;
        int[] words = new int[stops + 2 * colors.length];
        words[0] = Words.bits(geometry.x);
        words[1] = Words.bits(geometry.y);
        words[2] = Words.bits(geometry.z);
        words[3] = Words.bits(geometry.w);
        words[DataTable.WORDS] = colors.length;
        for (int i = 0; i < colors.length; i++) {
            words[stops + 2 * i] = Words.bits(offsets[i]);
            words[stops + 2 * i + 1] = colors[i];
        }
        return new Payload(words);
    }
}
