package dev.sheaf;

import dev.sheaf.internal.path.Contours;
import dev.sheaf.internal.path.Outliner;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import java.util.Random;

/** Calls the outliner as a canvas the size of a {@link GreyPicture} would, and makes paths to give it. */
final class PathFixtures {
    static final double TOLERANCE = 0.1;

    private PathFixtures() {}

    static Contours fill(VectorPath path, Transform toDevice) {
        return outline(path, null, toDevice, window(0), TOLERANCE);
    }

    static Contours stroke(VectorPath path, Stroke stroke) {
        return stroke(path, stroke, Transform.IDENTITY);
    }

    static Contours stroke(VectorPath path, Stroke stroke, Transform toDevice) {
        return outline(path, stroke, toDevice, window(0), TOLERANCE);
    }

    /** Fills the path if there is no stroke. */
    static Contours outline(VectorPath path, Stroke stroke, Transform toDevice, Box window, double tolerance) {
        Contours out = new Contours();
        if (stroke == null) {
            new Outliner().fill(path.data, matrix(toDevice), window, tolerance, out);
        } else {
            new Outliner().stroke(path.data, stroke, matrix(toDevice), window, tolerance, out);
        }
        return out;
    }

    static Matrix matrix(Transform t) {
        Matrix matrix = new Matrix();
        matrix.set(t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
        return matrix;
    }

    static Box window(double margin) {
        Box window = new Box();
        window.set(-margin, -margin, GreyPicture.SIZE + margin, GreyPicture.SIZE + margin);
        return window;
    }

    /** Adds a subpath of lines, quadratics and cubics whose coordinates are all in a range. */
    static PathBuilder scribble(PathBuilder builder, Random random, int segments, double low, double high) {
        builder.moveTo(random.nextDouble(low, high), random.nextDouble(low, high));
        for (int i = 0; i < segments; i++) {
            double[] c = random.doubles(6, low, high).toArray();
            switch (random.nextInt(3)) {
                case 0 -> builder.lineTo(c[0], c[1]);
                case 1 -> builder.quadTo(c[0], c[1], c[2], c[3]);
                default -> builder.cubicTo(c[0], c[1], c[2], c[3], c[4], c[5]);
            }
        }
        return random.nextBoolean() ? builder.close() : builder;
    }

    /** Returns a ring of lines and curves, with sharp and blunt corners, that does not run back over itself. */
    static VectorPath star(Random random, boolean closed) {
        double[] xy = new double[2 * 22];
        for (int i = 0; i < xy.length / 2; i++) {
            double radius = i % 3 == 0 ? random.nextDouble(40, 115) : random.nextDouble(65, 90);
            xy[2 * i] = 128 + radius * Math.cos(i * Math.PI / 12);
            xy[2 * i + 1] = 128 + radius * Math.sin(i * Math.PI / 12);
        }
        PathBuilder builder = VectorPath.builder().moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 6) {
            switch (random.nextInt(3)) {
                case 0 -> builder.lineTo(xy[i + 4], xy[i + 5]);
                case 1 -> builder.quadTo(xy[i], xy[i + 1], xy[i + 4], xy[i + 5]);
                default -> builder.cubicTo(xy[i], xy[i + 1], xy[i + 2], xy[i + 3], xy[i + 4], xy[i + 5]);
            }
        }
        return (closed ? builder.close() : builder).build();
    }

    static <T> T pick(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    static VectorPath line(double... xy) {
        return VectorPath.builder().polyline(xy).build();
    }

    static VectorPath scribble(Random random, int segments, double low, double high) {
        return scribble(VectorPath.builder(), random, segments, low, high).build();
    }
}
