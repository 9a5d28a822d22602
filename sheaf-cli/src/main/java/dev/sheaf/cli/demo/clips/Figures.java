package dev.sheaf.cli.demo.clips;

import dev.sheaf.Transform;
import dev.sheaf.VectorPath;

/** The shapes that several cards clip to, each about the origin. */
final class Figures {
    private Figures() {}

    /** Returns a star whose first point is at the top. */
    static VectorPath star(int points, double outer, double inner) {
        double[] xy = new double[4 * points];
        for (int corner = 0; corner < 2 * points; corner++) {
            double radius = corner % 2 == 0 ? outer : inner;
            xy[2 * corner] = radius * Math.sin(Math.PI * corner / points);
            xy[2 * corner + 1] = -radius * Math.cos(Math.PI * corner / points);
        }
        return VectorPath.builder().polygon(xy).build();
    }

    static VectorPath heart(double width) {
        return VectorPath.builder()
                .moveTo(0, 45)
                .cubicTo(-22, 28, -50, 10, -50, -17)
                .cubicTo(-50, -48, -12, -54, 0, -27)
                .cubicTo(12, -54, 50, -48, 50, -17)
                .cubicTo(50, 10, 22, 28, 0, 45)
                .close()
                .build()
                .transformed(Transform.scaling(width / 100));
    }
}
