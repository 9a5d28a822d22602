package dev.sheaf.cli.svg;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.batik.css.engine.CSSEngine;
import org.apache.batik.css.engine.CSSStylableElement;
import org.apache.batik.css.engine.StyleMap;
import org.apache.batik.css.engine.value.FloatValue;
import org.apache.batik.css.engine.value.RGBColorValue;
import org.apache.batik.css.engine.value.StringValue;
import org.apache.batik.css.engine.value.Value;
import org.apache.batik.css.engine.value.ValueManager;
import org.apache.batik.css.engine.value.svg.SVGPaintManager;
import org.apache.batik.css.engine.value.svg.SVGValueConstants;
import org.w3c.css.sac.LexicalUnit;
import org.w3c.dom.css.CSSPrimitiveValue;

/** Adds the colours of CSS 3 and 4 to one of Batik's properties: those with alpha, HSL, and the context's paints. */
final class CssColors extends SVGPaintManager {
    static final Value CONTEXT_FILL = new StringValue(CSSPrimitiveValue.CSS_IDENT, "context-fill");
    static final Value CONTEXT_STROKE = new StringValue(CSSPrimitiveValue.CSS_IDENT, "context-stroke");

    private static final Pattern HEX_WITH_ALPHA = Pattern.compile("#(\\p{XDigit}{4}|\\p{XDigit}{8})");
    private static final Pattern PROFILED = Pattern.compile("(?:icc-color|device-cmyk)\\([^)]*+\\)");

    private final ValueManager plain;

    /** A colour with an alpha, which {@link Styles} moves into the opacity that goes with it. */
    static final class Translucent extends RGBColorValue {
        final float alpha;

        Translucent(double red, double green, double blue, double alpha) {
            super(channel(red), channel(green), channel(blue));
            this.alpha = (float) Math.max(0, Math.min(alpha, 1));
        }

        @Override
        public String getCssText() {
            return super.getCssText() + " / " + alpha;
        }

        private static Value channel(double share) {
            return new FloatValue(CSSPrimitiveValue.CSS_NUMBER, Math.round(255 * share));
        }
    }

    CssColors(ValueManager plain) {
        super(plain.getPropertyName(), plain.getDefaultValue());
        this.plain = plain;
    }

    /** Rewrites what Batik's parser would refuse: hexadecimal with alpha, and a profile's colour after the sRGB one. */
    static String plain(String value) {
        Matcher hex = HEX_WITH_ALPHA.matcher(value);
        if (!hex.matches()) {
            return PROFILED.matcher(value).replaceAll("");
        }
        int digits = hex.group(1).length() / 4;
        return Pattern.compile(".".repeat(digits))
                .matcher(hex.group(1))
                .results()
                .map(part -> 100.0 * Integer.parseInt(part.group(), 16) / (digits == 1 ? 15 : 255) + "%")
                .collect(joining(",", "rgba(", ")"));
    }

    @Override
    public boolean isInheritedProperty() {
        return plain.isInheritedProperty();
    }

    @Override
    public Value createValue(LexicalUnit unit, CSSEngine engine) {
        String name = switch (unit.getLexicalUnitType()) {
            case LexicalUnit.SAC_FUNCTION -> unit.getFunctionName() + "()";
            case LexicalUnit.SAC_IDENT -> unit.getStringValue();
            default -> "";
        };
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "transparent" -> new Translucent(0, 0, 0, 0);
            case "rebeccapurple" -> new Translucent(0.4, 0.2, 0.6, 1);
            case "rgb()", "rgba()" -> {
                double[] parts = parts(unit, 255, 255, 255, 1);
                yield new Translucent(parts[0], parts[1], parts[2], parts[3]);
            }
            case "hsl()", "hsla()" -> fromHsl(parts(unit, 360, 100, 100, 1));
            case "context-fill" -> CONTEXT_FILL;
            case "context-stroke" -> CONTEXT_STROKE;
            default -> plain.createValue(unit, engine);
        };
    }

    /** A keyword is inherited as it is, and gets its meaning where it is used. */
    @Override
    public Value computeValue(
            CSSStylableElement element, String pseudo, CSSEngine engine, int index, StyleMap map, Value value) {
        return List.of(CONTEXT_FILL, CONTEXT_STROKE, SVGValueConstants.CURRENTCOLOR_VALUE)
                        .contains(value)
                ? value
                : plain.computeValue(element, pseudo, engine, index, map, value);
    }

    /** Returns a function's three or four arguments, each as a share of its whole. */
    private double[] parts(LexicalUnit function, double... wholes) {
        double[] parts = {0, 0, 0, 1};
        int count = 0;
        for (LexicalUnit unit = function.getParameters(); unit != null; unit = unit.getNextLexicalUnit()) {
            short type = unit.getLexicalUnitType();
            if (type == LexicalUnit.SAC_OPERATOR_COMMA || type == LexicalUnit.SAC_OPERATOR_SLASH) {
                continue;
            }
            if (count == parts.length) {
                throw createInvalidLexicalUnitDOMException(type);
            }
            double number = type == LexicalUnit.SAC_INTEGER ? (double) unit.getIntegerValue() : unit.getFloatValue();
            parts[count] = number / (type == LexicalUnit.SAC_PERCENTAGE ? 100 : wholes[count]);
            count++;
        }
        if (count < 3) {
            throw createInvalidLexicalUnitDOMException(function.getLexicalUnitType());
        }
        return parts;
    }

    private static Value fromHsl(double[] hsla) {
        double lightness = Math.max(0, Math.min(hsla[2], 1));
        double value = lightness + Math.max(0, Math.min(hsla[1], 1)) * Math.min(lightness, 1 - lightness);
        java.awt.Color color = java.awt.Color.getHSBColor(
                (float) hsla[0], (float) (value == 0 ? 0 : 2 - 2 * lightness / value), (float) value);
        return new Translucent(color.getRed() / 255.0, color.getGreen() / 255.0, color.getBlue() / 255.0, hsla[3]);
    }
}
