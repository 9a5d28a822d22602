package dev.sheaf.awt;

import static java.awt.RenderingHints.KEY_ANTIALIASING;
import static java.awt.RenderingHints.KEY_FRACTIONALMETRICS;
import static java.awt.RenderingHints.KEY_INTERPOLATION;
import static java.awt.RenderingHints.KEY_RENDERING;
import static java.awt.RenderingHints.KEY_STROKE_CONTROL;
import static java.awt.RenderingHints.VALUE_ANTIALIAS_ON;
import static java.awt.RenderingHints.VALUE_FRACTIONALMETRICS_DEFAULT;
import static java.awt.RenderingHints.VALUE_INTERPOLATION_BICUBIC;
import static java.awt.RenderingHints.VALUE_INTERPOLATION_BILINEAR;
import static java.awt.RenderingHints.VALUE_RENDER_QUALITY;
import static java.awt.RenderingHints.VALUE_STROKE_PURE;
import static java.awt.RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT;
import static java.awt.RenderingHints.VALUE_TEXT_ANTIALIAS_ON;

import dev.sheaf.Sampling;
import java.awt.RenderingHints;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rendering hints, with what drawing needs of them worked out once. They are immutable, so a copy of a state shares them. */
final class Hints {
    static final Hints DEFAULT = new Hints(Java2D.scratch().getRenderingHints());

    private final RenderingHints map;

    final boolean smooth;

    /** Whether points stay where they are, and are not moved to suit the pixels. */
    final boolean pure;

    final Sampling sampling;

    private Hints(RenderingHints map) {
        this.map = map;
        smooth = VALUE_ANTIALIAS_ON.equals(map.get(KEY_ANTIALIASING));
        pure = VALUE_STROKE_PURE.equals(map.get(KEY_STROKE_CONTROL));
        Object interpolation = map.get(KEY_INTERPOLATION);
        boolean linear = interpolation == null
                ? VALUE_RENDER_QUALITY.equals(map.get(KEY_RENDERING))
                : VALUE_INTERPOLATION_BILINEAR.equals(interpolation);
        sampling = VALUE_INTERPOLATION_BICUBIC.equals(interpolation)
                ? Sampling.BICUBIC
                : linear ? Sampling.LINEAR : Sampling.NEAREST;
    }

    @Nullable
    Object get(RenderingHints.Key key) {
        return map.get(key);
    }

    RenderingHints toMap() {
        return (RenderingHints) map.clone();
    }

    Hints with(RenderingHints.Key key, @Nullable Object value) {
        if (value != null && value.equals(map.get(key))) {
            return this;
        }
        RenderingHints changed = toMap();
        changed.put(key, value);
        return new Hints(changed);
    }

    Hints withAll(Map<?, ?> hints) {
        RenderingHints changed = toMap();
        changed.putAll(hints);
        return new Hints(changed);
    }

    /** Returns a value for the anti-aliasing of text, with the default replaced if shapes are anti-aliased. */
    Object resolveText(@Nullable Object value) {
        Object given = value == null ? VALUE_TEXT_ANTIALIAS_DEFAULT : value;
        return smooth && given.equals(VALUE_TEXT_ANTIALIAS_DEFAULT) ? VALUE_TEXT_ANTIALIAS_ON : given;
    }

    Object fractionalMetrics() {
        return map.getOrDefault(KEY_FRACTIONALMETRICS, VALUE_FRACTIONALMETRICS_DEFAULT);
    }
}
