package dev.sheaf.assets.tiled;

import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.text.OpenTypeFont;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.TextAlign;
import dev.sheaf.text.Typeface;
import java.util.HashMap;
import java.util.Map;

/** Makes the labels of one map's text objects. */
final class TextNodes {
    private record Face(String family, boolean bold, boolean italic) {}

    private final Map<Face, Typeface> faces = new HashMap<>();

    /** Returns a label within a box whose top left corner is the origin. */
    LabelNode label(TiledText text, Rect box) {
        // Like Tiled, it falls back on the system's usual font where a family is not installed.
        Typeface face = faces.computeIfAbsent(
                new Face(text.fontFamily(), text.bold(), text.italic()),
                key -> Typeface.system(
                        key.family + ", sans-serif", key.bold ? Typeface.BOLD : Typeface.NORMAL, key.italic));
        OpenTypeFont font = face.font(Math.max(1, text.size()));
        SpanStyle style = SpanStyle.of(text.kerning() ? font : font.withFeatures("-kern"))
                .withUnderline(text.underline())
                .withStrikeThrough(text.strikeThrough());
        TextAlign align = switch (text.horizontal()) {
            case START -> TextAlign.LEFT;
            case CENTER -> TextAlign.CENTER;
            case END -> TextAlign.RIGHT;
            case JUSTIFY -> TextAlign.JUSTIFY;
        };
        // Tiled has no tab stops.
        Paragraph paragraph = Paragraph.of(StyledText.of(text.content().replace('\t', ' '), style))
                .withAlign(align)
                .withWidth(text.wrap() ? Math.max(0, box.width()) : Double.POSITIVE_INFINITY);
        double across = share(text.horizontal());
        double down = share(text.vertical());
        LabelNode label = new LabelNode(paragraph).setPivot(across, down);
        label.setPaint(Paint.of(text.color())).setPosition(across * box.width(), down * box.height());
        return label;
    }

    private static double share(TiledText.Align align) {
        return switch (align) {
            case START, JUSTIFY -> 0;
            case CENTER -> 0.5;
            case END -> 1;
        };
    }
}
