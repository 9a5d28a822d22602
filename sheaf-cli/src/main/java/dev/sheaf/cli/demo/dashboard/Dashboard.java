package dev.sheaf.cli.demo.dashboard;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Demo;
import java.util.List;

/** The overview page of a grain merchant's shop. All of its names and figures are made up. */
public final class Dashboard implements Animation {
    static final int WIDTH = 1440;
    static final int HEIGHT = 900;

    public static final Demo DEMO = new Demo(
            "dashboard",
            "Cards, charts, a table and their labels, in a few draws",
            WIDTH,
            HEIGHT,
            renderer -> new Dashboard());

    private static final int LEFT = Sidebar.WIDTH + 28;
    private static final RoundRect SEARCH = RoundRect.of(1000, 30, 276, 38, 10);
    private static final Paint PAPER = Paint.of(Color.WHITE);
    private static final Paint EDGE = Paint.of(Theme.RULE);
    private static final Paint ICON = Paint.of(Theme.FAINT);
    private static final Stroke PEN = Stroke.of(1.6).withCap(Stroke.Cap.ROUND);

    private final List<Animation> parts = List.of(
            new Sidebar(),
            figure(0, new FigureCard("Revenue", "€284,920", "+12.4%", Theme.ACCENT, 1)),
            figure(1, new FigureCard("Orders", "3,862", "+8.1%", Theme.BLUE, 2)),
            figure(2, new FigureCard("Tonnes shipped", "1,147", "+3.6%", Theme.GREEN, 3)),
            figure(3, new FigureCard("Days to deliver", "2.8", "−0.4", Theme.AMBER, 4)),
            Theme.card(LEFT, 232, RevenueChart.WIDTH, 320, new RevenueChart()),
            Theme.card(LEFT + 796, 232, 376, 320, new ShareChart()),
            Theme.card(LEFT, 572, OrderTable.WIDTH, 304, new OrderTable()),
            Theme.card(LEFT + 796, 572, 376, 304, new WeekChart()));

    private Dashboard() {}

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fillRect(0, 0, WIDTH, HEIGHT, Theme.DESK);
        canvas.text("Overview", LEFT, 52, Theme.FIGURE, Theme.TEXT);
        canvas.text("Good morning. Here is how December is going.", LEFT, 75, Theme.BODY, Theme.FAINT);

        canvas.fill(SEARCH, PAPER);
        canvas.drawBorder(SEARCH, 1, EDGE);
        canvas.strokeCircle(1020, 48, 5.5, PEN, ICON);
        canvas.drawLine(1024.5, 52.5, 1028, 56, PEN, ICON);
        canvas.text("Search orders and customers", 1038, 54, Theme.BODY, Theme.FAINT);
        canvas.fillRoundRect(1290, 30, 122, 38, 10, Theme.ACCENT);
        Theme.aligned(canvas, "Export report", 1351, 54, 0.5, Theme.STRONG, Color.WHITE);

        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).draw(canvas, seconds);
        }
    }

    private static Animation figure(int column, FigureCard card) {
        return Theme.card(LEFT + 298 * column, 96, FigureCard.WIDTH, 116, card);
    }
}
