package dev.sheaf.cli.demo.dashboard;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Two years of revenue, with a tip that goes from month to month. */
final class RevenueChart implements Animation {
    static final int WIDTH = 776;

    private static final String[] MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ", -1);
    private static final String[] LEVELS = {"0", "€100k", "€200k", "€300k"};
    private static final double[] THIS_YEAR = {112, 128, 121, 154, 149, 183, 226, 248, 231, 244, 253.5, 284.92};
    private static final double[] LAST_YEAR = {84, 92, 104, 98, 117, 131, 168, 181, 172, 158, 176, 197};
    private static final double GREATEST = 300;
    private static final Rect PLOT = Rect.of(72, 84, WIDTH - 106, 192);
    private static final Stroke DASHES =
            Stroke.of(1.6).withCap(Stroke.Cap.ROUND).withDashes(0, 4, 5);
    private static final int GREY = 0xFFA9ADC6;

    private final Curve now = Curve.of(THIS_YEAR, GREATEST, PLOT, Theme.ACCENT);
    private final Curve before = Curve.of(LAST_YEAR, GREATEST, PLOT, GREY);
    private final List<String> tips = Arrays.stream(THIS_YEAR)
            .mapToObj(value -> String.format(Locale.ROOT, "€%,.0f", 1000 * value))
            .toList();

    @Override
    public void draw(Canvas canvas, double seconds) {
        Theme.heading(canvas, "Revenue", "By month, before tax");
        canvas.fillCircle(578, 37, 4.5, Theme.ACCENT);
        canvas.text("This year", 590, 41, Theme.SMALL, Theme.FAINT);
        canvas.fillCircle(676, 37, 4.5, GREY);
        canvas.text("Last year", 688, 41, Theme.SMALL, Theme.FAINT);

        for (int i = 0; i < LEVELS.length; i++) {
            double y = PLOT.bottom() - i * PLOT.height() / (LEVELS.length - 1);
            canvas.fillRect(PLOT.x(), y, PLOT.width(), 1, Theme.RULE);
            Theme.aligned(canvas, LEVELS[i], PLOT.x() - 14, y + 4, 1, Theme.SMALL, Theme.FAINT);
        }
        for (int i = 0; i < MONTHS.length; i++) {
            Theme.aligned(canvas, MONTHS[i], x(i), PLOT.bottom() + 23, 0.5, Theme.SMALL, Theme.FAINT);
        }
        canvas.stroke(before.line(), DASHES, GREY);
        now.draw(canvas);

        int month = 1 + Math.floorMod(6 + (int) seconds, MONTHS.length - 2);
        double x = Math.rint(x(month));
        double y = Math.rint(PLOT.bottom() - PLOT.height() * THIS_YEAR[month] / GREATEST);
        canvas.fillRect(x, y, 1, PLOT.bottom() - y, 0x606349E8);
        canvas.fillCircle(x + 0.5, y, 7, Color.WHITE);
        canvas.fillCircle(x + 0.5, y, 4.5, Theme.ACCENT);
        canvas.fillRoundRect(x - 42, y - 44, 84, 30, 8, Theme.TEXT);
        Theme.aligned(canvas, tips.get(month), x, y - 24, 0.5, Theme.STRONG, Color.WHITE);
    }

    private static double x(int month) {
        return PLOT.x() + month * PLOT.width() / (MONTHS.length - 1);
    }
}
