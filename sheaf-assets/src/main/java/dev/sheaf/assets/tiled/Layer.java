package dev.sheaf.assets.tiled;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;

/** A visible layer, with the offset and the paint that it and its groups add up to. */
record Layer(Content content, double offsetX, double offsetY, Paint paint) {
    /** The tiles, objects or image of a layer. */
    interface Content {
        void draw(Canvas canvas, double seconds, Paint paint);
    }

    Layer withSampling(Sampling sampling) {
        return new Layer(content, offsetX, offsetY, paint.withSampling(sampling));
    }

    void draw(Canvas canvas, double seconds) {
        canvas.save();
        canvas.translate(Ties.corrected(offsetX), Ties.corrected(offsetY));
        content.draw(canvas, seconds, paint);
        canvas.restore();
    }
}
