package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.Map;

/**
 * What a text object says, and how. Its {@linkplain TiledObject#label() label} shows it.
 *
 * @param size the height of the font, in pixels
 * @param wrap whether lines break at the object's width
 */
public record TiledText(
        String content,
        String fontFamily,
        double size,
        int color,
        boolean bold,
        boolean italic,
        boolean underline,
        boolean strikeThrough,
        boolean kerning,
        boolean wrap,
        Align horizontal,
        Align vertical) {
    /** Where the text lies in its box along one axis. The start is the left or the top. */
    public enum Align {
        START,
        CENTER,
        END,
        JUSTIFY
    }

    private static final int MAX_SIZE = 1 << 16;

    private static final Map<String, Align> HORIZONTAL =
            Map.of("left", Align.START, "center", Align.CENTER, "right", Align.END, "justify", Align.JUSTIFY);
    private static final Map<String, Align> VERTICAL =
            Map.of("top", Align.START, "center", Align.CENTER, "bottom", Align.END);

    static TiledText of(Element text) throws AssetException {
        double size = text.number("pixelsize", 16);
        if (size > MAX_SIZE) {
            throw text.error("pixelsize is " + text.string("pixelsize") + ", more than the limit of " + MAX_SIZE);
        }
        return new TiledText(
                text.text(),
                text.has("fontfamily") ? text.string("fontfamily") : "sans-serif",
                size,
                text.color("color", Color.BLACK),
                text.flag("bold", false),
                text.flag("italic", false),
                text.flag("underline", false),
                text.flag("strikeout", false),
                text.flag("kerning", true),
                text.flag("wrap", false),
                text.choice("halign", HORIZONTAL, Align.START),
                text.choice("valign", VERTICAL, Align.START));
    }
}
