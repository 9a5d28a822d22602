package dev.sheaf.cli.demo.dashboard;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.text.Paragraph;
import java.util.List;

/** The latest orders. A cell that is too long for its column ends in an ellipsis. */
final class OrderTable implements Animation {
    static final int WIDTH = 776;

    private static final int ROW = 42;
    private static final int CUSTOMER = 104;
    private static final int GOODS = 334;
    private static final int STATUS = 562;
    private static final int TOTAL = WIDTH - Theme.PADDING;

    private enum Status {
        PAID("Paid", Theme.GREEN),
        SHIPPED("In transit", Theme.BLUE),
        PENDING("Pending", Theme.AMBER),
        OVERDUE("Overdue", Theme.RED);

        final String label;
        final int color;

        Status(String label, int color) {
            this.label = label;
            this.color = color;
        }
    }

    private record Order(
            String number, String initial, Paragraph customer, Paragraph goods, Status status, String total) {
        Order(String number, String customer, String goods, Status status, String total) {
            this(
                    number,
                    customer.substring(0, 1),
                    cell(customer, Theme.STRONG, 176),
                    cell(goods, Theme.BODY, 208),
                    status,
                    total);
        }
    }

    private final List<Order> orders = List.of(
            new Order("#10482", "Bäckerei Größl", "18 t wheat, type 550", Status.PAID, "€5,184.00"),
            new Order(
                    "#10481",
                    "Μύλοι Θεσσαλίας",
                    "40 t durum wheat in bulk, with a certificate of origin",
                    Status.SHIPPED,
                    "€14,260.00"),
            new Order(
                    "#10480",
                    "Coopérative des Brasseurs de l’Ardèche",
                    "12 t malting barley",
                    Status.PENDING,
                    "€3,420.50"),
            new Order("#10479", "Пекарна „Златен клас“", "6 t rye, 2 t spelt", Status.PAID, "€2,716.80"),
            new Order("#10478", "Łąka & Młyn", "9 t rolled oats in sacks of 25 kg", Status.OVERDUE, "€3,978.00"));

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.text("Latest orders", Theme.PADDING, 36, Theme.HEADING, Theme.TEXT);
        Theme.aligned(canvas, "View all", TOTAL, 35, 1, Theme.STRONG, Theme.ACCENT);
        canvas.fillRect(0, 56, WIDTH, 34, 0xFFF8F9FC);
        canvas.text("Order", Theme.PADDING, 77, Theme.TAG, Theme.FAINT);
        canvas.text("Customer", CUSTOMER, 77, Theme.TAG, Theme.FAINT);
        canvas.text("Goods", GOODS, 77, Theme.TAG, Theme.FAINT);
        canvas.text("Status", STATUS, 77, Theme.TAG, Theme.FAINT);
        Theme.aligned(canvas, "Total", TOTAL, 77, 1, Theme.TAG, Theme.FAINT);

        for (int i = 0; i < orders.size(); i++) {
            Order order = orders.get(i);
            int top = 90 + ROW * i;
            int baseline = top + 26;
            canvas.fillRect(0, top, WIDTH, 1, Theme.RULE);
            canvas.text(order.number(), Theme.PADDING, baseline, Theme.BODY, Theme.FAINT);
            canvas.fillCircle(CUSTOMER + 13, top + 21, 13, Palette.along(i / 4.0, VIOLET, ROSE, CORAL));
            Theme.aligned(canvas, order.initial(), CUSTOMER + 13, baseline - 1, 0.5, Theme.TAG, Color.WHITE);
            order.customer()
                    .draw(canvas, CUSTOMER + 36, baseline - order.customer().firstBaseline(), Theme.TEXT);
            order.goods().draw(canvas, GOODS, baseline - order.goods().firstBaseline(), Theme.FAINT);
            Theme.tag(canvas, order.status().label, STATUS, baseline - 1, order.status().color);
            Theme.aligned(canvas, order.total(), TOTAL, baseline, 1, Theme.STRONG, Theme.TEXT);
        }
    }

    private static Paragraph cell(String text, Font font, double width) {
        return Paragraph.of(text, font).withWidth(width).withMaxLines(1);
    }
}
