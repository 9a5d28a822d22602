package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.INK;

import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Page;
import dev.sheaf.cli.demo.page.Postcard;
import dev.sheaf.gpu.Renderer;
import java.util.List;

/** A card for each thing that text can do. Scripts that Sheaf's own typeface lacks come from the installed fonts. */
public final class Specimen {
    public static final Demo DEMO = new Demo(
            "text",
            "Many scripts, paragraphs, carets, and text at any size",
            Page.WIDTH,
            Page.HEIGHT,
            renderer -> new Page(cards(renderer)));

    private Specimen() {}

    private static List<Card> cards(Renderer renderer) {
        return List.of(
                card("any paint", "a gradient, a stroke and a clip", 2, new PaintsArt(Postcard.render(renderer))),
                card("any language", "one font, and the installed ones for whatever it lacks", 2, new ScriptsArt()),
                card("shaping", "kerning, ligatures, marks, features", 1, new ShapingArt()),
                card("faces", "weights, and families by name", 1, new FacesArt()),
                card("paragraphs", "wrapped, aligned and justified, at a width that changes", 2, new WrapArt()),
                card("styled spans", "a change of colour leaves letters joined", 2, new SpansArt()),
                card(
                        "carets and selections",
                        "one range, and three rectangles where the direction changes",
                        2,
                        new CaretsArt()),
                card("sharp at any size and angle", "large glyphs are drawn from their outlines", 2, new ZoomArt()),
                card("ellipsis and tabs", "at the end, in either direction", 1, new LimitsArt()),
                card("sub-pixel places", "a quarter of a pixel further each", 1, new SubpixelArt(renderer)),
                card("labels", "nodes, with pivots and outlines", 1, new LabelsArt()),
                card("bitmap fonts", "a BMFont is a font like any other", 1, new BitmapArt()));
    }

    private static Card card(String title, String note, int columns, Animation art) {
        return new Card(title, note, columns, (canvas, seconds) -> {
            canvas.fillRect(0, 0, Card.DOUBLE_WIDTH, Card.HEIGHT, INK);
            art.draw(canvas, seconds);
        });
    }
}
