package dev.sheaf.cli.demo.dashboard;

import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import java.util.List;

/** A ring of each grain's share, and its legend. */
final class ShareChart implements Animation {
    private static final Stroke RING = Stroke.of(24);
    private static final double GAP = 0.04;

    private record Grain(String name, int percent, String label, Paint paint) {
        Grain(String name, int percent, int color) {
            this(name, percent, percent + "%", Paint.of(color));
        }
    }

    private final List<Grain> grains = List.of(
            new Grain("Wheat", 42, Theme.ACCENT),
            new Grain("Barley", 24, Theme.BLUE),
            new Grain("Rye", 16, TEAL),
            new Grain("Oats", 11, GOLD),
            new Grain("Spelt", 7, ROSE));

    @Override
    public void draw(Canvas canvas, double seconds) {
        Theme.heading(canvas, "Sales by grain", "Share of tonnes shipped");
        double angle = -Math.PI / 2;
        for (int i = 0; i < grains.size(); i++) {
            Grain grain = grains.get(i);
            double sweep = 2 * Math.PI * grain.percent() / 100;
            canvas.strokeArc(118, 186, 80, 80, angle + GAP / 2, sweep - GAP, RING, grain.paint());
            angle += sweep;

            int y = 123 + 34 * i;
            canvas.fillRoundRect(238, y - 10, 10, 10, 3, grain.paint());
            canvas.text(grain.name(), 257, y, Theme.BODY, Theme.TEXT);
            Theme.aligned(canvas, grain.label(), 354, y, 1, Theme.STRONG, Theme.FAINT);
        }
        Theme.aligned(canvas, "1,147", 118, 189, 0.5, Theme.FIGURE, Theme.TEXT);
        Theme.aligned(canvas, "tonnes", 118, 208, 0.5, Theme.SMALL, Theme.FAINT);
    }
}
