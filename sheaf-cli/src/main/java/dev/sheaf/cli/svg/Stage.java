package dev.sheaf.cli.svg;

import dev.sheaf.Blend;
import dev.sheaf.ClipMode;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a filter so far: a picture within a region, and the effects and colour filter of one layer around it. A
 * result that is used twice is drawn twice.
 *
 * @param isLinear whether its colours are linear light, and not sRGB values
 * @param blur the one blur that its effects may have
 */
record Stage(
        Picture picture,
        Rectangle2D region,
        boolean isLinear,
        List<Effect> effects,
        @Nullable ColorFilter last,
        @Nullable Blur blur)
        implements Picture {
    /** A deviation of so many times the region's side leaves less than half of the least alpha in it. */
    private static final double VANISHING = 256;

    /** The lesser deviation of a blur, and the number of effects up to and with it. */
    record Blur(double sigma, int effects) {}

    Stage(Picture picture, Rectangle2D region, boolean isLinear) {
        this(picture, region, isLinear, List.of(), null, null);
    }

    Stage within(Rectangle2D other) {
        return other.equals(region) ? this : new Stage(this, other, isLinear);
    }

    Stage inLinear(boolean linear) {
        if (linear == isLinear) {
            return this;
        }
        Stage converted = then(linear ? ColorFilter.SRGB_TO_LINEAR : ColorFilter.LINEAR_TO_SRGB);
        return new Stage(picture, region, linear, effects, converted.last, blur);
    }

    Stage then(ColorFilter filter) {
        return new Stage(picture, region, isLinear, effects, last == null ? filter : last.then(filter), blur);
    }

    Stage then(Effect effect) {
        List<Effect> chain = new ArrayList<>(effects);
        if (last != null) {
            chain.add(Effect.filter(last));
        }
        chain.add(effect);
        return new Stage(picture, region, isLinear, chain, null, blur);
    }

    Stage blurred(double sigmaX, double sigmaY) {
        if (sigmaX > VANISHING * region.getWidth() || sigmaY > VANISHING * region.getHeight()) {
            return new Stage(NOTHING, region, isLinear);
        }
        Stage result = (blur == null ? this : new Stage(this, region, isLinear)).then(Effect.blur(sigmaX, sigmaY));
        return new Stage(
                result.picture,
                region,
                isLinear,
                result.effects,
                null,
                new Blur(Math.min(sigmaX, sigmaY), result.effects.size()));
    }

    /** A short move shifts pixels, as other renderers do. A long one would need a large surface, and draws elsewhere. */
    Stage moved(double x, double y, Rectangle2D into) {
        Stage shifted = within(union(region, into)).then(Effect.offset(x, y));
        Picture elsewhere = transformed(AffineTransform.getTranslateInstance(x, y));
        return new Stage(
                painter -> painter.draw(Math.hypot(x, y) * painter.scale() < 32 ? shifted : elsewhere), into, isLinear);
    }

    static Rectangle2D grown(Rectangle2D box, double x, double y) {
        return new Rectangle2D.Double(box.getX() - x, box.getY() - y, box.getWidth() + 2 * x, box.getHeight() + 2 * y);
    }

    /** Equal regions stay equal, which rounding would spoil. */
    static Rectangle2D union(Rectangle2D first, Rectangle2D second) {
        return first.equals(second) ? first : first.createUnion(second);
    }

    /** Returns the blurred and moved copy of its alpha, in a colour, with itself on top. */
    Stage withShadow(double x, double y, double[] sigma, int color) {
        Stage shadow = blurred(sigma[0], sigma[1]).then(ColorFilter.blend(color, Blend.SRC_IN));
        Stage tinted = new Stage(shadow, region, false).inLinear(isLinear);
        return new Stage(Picture.of(List.of(tinted.moved(x, y, region), this)), region, isLinear);
    }

    /** A region takes every pixel that it touches, as a filter's bitmap would, so that it thins no edge. */
    @Override
    public void draw(Painter painter) {
        if (region.isEmpty()) {
            return;
        }
        if (blur != null && painter.isSoft(blur.sigma, region)) {
            // What follows the blur may sharpen it again, and so has all its pixels.
            Stage soft = new Stage(picture, region, isLinear, effects.subList(0, blur.effects), null, null);
            List<Effect> rest = effects.subList(blur.effects, effects.size());
            painter.draw(
                    new Stage(inner -> inner.enlarged(blur.sigma, region, soft), region, isLinear, rest, last, null));
            return;
        }
        Rectangle2D pixels = grown(region, 0.49 / painter.scaleX(), 0.49 / painter.scaleY());
        Picture inside = inner -> inner.clipped(pixels, ClipMode.HARD_INTERSECT, picture);
        if (effects.isEmpty() && last == null) {
            painter.draw(inside);
            return;
        }
        Layer plain = Layer.of(effects.toArray(Effect[]::new));
        Picture layer = inside.layered(plain.withFilter(last));
        double reach = effects.stream()
                .mapToDouble(effect -> Layer.of(effect).reach())
                .filter(Double::isFinite)
                .sum();
        painter.clipped(pixels, ClipMode.HARD_INTERSECT, inner -> inner.reaching(reach, pixels, layer));
    }
}
