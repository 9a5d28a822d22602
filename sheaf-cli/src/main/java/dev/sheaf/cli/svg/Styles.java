package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.batik.anim.dom.SVGOMDocument;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.PaintServer;
import org.apache.batik.css.engine.CSSContext;
import org.apache.batik.css.engine.CSSEngine;
import org.apache.batik.css.engine.CSSEngineUserAgent;
import org.apache.batik.css.engine.CSSStylableElement;
import org.apache.batik.css.engine.SVGCSSEngine;
import org.apache.batik.css.engine.StyleMap;
import org.apache.batik.css.engine.StyleRule;
import org.apache.batik.css.engine.StyleSheet;
import org.apache.batik.css.engine.value.ComputedValue;
import org.apache.batik.css.engine.value.FloatValue;
import org.apache.batik.css.engine.value.ShorthandManager;
import org.apache.batik.css.engine.value.URIValue;
import org.apache.batik.css.engine.value.Value;
import org.apache.batik.css.engine.value.ValueConstants;
import org.apache.batik.css.engine.value.ValueManager;
import org.apache.batik.css.engine.value.svg.OpacityManager;
import org.apache.batik.css.engine.value.svg.SVGValueConstants;
import org.apache.batik.util.ParsedURL;
import org.jspecify.annotations.Nullable;
import org.w3c.css.sac.InputSource;
import org.w3c.css.sac.LexicalUnit;
import org.w3c.dom.Element;
import org.w3c.dom.css.CSSPrimitiveValue;
import org.w3c.dom.css.CSSValue;

/** Batik's cascade, with the answers that a browser would give where the two differ. */
final class Styles extends SVGCSSEngine {
    private static final int FIRST_OWN = SVG_VALUE_MANAGERS.length;
    private static final Value ONE = new FloatValue(CSSPrimitiveValue.CSS_NUMBER, 1);

    /** Each opacity, and the colour whose alpha it takes on. */
    private static final Map<Integer, Integer> COLORS = Map.of(
            FILL_OPACITY_INDEX,
            FILL_INDEX,
            STROKE_OPACITY_INDEX,
            STROKE_INDEX,
            STOP_OPACITY_INDEX,
            STOP_COLOR_INDEX,
            FLOOD_OPACITY_INDEX,
            FLOOD_COLOR_INDEX);

    /** Batik takes the start of a line to be its left end. */
    private static final Map<String, Value> MIRRORED_ANCHORS =
            Map.of("start", SVGValueConstants.END_VALUE, "end", SVGValueConstants.START_VALUE);

    /** Whether the elements that are being built are part of a clip, where only their outlines count. */
    boolean inClip;

    /** The paints of the shape whose marker is being built. */
    ContextPaints context = new ContextPaints(ValueConstants.NONE_VALUE, ValueConstants.NONE_VALUE);

    private final Links links;
    private final Map<StyleSheet, Map<String, List<Integer>>> indices = new HashMap<>();

    /** Whether the cascade is asking itself, and so wants values as they were declared. */
    private boolean cascading;

    record ContextPaints(Value fill, Value stroke) {
        /** Batik's values are equal only to themselves. */
        String key() {
            return fill.getCssText() + ";" + stroke.getCssText();
        }
    }

    Styles(SVGOMDocument document, Source source, Links links, CSSContext context) {
        super(
                document,
                new ParsedURL(Dom.BASE),
                new CssParser(source),
                Arrays.stream(Property.values()).map(Property::manager).toArray(ValueManager[]::new),
                new ShorthandManager[0],
                context);
        this.links = links;
        nonCSSPresentationalHints.remove("font");
        nonCSSPresentationalHints.remove("marker");
        for (Property own : Property.values()) {
            nonCSSPresentationalHints.remove(own.cssName);
        }
        for (int index : List.of(
                COLOR_INDEX, FILL_INDEX, STROKE_INDEX, STOP_COLOR_INDEX, FLOOD_COLOR_INDEX, LIGHTING_COLOR_INDEX)) {
            valueManagers[index] = new CssColors(valueManagers[index]);
        }
        for (int index : List.of(
                OPACITY_INDEX, FILL_OPACITY_INDEX, STROKE_OPACITY_INDEX, STOP_OPACITY_INDEX, FLOOD_OPACITY_INDEX)) {
            valueManagers[index] = withPercentages(valueManagers[index]);
        }
        setCSSEngineUserAgent(new CSSEngineUserAgent() {
            @Override
            public void displayError(Exception invalidValue) {}

            @Override
            public void displayMessage(String message) {}
        });
        setMedia("screen");
        setUserAgentStyleSheet(parseStyleSheet("svg, symbol, image, marker { overflow: hidden }", documentURI, "all"));
    }

