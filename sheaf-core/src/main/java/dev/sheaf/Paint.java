package dev.sheaf;

import dev.sheaf.internal.recording.Quad;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How something is drawn. Paints are immutable: make them once, starting from {@link #DEFAULT}, and share them.
 *
 * <p>The colour fills shapes and tints images, by multiplying their pixels.
 */
public final class Paint {
    /** Opaque white, which leaves an image as it is, with linear sampling and normal blending. */
    public static final Paint DEFAULT = new Paint(Color.WHITE, 1, Sampling.LINEAR, Blend.NORMAL);

    private final int color;
    private final double opacity;
    private final Sampling sampling;
    private final Blend blend;

    // The form in which a record holds the paint, worked out once.
    private final int fadedColor;
    final int flags;

    private Paint(int color, double opacity, Sampling sampling, Blend blend) {
        this.color = color;
        this.opacity = opacity;
        this.sampling = sampling;
        this.blend = blend;
        this.fadedColor = Color.withOpacity(color, opacity);
        int samplingFlags = switch (sampling) {
            case NEAREST -> Quad.NEAREST;
            case NEAREST_TIES_DOWN -> Quad.NEAREST | Quad.TIES_DOWN;
            case LINEAR -> 0;
            case MIPMAP -> Quad.MIPMAP;
        };
        this.flags = samplingFlags
                | switch (blend) {
                    case NORMAL -> 0;
                    case ADDITIVE -> Quad.ADDITIVE;
                };
    }

    /** Returns the default paint in this {@linkplain Color colour}. */
    public static Paint of(int color) {
        return DEFAULT.withColor(color);
    }

    public int color() {
        return color;
    }

    public double opacity() {
        return opacity;
    }

    public Sampling sampling() {
        return sampling;
    }

    public Blend blend() {
        return blend;
    }

    public Paint withColor(int color) {
        return new Paint(color, opacity, sampling, blend);
    }

    /** Returns this paint with an opacity from 0 to 1, which multiplies the colour's alpha. */
    public Paint withOpacity(double opacity) {
        return new Paint(color, opacity, sampling, blend);
    }

    public Paint withSampling(Sampling sampling) {
        return new Paint(color, opacity, sampling, blend);
    }

    public Paint withBlend(Blend blend) {
        return new Paint(color, opacity, sampling, blend);
    }

    /** Returns the colour to record for a draw that has this paint and its own tint. */
    int tinted(int tint) {
        if (fadedColor == Color.WHITE) {
            return tint;
        }
        return tint == Color.WHITE ? fadedColor : Color.multiply(fadedColor, tint);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Paint paint
                && color == paint.color
                && Double.compare(opacity, paint.opacity) == 0
                && sampling == paint.sampling
                && blend == paint.blend;
    }

    @Override
    public int hashCode() {
        return Objects.hash(color, opacity, sampling, blend);
    }

    @Override
    public String toString() {
        return "Paint[color=#%08X, opacity=%s, sampling=%s, blend=%s]".formatted(color, opacity, sampling, blend);
    }
}
