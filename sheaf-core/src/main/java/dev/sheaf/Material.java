package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.material.Uniform;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A brush that can change: a tint and an opacity over a gradient, a pattern or your own GLSL, and that code's uniforms.
 * A draw takes the values that the material has when it is recorded. Setting them allocates nothing.
 *
 * <pre>{@code
 * Material waves = Material.glsl("waves", """
 *         uniform float time;
 *         vec4 shade(vec2 p) { return vec4(0.5 + 0.5 * sin(p.x / 9.0 + time), 0.2, 0.6, 1.0); }
 *         """);
 * Paint paint = Paint.of(waves);
 * waves.set("time", seconds);
 * canvas.fillCircle(100, 100, 80, paint);
 * }</pre>
 *
 * <p>Any number of threads may draw with a material, as long as none is changing it.
 */
public final class Material implements Brush {
    /** A {@code sampler2D} and what it shows. */
    static final class ImageInput {
        final Uniform uniform;

        @Nullable
        ImagePattern pattern;

        Sampling sampling = Sampling.LINEAR;

        ImageInput(Uniform uniform) {
            this.uniform = uniform;
        }
    }

    final @Nullable MaterialCode code;

    /** The gradient or pattern, if there is no code. */
    final @Nullable Brush base;

    /** The payload, without the rows of its images. */
    final int[] words;

    final List<ImageInput> images;

    private int tint = Color.WHITE;
    private double opacity = 1;
    private long version;

    private Material(@Nullable MaterialCode code, @Nullable Brush base) {
        this.code = code;
        this.base = base;
        this.words = new int[code == null ? 0 : code.rows() * DataTable.WORDS];
        this.images = code == null
                ? List.of()
                : code.uniforms().stream()
                        .filter(Uniform::isImage)
                        .map(ImageInput::new)
                        .toList();
    }

    /** Returns a material that is only a tint, at first this {@linkplain Color colour}. */
    public static Material of(int color) {
        return new Material(null, null).setTint(color);
    }

    public static Material of(Gradient gradient) {
        return new Material(null, requireNonNull(gradient));
    }

    public static Material of(ImagePattern pattern) {
        return new Material(null, requireNonNull(pattern));
    }

    /**
     * Returns a material that runs GLSL ES 3.10, on every backend. The code has no version line, and defines
     * {@code vec4 shade(vec2 position)}, which returns a premultiplied colour. It may declare uniforms, which start at
     * zero, and read a {@code sampler2D} with {@code texture}, {@code texelFetch} and {@code textureSize}. All
     * precision is high, and names that start with {@code sheaf_} are taken. Desktop drivers accept more than GLSL ES
     * allows, such as an {@code int} in place of a {@code float}, so try a material on OpenGL ES if it has to run there.
     *
     * <p>Three functions take a position as {@code shade} does, and give a transparent colour where they have nothing:
     * {@code source} is the image being drawn, or the result of a layer's effects so far; {@code content} is a layer
     * before its effects; and {@code backdrop} is what lies beneath the layer.
     *
     * <p>The code is compiled when it is first rendered, and an error then names its line.
     *
     * @param name what error messages call the material
     */
    public static Material glsl(String name, String code) {
        return new Material(new MaterialCode(name, code), null);
    }

    public int tint() {
        return tint;
    }

    public double opacity() {
        return opacity;
    }

    /** Returns a number that grows with each change. */
    public long version() {
        return version;
    }

    /** Sets a {@linkplain Color colour} that multiplies the material's. */
    public Material setTint(int color) {
        tint = color;
        return changed();
    }

    /** Sets an opacity from 0 to 1. */
    public Material setOpacity(double opacity) {
        this.opacity = Color.checkOpacity(opacity);
        return changed();
    }

    public Material set(String uniform, double x) {
        return setVector(uniform, 1, x, 0, 0, 0);
    }

    public Material set(String uniform, double x, double y) {
        return setVector(uniform, 2, x, y, 0, 0);
    }