    private static ValueManager withPercentages(ValueManager opacity) {
        return new OpacityManager(opacity.getPropertyName(), opacity.isInheritedProperty()) {
            @Override
            public Value createValue(LexicalUnit unit, CSSEngine engine) {
                return unit.getLexicalUnitType() == LexicalUnit.SAC_PERCENTAGE
                        ? new FloatValue(CSSPrimitiveValue.CSS_NUMBER, unit.getFloatValue() / 100)
                        : super.createValue(unit, engine);
            }
        };
    }

    /** Tries only the rules for an element's id and classes, and those for any. Illustrator writes a class for each look. */
    @Override
    @SuppressWarnings({"rawtypes", "unchecked"}) // As Batik declares it.
    protected void addMatchingRules(List rules, StyleSheet sheet, Element element, String pseudo) {
        Map<String, List<Integer>> byKey = indices.computeIfAbsent(
                sheet,
                each -> IntStream.range(0, each.getSize()).boxed().collect(groupingBy(i -> selector(each, i).key)));
        SortedSet<Integer> likely = new TreeSet<>(byKey.getOrDefault("", List.of()));
        likely.addAll(byKey.getOrDefault("#" + element.getAttribute("id"), List.of()));
        for (String name : element.getAttribute("class").split(" ", -1)) {
            likely.addAll(byKey.getOrDefault("." + name, List.of()));
        }
        for (int i : likely) {
            if (selector(sheet, i).match(element, pseudo)) {
                rules.add(sheet.getRule(i));
            }
        }
    }

    private static CssSelector selector(StyleSheet sheet, int rule) {
        return (CssSelector) ((StyleRule) sheet.getRule(rule)).getSelectorList().item(0);
    }

