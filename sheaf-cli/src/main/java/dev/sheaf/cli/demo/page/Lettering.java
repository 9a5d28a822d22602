package dev.sheaf.cli.demo.page;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.ShapedText;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.text.Typeface;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The demos' type: Sheaf's own typeface, which looks the same on every machine. */
public final class Lettering {
    private static final Typeface MEDIUM = Typeface.standard(500, false);

    /** By size. A demo has a few, and asks for them in every frame. */
    private static final Map<Integer, Font> FONTS = new ConcurrentHashMap<>();

    private Lettering() {}

    /** Returns the font for captions, which is of a medium weight unless it is small. */
    public static Font font(int size) {
        return FONTS.computeIfAbsent(size, key -> (key < 14 ? Typeface.standard() : MEDIUM).font(key));
    }

    /** Draws text from a point on its baseline. */
    public static void draw(Canvas canvas, String text, double x, double y, int size, int color) {
        canvas.text(text, x, y, font(size), color);
    }

    public static void drawCentred(Canvas canvas, String text, double x, double y, int size, int color) {
        ShapedText shaped = font(size).shape(text);
        canvas.draw(shaped, x - shaped.advance() / 2, y, color);
    }

    /** Returns the outline of a word in a weight, from a point on its baseline. */
    public static VectorPath outline(String word, double x, double y, double size, int weight) {
        return Typeface.standard(weight, false)
                .font(size)
                .shape(word)
                .outline()
                .transformed(Transform.translation(x, y));
    }
}
