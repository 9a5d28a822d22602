package dev.sheaf.cli.svg;

import dev.sheaf.Edges;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.awt.Awt;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.RenderingHints;
import java.text.AttributedCharacterIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.batik.bridge.StrokingTextPainter;
import org.apache.batik.bridge.TextNode;
import org.apache.batik.bridge.TextSpanLayout;
import org.apache.batik.gvt.CompositeShapePainter;
import org.apache.batik.gvt.FillShapePainter;
import org.apache.batik.gvt.MarkerShapePainter;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.gvt.ShapePainter;
import org.apache.batik.gvt.StrokeShapePainter;
import org.apache.batik.gvt.text.TextPaintInfo;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** The fill, stroke and markers of a shape or a text. */
final class Figures {
    private static final List<String> USUAL_ORDER = List.of("fill", "stroke", "markers");

    private final Builder builder;
    private final Element element;

    Figures(Builder builder, Element element) {
        this.builder = builder;
        this.element = element;
    }

    /** Tells whether a shape has just a fill or just a stroke, so that its opacity needs no layer. */
    static boolean isOneCoat(ShapeNode node) {
        List<ShapePainter> coats = coats(node.getShapePainter(), new ArrayList<>());
        return coats.isEmpty() || (coats.size() == 1 && !(coats.get(0) instanceof MarkerShapePainter));
    }

    /** Adds those that paint anything to a list, and returns it. */
    private static List<ShapePainter> coats(@Nullable ShapePainter painter, List<ShapePainter> found) {
        boolean isBlank = (painter instanceof FillShapePainter fill && fill.getPaint() == null)
                || (painter instanceof StrokeShapePainter stroke && stroke.getPaint() == null);
        if (painter instanceof CompositeShapePainter all) {
            for (int i = 0; i < all.getShapePainterCount(); i++) {
                coats(all.getShapePainter(i), found);
            }
        } else if (painter != null && !isBlank) {
            found.add(painter);
        }
        return found;
    }

    Picture shape(ShapeNode node, double opacity) {
        RenderingHints hints = node.getRenderingHints();
        boolean crisp =
                hints != null && RenderingHints.VALUE_ANTIALIAS_OFF.equals(hints.get(RenderingHints.KEY_ANTIALIASING));
        Inks inks = new Inks(opacity, crisp ? Edges.HARD : Edges.SMOOTH);
        VectorPath path = Outlines.pathOf(node.getShape());
        Map<String, Picture> coats = new HashMap<>();
        for (ShapePainter coat : coats(node.getShapePainter(), new ArrayList<>())) {
            if (coat instanceof FillShapePainter fill) {
                coats.put("fill", inks.fill(path, fill.getPaint()));
            } else if (coat instanceof StrokeShapePainter stroke) {
                coats.put("stroke", stroke(inks, path, stroke));
                // Batik now needs the pen only for bounds, and to find those would make every dash, however many.
                if (stroke.getStroke() instanceof BasicStroke pen && pen.getDashArray() != null) {
                    stroke.setStroke(new BasicStroke(
                            pen.getLineWidth(), pen.getEndCap(), pen.getLineJoin(), pen.getMiterLimit()));
                }
            } else {
                coats.put("markers", Markers.place((MarkerShapePainter) coat));
            }
        }
        return inOrder(coats);
    }

    private Picture stroke(Inks inks, VectorPath path, StrokeShapePainter coat) {
        if (!builder.styles.text(element, Property.VECTOR_EFFECT).equals("non-scaling-stroke")) {
            return inks.stroke(path, coat.getStroke(), coat.getPaint());
        }
        Stroke stroke = Awt.stroke((BasicStroke) coat.getStroke());
        java.awt.Paint ink = coat.getPaint();
        return painter -> {
            Transform toDrawing = painter.toDrawing();
            toDrawing
                    .inverse()
                    .ifPresent(back -> painter.draw(inks.fill(
                            Inks.outline(path.transformed(toDrawing), stroke).transformed(back), ink)));
        };
    }

    /** Glyphs are drawn as outlines, which are sharp at any zoom and take any paint. */
    Picture text(TextNode node) {
        List<Picture> parts = new ArrayList<>();
        AttributedCharacterIterator text = node.getAttributedCharacterIterator();
        for (Object each :
                text == null ? List.of() : ((StrokingTextPainter) node.getTextPainter()).getTextRuns(node, text)) {
            StrokingTextPainter.TextRun run = (StrokingTextPainter.TextRun) each;
            run.getACI().first();
            if (run.getACI().getAttribute(StrokingTextPainter.PAINT_INFO) instanceof TextPaintInfo look
                    && look.visible) {
                Inks inks = new Inks(look.composite instanceof AlphaComposite fade ? fade.getAlpha() : 1, Edges.SMOOTH);
                TextSpanLayout layout = run.getLayout();
                parts.add(rule(inks, layout, TextSpanLayout.DECORATION_UNDERLINE, look.underlinePaint));
                parts.add(rule(inks, layout, TextSpanLayout.DECORATION_OVERLINE, look.overlinePaint));
                Glyphs placed = (Glyphs) layout.getGlyphVector();
                // Asking for any measure makes Batik finish placing them.
                layout.getOutline();
                VectorPath glyphs = placed.path();
                parts.add(inOrder(Map.of(
                        "fill",
                        inks.fill(glyphs, look.fillPaint),
                        "stroke",
                        inks.stroke(glyphs, look.strokeStroke, look.strokePaint))));
                parts.add(placed.colorGlyphs(inks.opacity()));
                parts.add(rule(inks, layout, TextSpanLayout.DECORATION_STRIKETHROUGH, look.strikethroughPaint));
            }
        }
        return Picture.of(parts);
    }

    private static Picture rule(Inks inks, TextSpanLayout layout, int kind, java.awt.@Nullable Paint ink) {
        return ink == null || layout.isOnATextPath()
                ? Picture.NOTHING
                : inks.fill(Awt.path(layout.getDecorationOutline(kind)), ink);
    }

    private Picture inOrder(Map<String, Picture> coats) {
        if (coats.size() < 2) {
            return Picture.of(List.copyOf(coats.values()));
        }
        String stated = builder.styles.text(element, Property.PAINT_ORDER);
        List<String> order = stated.isEmpty()
                ? USUAL_ORDER
                : Stream.concat(Arrays.stream(stated.split(" ")), USUAL_ORDER.stream())
                        .distinct()
                        .toList();
        List<Picture> parts = new ArrayList<>(coats.size());
        for (String name : order) {
            if (coats.containsKey(name)) {
                parts.add(coats.get(name));
            }
        }
        return Picture.of(parts);
    }
}