    /** Batik's own way would take a refusal for a fault in the sheet, and go on. */
    @Override
    public void parseStyleSheet(StyleSheet sheet, String rules, ParsedURL base) {
        try {
            parseStyleSheet(sheet, new InputSource(new StringReader(rules)), base);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int getPropertyIndex(String name) {
        Property own = Property.named(name);
        return own == null ? super.getPropertyIndex(name) : indexOf(own);
    }

    @SuppressWarnings("EnumOrdinal") // The managers were given in this order.
    private static int indexOf(Property own) {
        return FIRST_OWN + own.ordinal();
    }

    /** Returns the text of a property, which is empty if nothing sets it. */
    String text(Element element, Property property) {
        CSSStylableElement styled = (CSSStylableElement) element;
        String text = super.getComputedStyle(styled, null, indexOf(property)).getStringValue();
        if (text.isEmpty() && property.isAttribute) {
            text = element.getAttribute(property.cssName);
        }
        if (text.isEmpty() ? property.isInherited : text.equals("inherit")) {
            Element parent = getParentCSSStylableElement(element);
            return parent == null ? "" : text(parent, property);
        }
        return text;
    }

    ContextPaints paintsOf(Element shape) {
        return new ContextPaints(
                CSSUtilities.getComputedStyle(shape, FILL_INDEX), CSSUtilities.getComputedStyle(shape, STROKE_INDEX));
    }

    /** Returns the declarations of an element that its children can inherit, as text. */
    String passedOn(Element element) {
        StringBuilder text = new StringBuilder();
        CSSStylableElement styled = (CSSStylableElement) element;
        super.getComputedStyle(styled, null, DISPLAY_INDEX);
        StyleMap map = styled.getComputedStyleMap(null);
        for (int i = 0; i < valueManagers.length; i++) {
            Value value =
                    map.getValue(i) instanceof ComputedValue computed ? computed.getCascadedValue() : map.getValue(i);
            if (value != null && !map.isNullCascaded(i) && i != indexOf(Property.TRANSFORM)) {
                text.append(i).append(':').append(value.getCssText()).append(';');
            }
        }
        return text
                + element.getAttribute(Property.PAINT_ORDER.cssName)
                + element.getAttribute(Property.IMAGE_RENDERING.cssName);
    }

    @Override
    public Value getComputedStyle(CSSStylableElement element, @Nullable String pseudo, int index) {
        if (cascading) {
            return super.getComputedStyle(element, pseudo, index);
        }
        cascading = true;
        try {
            return inClip ? inClip(element, index) : used(element, index);
        } finally {
            cascading = false;
        }
    }

    private Value inClip(CSSStylableElement element, int index) {
        return switch (index) {
            case FILL_INDEX -> ValueConstants.BLACK_RGB_VALUE;
            case FILL_OPACITY_INDEX, OPACITY_INDEX -> ONE;
            case FILL_RULE_INDEX -> used(element, CLIP_RULE_INDEX);
            case STROKE_INDEX, MARKER_START_INDEX, MARKER_MID_INDEX, MARKER_END_INDEX -> ValueConstants.NONE_VALUE;
            default -> used(element, index);
        };
    }

    private Value used(CSSStylableElement element, int index) {
        Value value = declared(element, index);
        return switch (index) {
            case FILL_INDEX, STROKE_INDEX, STOP_COLOR_INDEX, FLOOD_COLOR_INDEX, LIGHTING_COLOR_INDEX ->
                paint(element, value);
            case FILL_OPACITY_INDEX, STROKE_OPACITY_INDEX, STOP_OPACITY_INDEX, FLOOD_OPACITY_INDEX ->
                used(element, requireNonNull(COLORS.get(index))) instanceof CssColors.Translucent color
                        ? new FloatValue(CSSPrimitiveValue.CSS_NUMBER, color.alpha * PaintServer.convertOpacity(value))
                        : value;
            case MARKER_START_INDEX, MARKER_MID_INDEX, MARKER_END_INDEX ->
                isBrokenLink(value, "marker") ? ValueConstants.NONE_VALUE : value;
            case TEXT_ANCHOR_INDEX ->
                isRightToLeft(element) ? MIRRORED_ANCHORS.getOrDefault(value.getStringValue(), value) : value;
            case STROKE_WIDTH_INDEX -> value.getFloatValue() < 0 ? ONE : value;
            case STROKE_DASHARRAY_INDEX ->
                isList(value)
                                && IntStream.range(0, value.getLength())
                                        .anyMatch(i -> value.item(i).getFloatValue() < 0)
                        ? ValueConstants.NONE_VALUE
                        : value;
            default -> value;
        };
    }

    static boolean isRightToLeft(Element element) {
        return CSSUtilities.getComputedStyle(element, DIRECTION_INDEX)
                .getStringValue()
                .equals("rtl");
    }

    private Value declared(CSSStylableElement element, int index) {
        Value value = super.getComputedStyle(element, null, index);
        while (value instanceof ComputedValue computed) {
            value = computed.getComputedValue();
        }
        return value;
    }

    private Value paint(CSSStylableElement element, Value value) {
        if (value.equals(SVGValueConstants.CURRENTCOLOR_VALUE)) {
            Value color = declared(element, COLOR_INDEX);
            return color.getPrimitiveType() == CSSPrimitiveValue.CSS_RGBCOLOR ? color : ValueConstants.BLACK_RGB_VALUE;
        }
        if (value.equals(CssColors.CONTEXT_FILL) || value.equals(CssColors.CONTEXT_STROKE)) {
            return value.equals(CssColors.CONTEXT_FILL) ? context.fill : context.stroke;
        }
        if (isBrokenLink(isList(value) ? value.item(0) : value, "linearGradient", "radialGradient", "pattern")) {
            return isList(value) ? value.item(1) : ValueConstants.NONE_VALUE;
        }
        return value;
    }

    private boolean isBrokenLink(Value value, String... kinds) {
        return value instanceof URIValue && links.find(value.getStringValue(), kinds) == null;
    }

    private static boolean isList(Value value) {
        return value.getCssValueType() == CSSValue.CSS_VALUE_LIST;
    }
}
