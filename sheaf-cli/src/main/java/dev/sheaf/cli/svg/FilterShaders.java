package dev.sheaf.cli.svg;

import static java.util.stream.Collectors.toCollection;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.gpu.device.Shader;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.w3c.dom.Element;

/** The filter primitives that Sheaf has no effect for, as materials. Their GLSL is in this package's resources. */
final class FilterShaders {
    /** The longest side of a convolution's kernel. */
    private static final int MAX_ORDER = 20;

    private static final int MAX_OCTAVES = 10;
    private static final int LATTICE = 256;

    private FilterShaders() {}

    static Picture arithmetic(Element primitive, Stage first, Stage second) {
        Material material = material("arithmetic")
                .set(
                        "k",
                        Dom.number(primitive, "k1", 0),
                        Dom.number(primitive, "k2", 0),
                        Dom.number(primitive, "k3", 0),
                        Dom.number(primitive, "k4", 0));
        return shade(material, 0, first, second);
    }

    static Picture displace(Element primitive, double scale, Stage moved, Stage map) {
        Material material = material("displace")
                .set("scale", scale)
                .set("channels", channel(primitive, "xChannelSelector"), channel(primitive, "yChannelSelector"));
        // There is nothing to fetch from further away than the regions reach.
        Rectangle2D both = Stage.union(moved.region(), map.region());
        double reach = Math.min(Math.abs(scale) / 2, Math.max(both.getWidth(), both.getHeight()));
        return painter -> painter.reaching(2 * reach, moved.region(), shade(material, reach, moved, map));
    }

    private static int channel(Element primitive, String name) {
        int index = List.of("R", "G", "B").indexOf(primitive.getAttribute(name));
        return index < 0 ? 3 : index;
    }

    static Picture transfer(Element primitive, Stage input) {
        int[] levels = new int[4 * 256];
        Arrays.setAll(levels, i -> grey(i % 256 / 255.0));
        for (Element function : Dom.children(primitive)) {
            int row = List.of("feFuncR", "feFuncG", "feFuncB", "feFuncA").indexOf(function.getLocalName());
            DoubleUnaryOperator curve = curve(function);
            for (int i = 0; row >= 0 && i < 256; i++) {
                levels[256 * row + i] = grey(curve.applyAsDouble(i / 255.0));
            }
        }
        return shade(material("transfer").setImage("levels", Image.ofArgb(256, 4, levels)), 0, input, Picture.NOTHING);
    }

    private static DoubleUnaryOperator curve(Element function) {
        double[] table = Dom.numbers(function, "tableValues");
        int last = table.length - 1;
        double slope = Dom.number(function, "slope", 1);
        double intercept = Dom.number(function, "intercept", 0);
        double amplitude = Dom.number(function, "amplitude", 1);
        double exponent = Dom.number(function, "exponent", 1);
        double offset = Dom.number(function, "offset", 0);
        return switch (function.getAttribute("type")) {
            case "linear" -> x -> slope * x + intercept;
            case "gamma" -> x -> amplitude * Math.pow(x, exponent) + offset;
            case "discrete" -> x -> last < 0 ? x : table[Math.min((int) (x * table.length), last)];
            case "table" ->
                x -> {
                    int below = (int) (x * last);
                    return last < 0
                            ? x
                            : table[below] + (x * last - below) * (table[Math.min(below + 1, last)] - table[below]);
                };
            default -> x -> x;
        };
    }

