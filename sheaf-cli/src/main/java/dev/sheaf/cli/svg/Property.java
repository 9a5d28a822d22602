package dev.sheaf.cli.svg;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.apache.batik.css.engine.CSSEngine;
import org.apache.batik.css.engine.CSSStylableElement;
import org.apache.batik.css.engine.StyleMap;
import org.apache.batik.css.engine.value.StringValue;
import org.apache.batik.css.engine.value.Value;
import org.apache.batik.css.engine.value.ValueManager;
import org.apache.batik.css.engine.value.svg.FilterManager;
import org.jspecify.annotations.Nullable;
import org.w3c.css.sac.LexicalUnit;
import org.w3c.dom.css.CSSPrimitiveValue;

/** The properties that Batik lacks or gets wrong. It only cascades their text. */
enum Property {
    CLIP_PATH(true, false),
    FILTER(true, false),
    IMAGE_RENDERING(true, true),
    ISOLATION(false, false),
    MASK(true, false),
    MASK_TYPE(true, false),
    MIX_BLEND_MODE(false, false),
    PAINT_ORDER(true, true),
    TRANSFORM(false, false),
    VECTOR_EFFECT(true, false);

    private static final Map<String, Property> BY_NAME =
            Arrays.stream(values()).collect(toMap(each -> each.cssName, each -> each));

    final String cssName = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** Whether an attribute of the same name stands in for it. */
    final boolean isAttribute;

    final boolean isInherited;

    Property(boolean isAttribute, boolean isInherited) {
        this.isAttribute = isAttribute;
        this.isInherited = isInherited;
    }

    static @Nullable Property named(String name) {
        return BY_NAME.get(name);
    }

    /** Returns what makes Batik keep the text of a declaration, and an empty one where there is none. */
    ValueManager manager() {
        return new FilterManager() {
            private final Value missing = new StringValue(CSSPrimitiveValue.CSS_STRING, "");

            @Override
            public String getPropertyName() {
                return cssName;
            }

            @Override
            public Value getDefaultValue() {
                return missing;
            }

            @Override
            public Value createValue(LexicalUnit text, CSSEngine engine) {
                return new StringValue(CSSPrimitiveValue.CSS_STRING, text.getStringValue());
            }

            @Override
            public Value computeValue(
                    CSSStylableElement element, String pseudo, CSSEngine engine, int index, StyleMap map, Value value) {
                return value;
            }
        };
    }
}
