package dev.sheaf.cli.demo.dashboard;

import dev.sheaf.Canvas;
import dev.sheaf.Rect;
import dev.sheaf.cli.demo.Animation;
import java.util.Arrays;
import java.util.Random;

/** One figure, its change since last month, and its trend. */
record FigureCard(String name, String value, String change, Curve trend) implements Animation {
    static final int WIDTH = 278;

    FigureCard(String name, String value, String change, int color, long seed) {
        this(name, value, change, trend(change.startsWith("+"), color, seed));
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.text(name, Theme.PADDING, 32, Theme.BODY, Theme.FAINT);
        canvas.text(value, Theme.PADDING, 66, Theme.FIGURE, Theme.TEXT);
        Theme.tag(canvas, change, Theme.PADDING, 95, Theme.GREEN);
        trend.draw(canvas);
    }

    private static Curve trend(boolean rises, int color, long seed) {
        Random random = new Random(seed);
        double[] values = new double[9];
        Arrays.setAll(values, i -> 2 + (rises ? i : 8 - i) + 4 * random.nextDouble());
        return Curve.of(values, 14, Rect.of(164, 36, 92, 62), color);
    }
}
