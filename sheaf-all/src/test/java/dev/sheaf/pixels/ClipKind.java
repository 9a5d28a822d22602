package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.RoundRect;
import dev.sheaf.VectorPath;
import java.util.List;

/** Each of the canvas's ways to clip, by a shape that fills a rectangle or is inscribed in it. */
enum ClipKind {
    RECT,
    ROUND_RECT,
    UNEVEN_RECT,
    ELLIPSE,
    PATH,
    MESH,
    IMAGE;

    static final List<ClipKind> ALL = List.of(values());
    static final List<ClipMode> MODES =
            List.of(ClipMode.INTERSECT, ClipMode.DIFFERENCE, ClipMode.HARD_INTERSECT, ClipMode.HARD_DIFFERENCE);

    private static final ImageRegion OPAQUE =
            Image.ofArgb(1, 1, new int[] {Color.BLACK}).region();

    void clip(Canvas canvas, double x, double y, double width, double height, ClipMode mode) {
        double radius = Double.isNaN(height) ? 0 : Math.abs(height) / 4;
        switch (this) {
            case RECT -> canvas.clipRect(x, y, width, height, mode);
            case ROUND_RECT -> canvas.clipRoundRect(x, y, width, height, radius, mode);
            case UNEVEN_RECT -> canvas.clip(new RoundRect(x, y, width, height, radius, 0, 2 * radius, radius), mode);
            case ELLIPSE -> canvas.clipEllipse(x + width / 2, y + height / 2, width / 2, height / 2, mode);
            case PATH -> canvas.clip(VectorPath.builder().rect(x, y, width, height), mode);
            case MESH -> canvas.clip(Drawings.quad((float) x, (float) y, (float) width, (float) height), mode);
            case IMAGE -> canvas.clip(OPAQUE, x, y, width, height, mode);
        }
    }
}
