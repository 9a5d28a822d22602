package dev.sheaf.cli.svg;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.apache.batik.dom.util.XLinkSupport;
import org.apache.batik.parser.AWTTransformProducer;
import org.apache.batik.parser.ParseException;
import org.w3c.dom.Element;
import org.xml.sax.Attributes;

/** Copies attributes as a browser takes them: one with an invalid value is as if it were not there. */
final class ValidAttributes {
    static final String NUMBER = "[+-]?+(?:\\d++(?:\\.\\d++)?+|\\.\\d++)(?:[eE][+-]?+\\d++)?+";

    private static final String LENGTH = NUMBER + "(?:px|pt|pc|mm|cm|in|em|ex|%)?+";
    private static final Pattern BARE_POINT = Pattern.compile("(?<=\\d)\\.(?!\\d)");
    private static final Predicate<String> LENGTHS = matches(LENGTH + "(?:[\\s,]++" + LENGTH + ")*+");
    private static final Map<String, Predicate<String>> RULES = new HashMap<>();

    /** What SVG 1.1 required, and is now 0 if it is missing. */
    private static final Map<String, List<String>> ZERO_BY_DEFAULT =
            Map.of("circle", List.of("r"), "ellipse", List.of("rx", "ry"));

    static {
        rule("x y x1 y1 x2 y2 cx cy fx fy refX refY startOffset", finite(LENGTH));
        rule("width height r rx ry fr markerWidth markerHeight textLength", finite("(?!-)" + LENGTH));
        rule("offset", matches(NUMBER + "%?"));
        rule("viewBox", matches("%1$s[\\s,]+%1$s(?:[\\s,]+(?!-)%1$s){2}".formatted(NUMBER)));
        rule("preserveAspectRatio", matches("(?:none|xM(?:in|id|ax)YM(?:in|id|ax))(?:\\s+(?:meet|slice))?"));
        rule("spreadMethod", matches("pad|reflect|repeat"));
        rule(
                "gradientUnits patternUnits patternContentUnits maskUnits filterUnits primitiveUnits",
                matches("userSpaceOnUse|objectBoundingBox"));
        rule("lengthAdjust", matches("spacing|spacingAndGlyphs"));
        rule("transform gradientTransform patternTransform", ValidAttributes::isTransform);
        // Batik would take these for a dialect, or for the type of a style sheet that it should pass over.
        rule("version baseProfile contentStyleType", value -> false);
    }

    private ValidAttributes() {}

    private static void rule(String names, Predicate<String> rule) {
        for (String name : names.split(" ", -1)) {
            RULES.put(name, rule);
        }
    }

    private static Predicate<String> matches(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate();
    }

    private static Predicate<String> finite(String pattern) {
        return matches(pattern).and(value -> Double.isFinite(Quantity.of(value, Double.NaN)));
    }

    static boolean isTransform(String value) {
        try {
            AWTTransformProducer.createAffineTransform(value);
            return true;
        } catch (ParseException invalid) {
            return false;
        }
    }

    static void copy(Attributes attributes, Element element) {
        for (int i = 0; i < attributes.getLength(); i++) {
            String name = attributes.getLocalName(i);
            String namespace = attributes.getURI(i);
            String value = attributes.getValue(i).strip();
            if (name.equals("href")) {
                if (namespace.isEmpty() || Dom.href(element).isEmpty()) {
                    XLinkSupport.setXLinkHref(element, value);
                }
            } else if (namespace.equals(XMLConstants.XML_NS_URI) && name.equals("space")) {
                element.setAttributeNS(namespace, "xml:space", value);
            } else if (namespace.isEmpty() && !value.isEmpty()) {
                copy(name, value, element);
            }
        }
        if (Dom.is(element, "ellipse")) {
            fallBack(element, "rx", element.getAttribute("ry"));
            fallBack(element, "ry", element.getAttribute("rx"));
        }
        for (String name : ZERO_BY_DEFAULT.getOrDefault(element.getLocalName(), List.of())) {
            fallBack(element, name, "0");
        }
    }

    private static void copy(String name, String value, Element element) {
        boolean isList = Dom.is(element, "text", "tspan", "tref")
                && List.of("x", "y", "dx", "dy", "rotate").contains(name);
        Predicate<String> rule = isList ? LENGTHS : RULES.get(name);
        if (rule == null || rule.test(value)) {
            element.setAttributeNS(null, name, value);
        } else if (BARE_POINT.matcher(value).find()) {
            copy(name, BARE_POINT.matcher(value).replaceAll(""), element);
        }
    }

    private static void fallBack(Element element, String name, String value) {
        if (!element.hasAttribute(name) && !value.isEmpty()) {
            element.setAttributeNS(null, name, value);
        }
    }
}
