package dev.sheaf.benchmarks.ui;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** The interface scenes on Sheaf. It is given every draw, and finds the hidden ones for itself. */
final class SheafScenes {
    private SheafScenes() {}

    static ObjIntConsumer<Canvas> cards(Cards cards) {
        Image[] icons = cards.icons.toArray(Image[]::new);
        Font font = Font.standard().withSize(cards.labelSize);
        return (canvas, frame) -> {
            float scroll = Cards.scroll(frame);
            canvas.clear(Cards.BACKGROUND);
            for (int i = 0; i < cards.colors.length; i++) {
                float x = cards.x(i);
                float y = cards.y(i, scroll);
                canvas.fillRoundRect(x, y, cards.width, cards.height, cards.radius, cards.colors[i]);
                canvas.save();
                canvas.clipRoundRect(x, y, cards.width, cards.height, cards.radius);
                canvas.draw(
                        icons[cards.icon[i]],
                        x - cards.overhang,
                        y - cards.overhang,
                        cards.iconSize,
                        cards.iconSize,
                        Paint.DEFAULT);
                canvas.text(cards.labels[i], x + cards.labelX, y + cards.labelY, font, Cards.INK);
                canvas.restore();
            }
        };
    }

    static ObjIntConsumer<Canvas> windows(Desktop desktop) {
        Consumer<Canvas> wallpaper = keep(desktop.wallpaper);
        List<List<Consumer<Canvas>>> kept = desktop.windows.stream()
                .map(window -> window.parts().stream().map(SheafScenes::keep).toList())
                .toList();
        return (canvas, frame) -> {
            canvas.clear(Color.BLACK);
            wallpaper.accept(canvas);
            for (int i = 0; i < kept.size(); i++) {
                Desktop.Window window = desktop.windows.get(i);
                List<Consumer<Canvas>> parts = kept.get(i);
                canvas.save();
                canvas.translate(window.x(frame), window.y(frame));
                for (int part = 0; part < parts.size(); part++) {
                    parts.get(part).accept(canvas);
                }
                canvas.restore();
            }
        };
    }

    private static Consumer<Canvas> keep(Part part) {
        if (part instanceof Part.Solid solid) {
            return fill(solid.box(), Paint.of(solid.color()));
        }
        if (part instanceof Part.Shaded shaded) {
            RoundRect box = shaded.box();
            return fill(
                    box,
                    Paint.of(Gradient.linear(0, box.y(), 0, box.y() + box.height(), shaded.top(), shaded.bottom())));
        }
        Part.Photo photo = (Part.Photo) part;
        Rect box = photo.box();
        return canvas -> canvas.draw(photo.image(), box.x(), box.y(), box.width(), box.height(), Paint.DEFAULT);
    }

    private static Consumer<Canvas> fill(RoundRect box, Paint paint) {
        return canvas -> canvas.fill(box, paint);
    }
}
