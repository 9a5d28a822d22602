package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.material.MaterialCode;

/**
 * An immutable step that changes a {@link Layer} as a whole. Its distances are in the canvas's coordinates at
 * {@link Canvas#saveLayer}, so they follow the transform. What is drawn outside the clip or the picture counts too, so
 * a layer's surface may be as large as the clip plus the reach of its effects, which for a blur is three deviations.
 */
public final class Effect {
    enum Kind {
        BLUR,
        DROP_SHADOW,
        OFFSET,
        DILATE,
        ERODE,
        FILTER,
        MATERIAL
    }

    final Kind kind;

    /** The deviations of a blur, the radii of a dilation or an erosion, or the reach of a material. */
    final double sizeX;

    final double sizeY;
    final double offsetX;
    final double offsetY;
    final Paint paint;

    private Effect(Kind kind, double sizeX, double sizeY, double offsetX, double offsetY, Paint paint) {
        Checks.notNegative("An effect's size", sizeX, sizeY);
        Checks.finite("An effect's offset", offsetX, offsetY);
        this.kind = kind;
        this.sizeX = sizeX;
        this.sizeY = sizeY;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        this.paint = paint;
    }

    /** Returns a Gaussian blur with this standard deviation. */
    public static Effect blur(double sigma) {
        return blur(sigma, sigma);
    }

    public static Effect blur(double sigmaX, double sigmaY) {
        return new Effect(Kind.BLUR, sigmaX, sigmaY, 0, 0, Paint.DEFAULT);
    }

    /** Puts a blurred copy of the layer's alpha, moved and in one {@linkplain Color colour}, beneath it. */
    public static Effect dropShadow(double offsetX, double offsetY, double sigma, int color) {
        Paint silhouette = Paint.DEFAULT.withFilter(ColorFilter.blend(color, Blend.SRC_IN));
        return new Effect(Kind.DROP_SHADOW, sigma, sigma, offsetX, offsetY, silhouette);
    }

    /** Moves the layer. As a backdrop effect, it copies pixels from one place to another. */
    public static Effect offset(double x, double y) {
        return new Effect(Kind.OFFSET, 0, 0, x, y, Paint.DEFAULT);
    }

    /** Gives each channel its greatest value within these distances, which are rounded to whole pixels. */
    public static Effect dilate(double radiusX, double radiusY) {
        return new Effect(Kind.DILATE, radiusX, radiusY, 0, 0, Paint.DEFAULT);
    }

    /** Gives each channel its least value within these distances, which are rounded to whole pixels. */
    public static Effect erode(double radiusX, double radiusY) {
        return new Effect(Kind.ERODE, radiusX, radiusY, 0, 0, Paint.DEFAULT);
    }

    /** Passes each pixel through a colour filter. */
    public static Effect filter(ColorFilter filter) {
        return new Effect(Kind.FILTER, 0, 0, 0, 0, Paint.DEFAULT.withFilter(requireNonNull(filter)));
    }

    /** Runs a material that reads each pixel only where it is. */
    public static Effect material(Material material) {
        return material(material, 0);
    }

    /**
     * Runs a {@linkplain Material#glsl material} over what was drawn in the layer, and as far around it as its reach. It
     * has the values that the material has when the layer is restored.
     *
     * @param reach how far from its position the material reads {@code source}, {@code content} or {@code backdrop}
     */
    public static Effect material(Material material, double reach) {
        if (material.code == null) {
            throw new IllegalArgumentException("An effect needs a material made from GLSL, but got " + material);
        }
        return new Effect(Kind.MATERIAL, reach, reach, 0, 0, Paint.of(material));
    }

    /** Returns how far it can move colour along x. */
    double reachX() {
        return spread() * sizeX + Math.abs(offsetX);
    }

    double reachY() {
        return spread() * sizeY + Math.abs(offsetY);
    }

    private double spread() {
        return kind == Kind.BLUR || kind == Kind.DROP_SHADOW ? EffectWriter.TAIL : 1;
    }

    boolean readsBackdrop() {
        MaterialCode code = paint.code;
        return code != null && code.readsBackdrop();
    }
}
