package dev.sheaf.scene.sprite;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;

/** The way to draw a frame that is more than one quad. */
sealed interface Shape permits Cutout, NinePatch {
    void draw(Canvas canvas, double x, double y, double width, double height, int tint, Paint paint);
}
