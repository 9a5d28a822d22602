package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * The look of a surface. Materials are immutable values, and equal ones are as good as the same one. To change the colour of
 * a single node or instance, give it a tint.
 *
 * <p>A surface's colour is the product of the material's, its texture's, the vertices' and the tint. It is multiplied by the
 * light, unless the material is unlit, and what the material emits is added. All of that is done in linear light.
 */
public final class Material3D {
    /** White, lit, opaque, and seen only from the front. */
    public static final Material3D DEFAULT = new Material3D(
            new Coat(1, 1, 1, null), new Coat(0, 0, 0, null), new Alpha(1, AlphaMode.OPAQUE, 0.5), true, false, 1);

    /** The widest line. */
    public static final int MAX_LINE_WIDTH = 256;

    /** A colour, and the texture that multiplies it. */
    private record Coat(
            double red, double green, double blue, @Nullable Texture3D texture) {
        Coat withColor(String what, double r, double g, double b) {
            return new Coat(
                    Arguments.notNegative(what, r),
                    Arguments.notNegative(what, g),
                    Arguments.notNegative(what, b),
                    texture);
        }
    }

    private record Alpha(double value, AlphaMode mode, double cutoff) {}

    private final Coat base;
    private final Coat emission;
    private final Alpha alpha;
    private final boolean lit;
    private final boolean doubleSided;
    private final double lineWidth;
    private final int hash;

    private Material3D(Coat base, Coat emission, Alpha alpha, boolean lit, boolean doubleSided, double lineWidth) {
        this.base = base;
        this.emission = emission;
        this.alpha = alpha;
        this.lit = lit;
        this.doubleSided = doubleSided;
        this.lineWidth = lineWidth;
        this.hash = Objects.hash(base, emission, alpha, lit, doubleSided, lineWidth);
    }

    /** Returns a lit material of a {@linkplain Color colour}, which is blended if that is not opaque. */
    public static Material3D of(int color) {
        return DEFAULT.withColor(color).withAlphaMode(Color.alpha(color) == 255 ? AlphaMode.OPAQUE : AlphaMode.BLEND);
    }

    /** Returns a lit, opaque material with {@linkplain Texture3D#of a texture}. */
    public static Material3D of(Image image) {
        return DEFAULT.withTexture(Texture3D.of(image));
    }

    /** Returns this with a {@linkplain Color colour}, and its alpha. */
    public Material3D withColor(int color) {
        Vector3d light = Srgb.toLinear(color, new Vector3d());
        return withLinearColor(light.x, light.y, light.z, Color.alpha(color) / 255.0);
    }

    /** Returns this with a colour in linear light, and an alpha from 0 to 1. */
    public Material3D withLinearColor(double red, double green, double blue, double opacity) {
        return with(
                base.withColor("A material's colour", red, green, blue),
                emission,
                new Alpha(Arguments.within("A material's alpha", opacity, 0, 1), alpha.mode, alpha.cutoff));
    }

    public Material3D withTexture(@Nullable Texture3D texture) {
        return with(new Coat(base.red, base.green, base.blue, texture), emission, alpha);
    }

    /** Returns this giving off a {@linkplain Color colour}, which lights nothing else. */
    public Material3D withEmissive(int color) {
        Vector3d light = Srgb.toLinear(color, new Vector3d());
        return withLinearEmissive(light.x, light.y, light.z);
    }

    /** Returns this giving off linear light. A half-float target keeps what is above 1. */
    public Material3D withLinearEmissive(double red, double green, double blue) {
        return with(base, emission.withColor("A material's emission", red, green, blue), alpha);
    }

    /** Returns this with a texture that multiplies what it gives off, which is nothing until {@link #withEmissive} sets it. */
    public Material3D withEmissiveTexture(@Nullable Texture3D texture) {
        return with(base, new Coat(emission.red, emission.green, emission.blue, texture), alpha);
    }

    public Material3D withAlphaMode(AlphaMode mode) {
        return with(base, emission, new Alpha(alpha.value, requireNonNull(mode), alpha.cutoff));
    }

    /** Returns this with the least alpha that {@link AlphaMode#MASK} keeps. It is 0.5 to begin with. */
    public Material3D withAlphaCutoff(double cutoff) {
        return with(base, emission, new Alpha(alpha.value, alpha.mode, Arguments.notNegative("A cutoff", cutoff)));
    }

    /** Returns this lit, or showing its colour as it is, with no shading and no shadow on it. */
    public Material3D withLighting(boolean lit) {
        return new Material3D(base, emission, alpha, lit, doubleSided, lineWidth);
    }

    /** Returns this seen from both sides, or only from the front. The back is lit as facing the other way. */
    public Material3D withDoubleSided(boolean doubleSided) {
        return new Material3D(base, emission, alpha, lit, doubleSided, lineWidth);
    }

    /** Returns this with a width for lines and points, in the canvas's units. It is 1 to begin with. */
    public Material3D withLineWidth(double width) {
        return new Material3D(
                base, emission, alpha, lit, doubleSided, Arguments.within("A line's width", width, 0, MAX_LINE_WIDTH));
    }

    /** Returns the red, green and blue in linear light, and the alpha. */
    public Vector4d linearColor() {
        return new Vector4d(base.red, base.green, base.blue, alpha.value);
    }

    public Optional<Texture3D> texture() {
        return Optional.ofNullable(base.texture);
    }

    public Vector3d linearEmissive() {
        return new Vector3d(emission.red, emission.green, emission.blue);
    }

    public Optional<Texture3D> emissiveTexture() {
        return Optional.ofNullable(emission.texture);
    }

    public AlphaMode alphaMode() {
        return alpha.mode;
    }

    public double alphaCutoff() {
        return alpha.cutoff;
    }

    public boolean isLit() {
        return lit;
    }

    public boolean isDoubleSided() {
        return doubleSided;
    }

    public double lineWidth() {
        return lineWidth;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Material3D that
                        && base.equals(that.base)
                        && emission.equals(that.emission)
                        && alpha.equals(that.alpha)
                        && lit == that.lit
                        && doubleSided == that.doubleSided
                        && Double.compare(lineWidth, that.lineWidth) == 0);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Material3D[base=%s, emission=%s, %s, lit=%s, doubleSided=%s, lineWidth=%s]"
                .formatted(base, emission, alpha, lit, doubleSided, lineWidth);
    }

    private Material3D with(Coat newBase, Coat newEmission, Alpha newAlpha) {
        return new Material3D(newBase, newEmission, newAlpha, lit, doubleSided, lineWidth);
    }
}
