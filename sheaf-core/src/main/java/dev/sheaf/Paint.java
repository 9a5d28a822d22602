package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.recording.Quad;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How something is drawn. Paints are immutable: make them once, starting from {@link #DEFAULT}, and share them.
 *
 * <p>A pixel starts as the image's or the brush's, or as white. It is multiplied by the colour and the opacity,
 * filtered, and blended. An image takes the place of a gradient or a pattern, and is the {@code source} of a material.
 */
public final class Paint {
    /** Opaque white, which leaves an image as it is, with linear sampling and the usual blend. */
    public static final Paint DEFAULT =
            new Paint(Color.WHITE, 1, null, null, Sampling.LINEAR, Blend.SRC_OVER, Edges.AUTO);

    /** In {@link #flags}: a sprite needs more than its record for this paint. */
    static final int UNCOMMON = 1 << 31;

    private final int color;
    private final double opacity;
    final @Nullable Brush brush;
    final @Nullable ColorFilter filter;
    private final Sampling sampling;
    private final Blending blend;
    private final Edges edges;

    // The form in which a recording takes the paint, worked out once.
    private final int fadedColor;
    final BlendMethod method;
    final @Nullable MaterialCode code;
    final int flags;

    /** Whether the colour and the flags are all that a record needs. */
    final boolean plain;

    /** This and the next are made on demand. Threads may race to make one, and each gets an equal paint. */
    private @Nullable Paint hardened;

    private @Nullable Paint uncolored;

    private Paint(
            int color,
            double opacity,
            @Nullable Brush brush,
            @Nullable ColorFilter filter,
            Sampling sampling,
            Blending blend,
            Edges edges) {
        this.color = color;
        this.opacity = opacity;
        this.brush = brush;
        this.filter = filter;
        this.sampling = sampling;
        this.blend = requireNonNull(blend);
        this.edges = requireNonNull(edges);
        this.fadedColor = Color.withOpacity(color, opacity);
        this.method = BlendMethod.of(blend);
        this.code = brush instanceof Material material ? material.code : null;
        this.plain = brush == null && filter == null && method.isUsual();
        boolean common = plain && sampling != Sampling.BICUBIC && edges != Edges.SMOOTH;
        this.flags = sampling.spriteFlags | (method.additive() ? Quad.ADDITIVE : 0) | (common ? 0 : UNCOMMON);
    }

    /** Returns the default paint in this {@linkplain Color colour}. */
    public static Paint of(int color) {
        return DEFAULT.withColor(color);
    }

    /** Returns the default paint with a gradient, a pattern or a material. */
    public static Paint of(Brush brush) {
        return DEFAULT.withBrush(brush);
    }

    public int color() {
        return color;
    }

    public double opacity() {
        return opacity;
    }

    public Optional<Brush> brush() {
        return Optional.ofNullable(brush);
    }

    public Optional<ColorFilter> filter() {
        return Optional.ofNullable(filter);
    }

    public Sampling sampling() {
        return sampling;
    }

    public Blending blend() {
        return blend;
    }

    public Edges edges() {
        return edges;
    }

    public Paint withColor(int color) {
        return new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    /** Returns this paint with an opacity from 0 to 1, which multiplies the colour's alpha. */
    public Paint withOpacity(double opacity) {
        return new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    public Paint withBrush(@Nullable Brush brush) {
        return new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    public Paint withFilter(@Nullable ColorFilter filter) {
        return new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    /** Says how an image or a pattern is read. */
    public Paint withSampling(Sampling sampling) {
        return new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    public Paint withBlend(Blending blend) {
        return new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    /** Returns this paint with other edges. For hard ones, it allocates only the first time. */
    public Paint withEdges(Edges edges) {
        return edges == Edges.HARD ? hardened() : new Paint(color, opacity, brush, filter, sampling, blend, edges);
    }

    /** Returns the colour to record for a draw that has this paint and its own tint, but for a material's part. */
    int tinted(int tint) {
        if (fadedColor == Color.WHITE) {
            return tint;
        }
        return tint == Color.WHITE ? fadedColor : Color.multiply(fadedColor, tint);
    }

    /** Returns this paint with hard edges, and allocates only the first time. */
    Paint hardened() {
        Paint hard = hardened;
        if (hard == null) {
            hard = new Paint(color, opacity, brush, filter, sampling, blend, Edges.HARD);
            hardened = hard;
        }
        return hard;
    }

    /** Returns a paint with only this one's filter and blend, and allocates only the first time. */
    Paint uncolored() {
        Paint known = uncolored;
        if (known == null) {
            known = new Paint(Color.WHITE, 1, null, filter, Sampling.LINEAR, blend, Edges.AUTO);
            uncolored = known;
        }
        return known;
    }

    /** Tells whether the filter may give colour to a transparent pixel. */
    boolean floods() {
        return filter != null && filter.floods;
    }

    /** Tells whether a sprite's record can say all of this paint. */
    boolean suitsSprites() {
        return (flags & UNCOMMON) == 0;
    }

    /** Tells whether a shape or a path has hard edges. */
    boolean isHard() {
        return edges == Edges.HARD;
    }

    /** Tells whether it does no more to the entries of a list than tint them, or make them additive. */
    boolean isBare() {
        return plain && sampling != Sampling.BICUBIC && edges == Edges.AUTO;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Paint paint
                && color == paint.color
                && Double.compare(opacity, paint.opacity) == 0
                && brush == paint.brush
                && Objects.equals(filter, paint.filter)
                && sampling == paint.sampling
                && blend.equals(paint.blend)
                && edges == paint.edges;
    }

    @Override
    public int hashCode() {
        int parts = 31 * (31 * Objects.hashCode(brush) + Objects.hashCode(filter)) + blend.hashCode();
        return 31 * (31 * (31 * parts + sampling.hashCode()) + edges.hashCode()) + color + Double.hashCode(opacity);
    }

    @Override
    public String toString() {
        return "Paint[color=#%08X, opacity=%s, brush=%s, filtered=%s, sampling=%s, blend=%s, edges=%s]"
                .formatted(color, opacity, brush, filter != null, sampling, blend, edges);
    }
}
