package dev.sheaf;

/** Is told a path's segments in order. Each subpath starts with a move, and has at least one more call. */
public interface PathVisitor {
    void moveTo(double x, double y);

    void lineTo(double x, double y);

    /** Takes the control point and the end of a quadratic curve. */
    void quadTo(double x1, double y1, double x, double y);

    /**
     * An arc of at most a quarter of an ellipse, as a rational quadratic whose ends have weight 1. The cubic whose
     * control points lie {@code 4 weight / (3 + 3 weight)} of the way from each end to (x1, y1) is within 0.03% of the
     * radius.
     */
    void conicTo(double x1, double y1, double x, double y, double weight);

    /** Takes the two control points and the end of a cubic curve. */
    void cubicTo(double x1, double y1, double x2, double y2, double x, double y);

    void close();
}
