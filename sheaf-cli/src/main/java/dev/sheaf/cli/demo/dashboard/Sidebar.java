package dev.sheaf.cli.demo.dashboard;

import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import java.util.List;

/** The navigation, a notice that wraps, and the user. */
final class Sidebar implements Animation {
    static final int WIDTH = 212;

    private static final Stroke PEN = Stroke.of(1.6).withCap(Stroke.Cap.ROUND).withJoin(Stroke.Join.ROUND);
    private static final Paint BADGE = Paint.of(Gradient.linear(22, 30, 56, 64, GOLD, ROSE));

    private record Page(String name, VectorPath icon) {
        Page(String name, PathBuilder icon) {
            this(name, icon.build());
        }
    }

    private final List<Page> pages = List.of(
            new Page(
                    "Overview",
                    VectorPath.builder()
                            .roundRect(0, 0, 6, 15, 1.5)
                            .roundRect(9, 0, 6, 6, 1.5)
                            .roundRect(9, 9, 6, 6, 1.5)),
            new Page(
                    "Orders",
                    VectorPath.builder()
                            .roundRect(1, 0, 13, 15, 2)
                            .polyline(5, 5, 10, 5)
                            .polyline(5, 9, 10, 9)),
            new Page(
                    "Customers",
                    VectorPath.builder().circle(7.5, 4, 3.5).moveTo(1, 15).cubicTo(1, 9, 14, 9, 14, 15)),
            new Page("Silos", VectorPath.builder().polygon(1, 6, 7.5, 0, 14, 6, 14, 15, 1, 15)),
            new Page("Reports", VectorPath.builder().polyline(0, 13, 5, 6, 9, 10, 15, 2)),
            new Page("Settings", VectorPath.builder().circle(7.5, 7.5, 7).circle(7.5, 7.5, 2.2)));

    private final Paragraph notice = Paragraph.of(StyledText.builder(SpanStyle.of(Theme.SMALL))
                    .append(
                            "Silo 4 is nearly full\n",
                            SpanStyle.of(Theme.STRONG).withColor(Color.WHITE))
                    .append("At this week’s rate it has room until Friday. ")
                    .append(
                            "Plan a transfer",
                            SpanStyle.of(Theme.SMALL).withColor(GOLD).withUnderline(true))
                    .build())
            .withWidth(WIDTH - 60)
            .withLineHeight(1.5);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fillRect(0, 0, WIDTH, Dashboard.HEIGHT, INK);
        canvas.fillRoundRect(22, 30, 34, 34, 10, BADGE);
        Theme.aligned(canvas, "G", 39, 53, 0.5, Theme.HEADING, INK);
        canvas.text("Granary", 68, 53, Theme.HEADING, Color.WHITE);

        canvas.fillRoundRect(14, 98, WIDTH - 28, 40, 10, Theme.ACCENT);
        for (int i = 0; i < pages.size(); i++) {
            int color = i == 0 ? Color.WHITE : MIST;
            canvas.save();
            canvas.translate(30, 110.5 + 46 * i);
            canvas.stroke(pages.get(i).icon(), PEN, color);
            canvas.restore();
            canvas.text(pages.get(i).name(), 60, 123 + 46 * i, Theme.STRONG, color);
        }
        Theme.tag(canvas, "24", 156, 168, GOLD);

        canvas.fillRoundRect(16, 690, WIDTH - 32, notice.height() + 46, 12, INDIGO);
        notice.draw(canvas, 30, 702, 0xFFC9CAE8);
        canvas.fillRoundRect(30, 712 + notice.height(), 152, 6, 3, 0x30FFFFFF);
        canvas.fillRoundRect(30, 712 + notice.height(), 136, 6, 3, GOLD);

        canvas.fillCircle(40, 854, 18, TEAL);
        Theme.aligned(canvas, "TD", 40, 859, 0.5, Theme.STRONG, INK);
        canvas.text("Trade desk", 68, 851, Theme.STRONG, Color.WHITE);
        canvas.text("Shared account", 68, 868, Theme.SMALL, MIST);
    }
}
