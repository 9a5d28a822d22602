package dev.sheaf.scene.sprite;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;

/** The way to draw a frame that is more than one quad. */
sealed interface Shape permits Cutout, NinePatch {
    void draw(Canvas canvas, double x, double y, double width, double height, int tint, Paint paint);

    /** Returns the entries of a list that it takes, or zero if a list cannot hold it. */
    int quads();

    void write(QuadList list, int first, double x, double y, double width, double height, int tint, Paint paint);
}
