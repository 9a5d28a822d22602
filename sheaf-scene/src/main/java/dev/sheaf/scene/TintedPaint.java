package dev.sheaf.scene;

import dev.sheaf.Color;
import dev.sheaf.Paint;

/** Remembers a paint times a tint, so that only a change of either allocates. */
final class TintedPaint {
    private Paint source = Paint.DEFAULT;
    private int tint = Color.WHITE;
    private Paint result = Paint.DEFAULT;

    Paint of(Paint paint, int color) {
        if (color == Color.WHITE) {
            return paint;
        }
        if (color != tint || !paint.equals(source)) {
            source = paint;
            tint = color;
            result = paint.withColor(Color.multiply(paint.color(), color));
        }
        return result;
    }
}
