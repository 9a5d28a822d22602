package dev.sheaf.cli.demo.dashboard;

import dev.sheaf.Canvas;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.cli.demo.Animation;
import java.util.Arrays;
import java.util.List;

/** Bars of the last week's orders. */
final class WeekChart implements Animation {
    private static final String[] DAYS = "Mon Tue Wed Thu Fri Sat Sun".split(" ", -1);
    private static final int[] ORDERS = {124, 151, 138, 187, 163, 82, 54};
    private static final int BUSIEST = 3;
    private static final int FLOOR = 260;
    private static final Paint TALL = Paint.of(Gradient.linear(0, 100, 0, FLOOR, 0xFF8F78FF, Theme.ACCENT));
    private static final Paint PALE = Paint.of(0xFFDDD8FB);

    private final List<String> labels =
            Arrays.stream(ORDERS).mapToObj(Integer::toString).toList();

    @Override
    public void draw(Canvas canvas, double seconds) {
        Theme.heading(canvas, "Orders by day", "Last week");
        for (int i = 0; i < DAYS.length; i++) {
            int x = 44 + 48 * i;
            double height = Math.rint(0.85 * ORDERS[i]);
            canvas.fillRoundRect(x - 16, FLOOR - height, 32, height, 7, i == BUSIEST ? TALL : PALE);
            Theme.aligned(
                    canvas,
                    labels.get(i),
                    x,
                    FLOOR - height - 8,
                    0.5,
                    Theme.TAG,
                    i == BUSIEST ? Theme.ACCENT : Theme.FAINT);
            Theme.aligned(canvas, DAYS[i], x, FLOOR + 22, 0.5, Theme.SMALL, Theme.FAINT);
        }
    }
}
