package dev.sheaf.internal.recording;

/** A reusable box in the picture's pixels, and the one test that decides whether a quad can show in it. */
public final class Box {
    /** Bounds are taken this much larger than they are, which covers the rounding of floats on the GPU. */
    private static final double GROWTH = 1 + 1e-6;

    /** Pixel centres lie half a pixel inside a box, so a quad that enters it by less than this covers none. */
    private static final double MARGIN = 0.25;

    /** Past this many pixels, the vertex shader's products would overflow a float. */
    private static final double MAX_REACH = 1e19;

    public double left;
    public double top;
    public double right;
    public double bottom;

    public void set(double left, double top, double right, double bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    public void set(Box other) {
        set(other.left, other.top, other.right, other.bottom);
    }

    /** Becomes the box with two opposite corners. */
    public void setBetween(double x0, double y0, double x1, double y1) {
        set(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
    }

    /** Becomes exactly what another box is under a transform that keeps the axes. */
    public void setMapped(Matrix matrix, Box local) {
        setBetween(
                matrix.mapX(local.left, local.top),
                matrix.mapY(local.left, local.top),
                matrix.mapX(local.right, local.bottom),
                matrix.mapY(local.right, local.bottom));
    }

    /** Becomes whole pixels that the shaders are sure to find wholly inside a box with corners of these radii. */
    public void setInside(Matrix matrix, Box local, double radiusX, double radiusY) {
        // Three tenths in from its corner, a point is just inside the arc.
        double halfWidth = local.width() / 2 - 0.3 * radiusX;
        double halfHeight = local.height() / 2 - 0.3 * radiusY;
        double reachX = matrix.reachX(halfWidth, halfHeight);
        double reachY = matrix.reachY(halfWidth, halfHeight);
        double margin = matrix.floatError(local) + (radiusX > 0 ? 0.5 : 0);
        double share = 1;
        if (!matrix.keepsAxes()) {
            // The bounds shrink about the centre until their corners are inside.
            share = Math.abs(matrix.determinant())
                    * Math.min(
                            halfWidth / (Math.abs(matrix.d) * reachX + Math.abs(matrix.c) * reachY),
                            halfHeight / (Math.abs(matrix.b) * reachX + Math.abs(matrix.a) * reachY));
            margin = margin * 2 + 2 * Math.max(matrix.fringeX(), matrix.fringeY());
        }
        double x = matrix.mapX(local.centreX(), local.centreY());
        double y = matrix.mapY(local.centreX(), local.centreY());
        set(x, y, x, y);
        grow(share * reachX - margin, share * reachY - margin);
        roundIn();
        if (isEmpty() || !(halfWidth > 0 && halfHeight > 0)) {
            set(0, 0, 0, 0);
        }
    }

    /** Becomes the box in which every finite quad may show. */
    public void setEverywhere() {
        set(-MAX_REACH, -MAX_REACH, MAX_REACH, MAX_REACH);
    }

    /** Becomes the box in which no quad may show. */
    public void setNowhere() {
        set(Double.POSITIVE_INFINITY, 0, Double.NEGATIVE_INFINITY, 0);
    }

    /** Becomes the bounds of a quad, which if {@code turned} may have any rotation about its centre. */
    public void setBounds(Matrix matrix, double x0, double y0, double x1, double y1, boolean turned) {
        double x = matrix.mapX((x0 + x1) / 2, (y0 + y1) / 2);
        double y = matrix.mapY((x0 + x1) / 2, (y0 + y1) / 2);
        double halfWidth = half(x1 - x0, y1 - y0, turned);
        double halfHeight = half(y1 - y0, x1 - x0, turned);
        double reachX = matrix.reachX(halfWidth, halfHeight);
        double reachY = matrix.reachY(halfWidth, halfHeight);
        set(x - reachX, y - reachY, x + reachX, y + reachY);
    }

    /** Becomes the bounds of a shape's quad, which the vertex shader grows to hold every pixel that the shape touches. */
    public void setSmoothBounds(Matrix matrix, double x0, double y0, double x1, double y1) {
        setBounds(matrix, x0, y0, x1, y1, false);
        grow(matrix.fringeX(), matrix.fringeY());
    }

    /** Becomes the bounds of a line with any caps. */
    public void setLineBounds(Matrix matrix, double x0, double y0, double x1, double y1, double width) {
        setBounds(matrix, x0, y0, x1, y1, false);
        double corner = 0.71 * width;
        grow(
                matrix.reachX(corner, corner) + RecordReader.LINE_FRINGE,
                matrix.reachY(corner, corner) + RecordReader.LINE_FRINGE);
    }

    public void grow(double x, double y) {
        set(left - x, top - y, right + x, bottom + y);
    }

    public void translate(double x, double y) {
        set(left + x, top + y, right + x, bottom + y);
    }

    /** Scales about the origin, by positive factors. */
    public void scale(double x, double y) {
        set(left * x, top * y, right * x, bottom * y);
    }

    /** Grows to whole numbers. */
    public void roundOut() {
        set(Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom));
    }

    /** Shrinks to whole numbers. */
    public void roundIn() {
        set(Math.ceil(left), Math.ceil(top), Math.floor(right), Math.floor(bottom));
    }

    /** Shrinks to the largest part that lies on one side of another box. */
    public void keepBeside(Box other) {
        double toLeft = (other.left - left) / width();
        double toRight = (right - other.right) / width();
        double above = (other.top - top) / height();
        double most = Math.max(Math.max(toLeft, toRight), Math.max(above, (bottom - other.bottom) / height()));
        if (isEmpty() || !(most > 0)) {
            set(0, 0, 0, 0);
        } else if (most == toLeft) {
            right = Math.min(right, other.left);
        } else if (most == toRight) {
            left = Math.max(left, other.right);
        } else if (most == above) {
            bottom = Math.min(bottom, other.top);
        } else {
            top = Math.max(top, other.bottom);
        }
    }

    /** Moves each side to the first pixel whose centre is at or past it, as the vertex shader does with hard edges. */
    public void snap() {
        set(snap(left), snap(top), snap(right), snap(bottom));
    }

    public void intersect(Box other) {
        set(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** Becomes the bounds of no points, for {@link #include(double, double)} to grow. */
    public void clearPoints() {
        double far = Double.POSITIVE_INFINITY;
        set(far, far, -far, -far);
    }

    /** Grows to hold a point. */
    public void include(double x, double y) {
        set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }

    /** Grows to hold another box. Either may be empty. */
    public void include(Box other) {
        if (isEmpty()) {
            set(other);
        } else if (!other.isEmpty()) {
            set(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    public boolean sameAs(Box other) {
        return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
    }

    public boolean contains(Box other) {
        return other.left >= left && other.top >= top && other.right <= right && other.bottom <= bottom;
    }

    /** Tells whether it overlaps or abuts another. NaN gives true. */
    public boolean touches(Box other) {
        return !(other.right < left || other.left > right || other.bottom < top || other.top > bottom);
    }

    /** Tells whether something with these bounds may cover a pixel here. NaN in the bounds gives false. */
    public boolean mayShow(Box bounds) {
        return bounds.right > left + MARGIN
                && bounds.left < right - MARGIN
                && bounds.bottom > top + MARGIN
                && bounds.top < bottom - MARGIN
                && bounds.width() + bounds.height() < MAX_REACH;
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public double area() {
        return width() * height();
    }

    public double centreX() {
        return (left + right) / 2;
    }

    public double centreY() {
        return (top + bottom) / 2;
    }

    public boolean isEmpty() {
        return !(left < right && top < bottom);
    }

    private static double snap(double edge) {
        // Adding zero turns -0 into 0, which a public Rect would tell apart.
        return Math.ceil(edge - 0.5 - Quad.TIE) + 0.0;
    }

    /** Half the sum of the sides bounds a turned quad, and needs neither a sine nor a square root. */
    private static double half(double side, double otherSide, boolean turned) {
        return (turned ? Math.abs(side) + Math.abs(otherSide) : side) * (GROWTH / 2);
    }
}
