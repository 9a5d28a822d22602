package dev.sheaf.awt;

import static java.awt.RenderingHints.KEY_ANTIALIASING;
import static java.awt.RenderingHints.KEY_FRACTIONALMETRICS;
import static java.awt.RenderingHints.KEY_INTERPOLATION;
import static java.awt.RenderingHints.KEY_RENDERING;
import static java.awt.RenderingHints.KEY_STROKE_CONTROL;
import static java.awt.RenderingHints.KEY_TEXT_ANTIALIASING;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rendering hints, with what drawing needs of them worked out once. They are immutable, so states share them. */
final class Hints {
    /** The hints that programs switch to and fro around single draws, which is why they are not in a map. */
    private static final List<RenderingHints.Key> COMMON = List.of(
            KEY_TEXT_ANTIALIASING,
            KEY_FRACTIONALMETRICS,
            KEY_ANTIALIASING,
            KEY_STROKE_CONTROL,
            KEY_INTERPOLATION,
            KEY_RENDERING);

    static final Hints DEFAULT = new Hints(new Object[COMMON.size()], new RenderingHints(null))
            .withAll(Java2D.scratch().getRenderingHints());

    private final @Nullable Object[] common;
    private final RenderingHints others;

    final boolean smooth;

    /** Whether points stay where they are, and are not moved to suit the pixels. */
    final boolean pure;

    final Sampling sampling;

    private Hints(@Nullable Object[] common, RenderingHints others) {
        this.common = common;
        this.others = others;
        smooth = VALUE_ANTIALIAS_ON.equals(get(KEY_ANTIALIASING));
        pure = VALUE_STROKE_PURE.equals(get(KEY_STROKE_CONTROL));
        Object interpolation = get(KEY_INTERPOLATION);
        boolean linear = interpolation == null
                ? VALUE_RENDER_QUALITY.equals(get(KEY_RENDERING))
                : VALUE_INTERPOLATION_BILINEAR.equals(interpolation);
        sampling = VALUE_INTERPOLATION_BICUBIC.equals(interpolation)
                ? Sampling.BICUBIC
                : linear ? Sampling.LINEAR : Sampling.NEAREST;
    }

    @Nullable
    Object get(RenderingHints.Key key) {
        int index = COMMON.indexOf(key);
        return index < 0 ? others.get(key) : common[index];
    }

    RenderingHints toMap() {
        RenderingHints map = (RenderingHints) others.clone();
        COMMON.stream().filter(key -> get(key) != null).forEach(key -> map.put(key, get(key)));
        return map;
    }

    Hints with(RenderingHints.Key key, @Nullable Object value) {
        if (value != null && value.equals(get(key))) {
            return this;
        }
        if (!key.isCompatibleValue(value)) {
            throw new IllegalArgumentException(value + " is no value for the hint " + key);
        }
        int index = COMMON.indexOf(key);
        if (index < 0) {
            RenderingHints changed = (RenderingHints) others.clone();
            changed.put(key, value);
            return new Hints(common, changed);
        }
        @Nullable Object[] changed = common.clone();
        changed[index] = value;
        return new Hints(changed, others);
    }

    Hints withAll(Map<?, ?> hints) {
        Hints changed = this;
        for (Map.Entry<?, ?> hint : hints.entrySet()) {
            changed = changed.with((RenderingHints.Key) hint.getKey(), hint.getValue());
        }
        return changed;
    }

    Object textSmoothing() {
        return resolveText(get(KEY_TEXT_ANTIALIASING));
    }

    /** Returns a value for the anti-aliasing of text, with the default replaced if shapes are anti-aliased. */
    Object resolveText(@Nullable Object value) {
        Object given = value == null ? VALUE_TEXT_ANTIALIAS_DEFAULT : value;
        return smooth && given.equals(VALUE_TEXT_ANTIALIAS_DEFAULT) ? VALUE_TEXT_ANTIALIAS_ON : given;
    }

    Object fractionalMetrics() {
        return Objects.requireNonNullElse(get(KEY_FRACTIONALMETRICS), VALUE_FRACTIONALMETRICS_DEFAULT);
    }
}
