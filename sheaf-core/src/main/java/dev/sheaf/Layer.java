package dev.sheaf;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of the draws between {@link Canvas#saveLayer} and its {@link Canvas#restore()}. They are drawn together
 * on a transparent surface. That goes through the effects, and is then faded, filtered and blended as one image. Layers
 * are immutable; start from {@link #DEFAULT}.
 *
 * <p>A blend or a filter that changes pixels where nothing was drawn, such as {@link Blend#DST_IN}, applies to the whole
 * clip.
 */
public final class Layer {
    /** Only keeps the blends of its content from reaching what lies beneath. */
    public static final Layer DEFAULT = new Layer(Paint.DEFAULT, List.of(), List.of(), null);

    /**
     * A rectangle of content, and how it is seen.
     *
     * @param resolution its pixels for each unit, or 0 for as many as keep it sharp
     */
    record Plane(Perspective perspective, Rect bounds, double resolution) {
        Plane {
            Checks.finite("A layer's bounds", bounds.x(), bounds.y(), bounds.width(), bounds.height());
        }
    }

    final Paint paint;
    final List<Effect> effects;
    final List<Effect> backdrop;
    final @Nullable Plane plane;

    /** Whether any material of the effects reads the backdrop. */
    final boolean readsBackdrop;

    /** Whether the layer changes pixels that are far from anything drawn in it. */
    final boolean floods;

    private Layer(Paint paint, List<Effect> effects, List<Effect> backdrop, @Nullable Plane plane) {
        this.paint = paint;
        this.effects = effects;
        this.backdrop = backdrop;
        this.plane = plane;
        this.readsBackdrop = effects.stream().anyMatch(Effect::readsBackdrop);
        this.floods = !paint.method.keepsDestination()
                || paint.floods()
                || effects.stream().anyMatch(e -> e.paint.floods());
        if (plane != null && (readsBackdrop || !backdrop.isEmpty())) {
            throw new IllegalArgumentException("A layer in perspective cannot read its backdrop");
        }
    }

    /** Returns the default layer with these effects. */
    public static Layer of(Effect... effects) {
        return DEFAULT.withEffects(effects);
    }

    public double opacity() {
        return paint.opacity();
    }

    /**
     * Returns how far from what is drawn in it the layer can change pixels, in the canvas's coordinates, give or take a pixel
     * for each effect. It is infinite for one that applies to the whole clip, or is in perspective.
     */
    public double reach() {
        double reach = floods || plane != null || !backdrop.isEmpty() ? Double.POSITIVE_INFINITY : 0;
        for (int i = 0; i < effects.size(); i++) {
            reach += Math.max(effects.get(i).reachX(), effects.get(i).reachY());
        }
        return reach;
    }

    /** Returns this layer with an opacity from 0 to 1. */
    public Layer withOpacity(double opacity) {
        return new Layer(paint.withOpacity(opacity), effects, backdrop, plane);
    }

    /** Returns this layer with the colour, opacity, filter and blend of a paint, in place of its own. */
    public Layer withPaint(Paint other) {
        Paint plain = Paint.of(other.color())
                .withOpacity(other.opacity())
                .withFilter(other.filter)
                .withBlend(other.blend());
        return new Layer(plain, effects, backdrop, plane);
    }

    public Layer withBlend(Blending blend) {
        return new Layer(paint.withBlend(blend), effects, backdrop, plane);
    }

    public Layer withFilter(@Nullable ColorFilter filter) {
        return new Layer(paint.withFilter(filter), effects, backdrop, plane);
    }

    /** Returns this layer with a chain of effects, each of which takes the result of the one before. */
    public Layer withEffects(Effect... effects) {
        return new Layer(paint, List.of(effects), backdrop, plane);
    }

    /**
     * Starts the layer, across the whole clip, with what lies beneath it passed through these effects. A blur gives
     * frosted glass.
     */
    public Layer withBackdrop(Effect... effects) {
        return new Layer(paint, this.effects, List.of(effects), plane);
    }

    /**
     * Shows the layer in perspective. What lies outside the bounds, in the canvas's coordinates, is cut off, and no blend
     * or filter applies there. The content is drawn flat first, on at most twice the picture's longer side or 4096
     * pixels, so bounds that are very large or reach behind the viewer look soft up close.
     */
    public Layer withPerspective(Perspective perspective, Rect bounds) {
        return new Layer(paint, effects, backdrop, new Plane(requireNonNull(perspective), bounds, 0));
    }

    /**
     * Draws the content with so many pixels for each unit, whatever the zoom, and stretches the result. That makes what
     * is soft anyway, such as a wide blur, cheap up close. It takes the place of a {@linkplain #withPerspective
     * perspective}, and like one cuts off what lies outside the bounds, which get at most 4096 pixels a side.
     */
    public Layer withResolution(double pixelsPerUnit, Rect bounds) {
        if (!(pixelsPerUnit > 0)) {
            throw new IllegalArgumentException("A layer's resolution must be above 0, but got " + pixelsPerUnit);
        }
        return new Layer(paint, effects, backdrop, new Plane(Perspective.IDENTITY, bounds, pixelsPerUnit));
    }
}