    public Material set(String uniform, double x, double y, double z) {
        return setVector(uniform, 3, x, y, z, 0);
    }

    public Material set(String uniform, double x, double y, double z, double w) {
        return setVector(uniform, 4, x, y, z, w);
    }

    /** Sets all the numbers of an array or a matrix, column by column. */
    public Material set(String uniform, float[] values) {
        Uniform found = numbers(uniform, values.length);
        for (float value : values) {
            found.check(value);
        }
        int components = found.components();
        for (int i = 0; i < values.length; i++) {
            words[(found.row() + i / components) * DataTable.WORDS + i % components] = Words.bits(values[i]);
        }
        return changed();
    }

    /** Sets a {@code vec4} to a {@linkplain Color colour}, premultiplied. */
    public Material setColor(String uniform, int color) {
        double alpha = Color.alpha(color) / 255.0;
        double scale = alpha / 255;
        return set(uniform, Color.red(color) * scale, Color.green(color) * scale, Color.blue(color) * scale, alpha);
    }

    /** Gives a {@code sampler2D} an image, clamped and linearly sampled. Until it has one, it is transparent. */
    public Material setImage(String uniform, Image image) {
        return setImage(uniform, image.region().clamped(), Sampling.LINEAR);
    }

    /** Gives a {@code sampler2D} a pattern, across whose region texture coordinates run from 0 to 1. */
    public Material setImage(String uniform, ImagePattern pattern, Sampling sampling) {
        ImageInput input = input(uniform);
        input.pattern = requireNonNull(pattern);
        input.sampling = requireNonNull(sampling);
        return changed();
    }

    /** Returns the gradient or the pattern that a brush is or tints, if any. */
    static @Nullable Brush baseOf(@Nullable Brush brush) {
        return brush instanceof Material material ? material.base : brush;
    }

    /** Returns a colour as a brush tints it, which only a material does. */
    static int tinted(@Nullable Brush brush, int color) {
        return brush instanceof Material material ? material.tinted(color) : color;
    }

    /** Returns a colour multiplied by the tint and the opacity. */
    int tinted(int color) {
        return Color.withOpacity(Color.multiply(color, tint), opacity);
    }

    @Override
    public String toString() {
        return "Material[%s, tint=#%08X, opacity=%s]".formatted(code == null ? base : code.name(), tint, opacity);
    }

    private Material setVector(String uniform, int count, double x, double y, double z, double w) {
        Uniform found = numbers(uniform, count);
        if (found.rows() != 1) {
            throw wrongType(found, "a vector");
        }
        found.check(x);
        found.check(y);
        found.check(z);
        found.check(w);
        int at = found.row() * DataTable.WORDS;
        words[at] = Words.bits(x);
        words[at + 1] = Words.bits(y);
        words[at + 2] = Words.bits(z);
        words[at + 3] = Words.bits(w);
        return changed();
    }

    private Uniform numbers(String uniform, int count) {
        Uniform found = find(uniform);
        if (found.isImage() || found.rows() * found.components() != count) {
            throw wrongType(found, count + (count == 1 ? " number" : " numbers"));
        }
        return found;
    }

    private ImageInput input(String uniform) {
        Uniform found = find(uniform);
        for (int i = 0; i < images.size(); i++) {
            if (images.get(i).uniform.row() == found.row()) {
                return images.get(i);
            }
        }
        throw wrongType(found, "an image");
    }

    private Uniform find(String uniform) {
        if (code == null) {
            throw new IllegalArgumentException(
                    "Only a material made from GLSL has uniforms, so there is no " + uniform);
        }
        return code.uniform(uniform);
    }

    private static IllegalArgumentException wrongType(Uniform uniform, String given) {
        return new IllegalArgumentException(
                "The uniform %s has the type %s, but got %s".formatted(uniform.name(), uniform.fullType(), given));
    }

    private Material changed() {
        version++;
        return this;
    }
}
