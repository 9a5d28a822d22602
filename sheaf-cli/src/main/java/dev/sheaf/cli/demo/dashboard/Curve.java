package dev.sheaf.cli.demo.dashboard;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import java.util.function.IntToDoubleFunction;

/** A smooth line through evenly spaced values, and the area beneath it. */
record Curve(VectorPath line, VectorPath area, Paint stroke, Paint fill) {
    private static final Stroke PEN = Stroke.of(2.2).withCap(Stroke.Cap.ROUND).withJoin(Stroke.Join.ROUND);

    /** Fits values from 0 to a greatest one into a box. */
    static Curve of(double[] values, double greatest, Rect box, int color) {
        double step = box.width() / (values.length - 1);
        IntToDoubleFunction y =
                i -> box.bottom() - box.height() * values[Math.max(0, Math.min(values.length - 1, i))] / greatest;
        PathBuilder path = VectorPath.builder().moveTo(box.x(), y.applyAsDouble(0));
        for (int i = 1; i < values.length; i++) {
            double x = box.x() + i * step;
            double from = y.applyAsDouble(i - 1);
            double to = y.applyAsDouble(i);
            double leaving = (to - y.applyAsDouble(i - 2)) / 6;
            double arriving = (y.applyAsDouble(i + 1) - from) / 6;
            path.cubicTo(x - 2 * step / 3, from + leaving, x - step / 3, to - arriving, x, to);
        }
        VectorPath line = path.build();
        VectorPath area = path.lineTo(box.right(), box.bottom())
                .lineTo(box.x(), box.bottom())
                .close()
                .build();
        Gradient fade = Gradient.linear(
                0, box.top(), 0, box.bottom(), Color.withOpacity(color, 0.28), Color.withOpacity(color, 0));
        return new Curve(line, area, Paint.of(color), Paint.of(fade));
    }

    void draw(Canvas canvas) {
        canvas.fill(area, fill);
        canvas.stroke(line, PEN, stroke);
    }
}