    static Picture convolve(Element primitive, Stage input) {
        double[] order = Dom.pair(primitive, "order", 3);
        double[] kernel = Dom.numbers(primitive, "kernelMatrix");
        int columns = (int) order[0];
        int rows = (int) order[1];
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MAX_ORDER || kernel.length != columns * rows) {
            return input;
        }
        double sum = Arrays.stream(kernel).sum();
        double given = Dom.number(primitive, "divisor", 0);
        double divisor = given != 0 ? given : Math.abs(sum) > 1e-6 ? sum : 1;
        float[] weights = new float[MAX_ORDER * MAX_ORDER];
        for (int i = 0; i < kernel.length; i++) {
            weights[i] = (float) (kernel[kernel.length - 1 - i] / divisor);
        }
        Material material = material("convolve")
                .set("weights", weights)
                .set("order", columns, rows)
                .set(
                        "target",
                        Dom.number(primitive, "targetX", Math.floor(columns / 2.0)),
                        Dom.number(primitive, "targetY", Math.floor(rows / 2.0)))
                .set("bias", Dom.number(primitive, "bias", 0))
                .set("keepsAlpha", primitive.getAttribute("preserveAlpha").equals("true") ? 1 : 0);
        return nearby(material, Math.max(columns, rows), input);
    }

    static Picture light(Element primitive, int color, boolean linear, AffineTransform units, Stage input) {
        List<String> kinds = List.of("feDistantLight", "fePointLight", "feSpotLight");
        Element light = Dom.children(primitive).stream()
                .filter(each -> kinds.contains(each.getLocalName()))
                .findFirst()
                .orElse(null);
        if (light == null) {
            return Picture.NOTHING;
        }
        boolean specular = Dom.is(primitive, "feSpecularLighting");
        Material material = material("light")
                .setColor("color", color)
                .set("isLinear", linear ? 1 : 0)
                .set("isSpecular", specular ? 1 : 0)
                .set("kind", kinds.indexOf(light.getLocalName()))
                .set("height", Dom.number(primitive, "surfaceScale", 1))
                .set("strength", Dom.number(primitive, specular ? "specularConstant" : "diffuseConstant", 1))
                .set("gloss", Dom.number(primitive, "specularExponent", 1))
                .set(
                        "angles",
                        Math.toRadians(Dom.number(light, "azimuth", 0)),
                        Math.toRadians(Dom.number(light, "elevation", 0)))
                .set("place", point(light, units, "x", "y", "z"))
                .set("aim", point(light, units, "pointsAtX", "pointsAtY", "pointsAtZ"))
                .set("focus", Dom.number(light, "specularExponent", 1))
                .set("cone", Math.cos(Math.toRadians(Dom.number(light, "limitingConeAngle", 90))));
        return nearby(material, 1, input);
    }

    private static float[] point(Element light, AffineTransform units, String x, String y, String z) {
        Point2D point = units.transform(new Point2D.Double(Dom.number(light, x, 0), Dom.number(light, y, 0)), null);
        double depth = Dom.number(light, z, 0) * Math.hypot(units.getScaleX(), units.getScaleY()) / Math.sqrt(2);
        return new float[] {(float) point.getX(), (float) point.getY(), (float) depth};
    }

    static Picture turbulence(Element primitive) {
        double[] frequency = Dom.pair(primitive, "baseFrequency", 0);
        Material material = material("turbulence")
                .set("frequency", frequency[0], frequency[1])
                .set("octaves", (int) Math.min(Dom.number(primitive, "numOctaves", 1), MAX_OCTAVES))
                .set("isFractal", primitive.getAttribute("type").equals("fractalNoise") ? 1 : 0)
                .setImage("lattice", lattice((long) Dom.number(primitive, "seed", 0)));
        Paint paint = Paint.of(material);
        return painter -> painter.canvas().fill(paint);
    }

    /** Returns a row of gradients for each channel, and one of shuffled indices, from the specification's generator. */
    private static Image lattice(long seed) {
        long modulus = Integer.MAX_VALUE;
        long first = seed <= 0 ? -(seed % (modulus - 1)) + 1 : Math.min(seed, modulus - 1);
        PrimitiveIterator.OfLong random = LongStream.iterate(first, last -> last * 16807 % modulus)
                .skip(1)
                .iterator();
        int[] texels = new int[5 * LATTICE];
        for (int i = 0; i < 4 * LATTICE; i++) {
            double x = random.nextLong() % (2 * LATTICE) - LATTICE;
            double y = random.nextLong() % (2 * LATTICE) - LATTICE;
            double length = 2 * Math.max(1, Math.hypot(x, y));
            texels[i] = (grey(0.5 + x / length) & 0xFFFF0000) | (grey(0.5 + y / length) & 0xFF00);
        }
        List<Integer> order = IntStream.range(0, LATTICE).boxed().collect(toCollection(ArrayList::new));
        for (int i = LATTICE - 1; i > 0; i--) {
            Collections.swap(order, i, (int) (random.nextLong() % LATTICE));
        }
        for (int i = 0; i < LATTICE; i++) {
            texels[4 * LATTICE + i] = grey(order.get(i) / 255.0);
        }
        return Image.ofArgb(LATTICE, 5, texels);
    }

    private static int grey(double level) {
        return Color.BLACK | 0x010101 * (int) Math.round(255 * Math.max(0, Math.min(level, 1)));
    }

    /** These kernels step by pixels, whatever the zoom. */
    private static Picture nearby(Material material, int pixels, Stage input) {
        return painter -> painter.draw(
                shade(material, 2 * pixels / Math.min(painter.scaleX(), painter.scaleY()), input, Picture.NOTHING));
    }

    /** Runs a material over the whole clip, with one picture as its source and another as its backdrop. */
    private static Picture shade(Material material, double reach, Picture source, Picture backdrop) {
        Layer shaded = Layer.of(Effect.material(material, reach)).withBlend(Blend.SRC);
        return Picture.of(List.of(backdrop, source.layered(shaded))).layered(Layer.DEFAULT);
    }

    static Material material(String name) {
        return Material.glsl(name, Shader.read(FilterShaders.class.getResourceAsStream(name + ".glsl")));
    }
}
