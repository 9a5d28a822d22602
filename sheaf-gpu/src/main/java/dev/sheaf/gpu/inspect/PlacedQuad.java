package dev.sheaf.gpu.inspect;

import dev.sheaf.internal.recording.Box;

/** The reusable corners of a record, and the pixels whose centres its two triangles cover. */
public final class PlacedQuad {
    /** For each corner, the shader writes x, y and w in clip space, and the record's kind, as floats. */
    public static final int WORDS = 16;

    /** Rasterisers round corners to this fraction of a pixel. */
    private static final double SUBPIXELS = 256;

    /** A corner behind the viewer is drawn as if it had this w, which is far outside the view. */
    private static final double LEAST_W = 1e-4;

    /** Receives pixels, of which right and bottom are the first that lie outside. */
    interface Sink {
        void cover(int left, int top, int right, int bottom);
    }

    private final double[] x = new double[4];
    private final double[] y = new double[4];
    private final double[] w = new double[4];
    private int kind;

    /** For each side of a triangle, a, b and c such that a x + b y + c is positive on its inner side. */
    private final double[] sides = new double[9];

    private final Box bounds = new Box();

    /** Takes a record's words. */
    public void read(int[] words, int at) {
        for (int corner = 0; corner < 4; corner++) {
            x[corner] = Float.intBitsToFloat(words[at + 4 * corner]);
            y[corner] = Float.intBitsToFloat(words[at + 4 * corner + 1]);
            w[corner] = Float.intBitsToFloat(words[at + 4 * corner + 2]);
        }
        kind = (int) Float.intBitsToFloat(words[at + 3]);
    }

    int kind() {
        return kind;
    }

    /** Moves from clip space to the pixels of a surface. A corner in front of the viewer then has a w of one. */
    void placeOn(Box surface) {
        for (int corner = 0; corner < 4; corner++) {
            x[corner] = (x[corner] + w[corner]) * surface.width() / 2 + surface.left * w[corner];
            y[corner] = (y[corner] + w[corner]) * surface.height() / 2 + surface.top * w[corner];
            if (w[corner] > 0) {
                x[corner] = Math.rint(x[corner] / w[corner] * SUBPIXELS) / SUBPIXELS;
                y[corner] = Math.rint(y[corner] / w[corner] * SUBPIXELS) / SUBPIXELS;
                w[corner] = 1;
            }
        }
    }

    double x(int corner) {
        return x[corner] / Math.max(w[corner], LEAST_W);
    }

    double y(int corner) {
        return y[corner] / Math.max(w[corner], LEAST_W);
    }

    /** Returns the box around the pixels of the latest {@link #cover}. */
    Box bounds() {
        return bounds;
    }

    /** Passes on the pixels of an area that it covers, and returns their number. */
    long cover(Box area, Sink sink) {
        boolean inFront = w[0] > 0 && w[1] > 0 && w[2] > 0 && w[3] > 0;
        bounds.clearPoints();
        for (int corner = 0; corner < 4; corner++) {
            bounds.include(firstPixel(x[corner]), firstPixel(y[corner]));
        }
        if (!inFront) {
            bounds.set(area);
        }
        bounds.intersect(area);
        if (bounds.isEmpty()) {
            return 0;
        }
        if (inFront && x[0] == x[2] && x[1] == x[3] && y[0] == y[1] && y[2] == y[3]) {
            sink.cover((int) bounds.left, (int) bounds.top, (int) bounds.right, (int) bounds.bottom);
            return (long) bounds.area();
        }
        return coverTriangle(0, 1, 3, sink) + coverTriangle(0, 2, 3, sink);
    }

    /**
     * The sides are found without dividing by w, so a triangle that reaches behind the viewer needs no cutting. Two triangles
     * get opposite numbers for the side that they share, and so exactly one of them has a pixel on it.
     */
    private long coverTriangle(int first, int second, int third, Sink sink) {
        setSide(0, second, third);
        setSide(3, third, first);
        setSide(6, first, second);
        double sense = Math.signum(sides[0] * x[first] + sides[1] * y[first] + sides[2] * w[first]);
        long pixels = 0;
        for (int row = (int) bounds.top; row < bounds.bottom && Math.abs(sense) == 1; row++) {
            double left = bounds.left;
            double right = bounds.right;
            for (int at = 0; at < sides.length; at += 3) {
                double slope = sense * sides[at];
                double offset = sense * (sides[at + 1] * (row + 0.5) + sides[at + 2]);
                if (slope > 0) {
                    left = Math.max(left, firstPixel(-offset / slope));
                } else if (slope < 0) {
                    right = Math.min(right, firstPixel(-offset / slope));
                } else if (offset < 0 || (offset == 0 && sense * sides[at + 1] <= 0)) {
                    right = bounds.left;
                }
            }
            if (left < right) {
                sink.cover((int) left, row, (int) right, row + 1);
                pixels += (long) (right - left);
            }
        }
        return pixels;
    }

    private void setSide(int at, int from, int to) {
        sides[at] = y[from] * w[to] - w[from] * y[to];
        sides[at + 1] = w[from] * x[to] - x[from] * w[to];
        sides[at + 2] = x[from] * y[to] - y[from] * x[to];
    }

    /** Returns the first pixel whose centre is at or past an edge. */
    static double firstPixel(double edge) {
        return Math.ceil(edge - 0.5);
    }
}
