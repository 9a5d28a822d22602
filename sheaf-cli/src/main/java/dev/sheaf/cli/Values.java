package dev.sheaf.cli;

import dev.sheaf.Sampling;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. A refusal says what was expected, and picocli adds the option's name. */
final class Values {
    private Values() {}

    static <T> T named(String text, Map<String, T> names) {
        T value = names.get(text.strip().toLowerCase(Locale.ROOT));
        if (value == null) {
            throw expected("one of " + String.join(", ", names.keySet()), text);
        }
        return value;
    }

    static TypeConversionException expected(String what, String text) {
        return new TypeConversionException("expected " + what + ", but got '" + text + "'");
    }

    /** Returns a finite decimal number, or NaN, which fails every check of a range. */
    private static double number(String text) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static double[] numbers(String text) {
        return Arrays.stream(text.split(",", -1)).mapToDouble(Values::number).toArray();
    }

    static final class Scale implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (number(text) > 0) {
                return number(text);
            }
            throw expected("a number above 0", text);
        }
    }

    static final class Seconds implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (number(text) >= 0) {
                return number(text);
            }
            throw expected("a number of seconds, 0 or more", text);
        }
    }

    static final class Filter implements ITypeConverter<Sampling> {
        @Override
        public Sampling convert(String text) {
            return named(text, new TreeMap<>(Map.of("nearest", Sampling.NEAREST, "linear", Sampling.LINEAR)));
        }
    }

    static final class RegionText implements ITypeConverter<ViewOptions.Region> {
        @Override
        public ViewOptions.Region convert(String text) {
            double[] parts = numbers(text);
            if (parts.length == 4 && Double.isFinite(parts[0] + parts[1]) && parts[2] > 0 && parts[3] > 0) {
                return new ViewOptions.Region(parts[0], parts[1], parts[2], parts[3]);
            }
            throw expected("four numbers, X,Y,W,H, with W and H above 0", text);
        }
    }

    /** A list that has any number in it is meant as numbers, and anything else as a name. */
    static final class ViewpointText implements ITypeConverter<Viewpoint> {
        @Override
        public Viewpoint convert(String text) {
            double[] parts = numbers(text);
            if (parts.length == 1 || Arrays.stream(parts).allMatch(Double::isNaN)) {
                return new Viewpoint.Named(text);
            }
            if (parts.length != 6 || !Arrays.stream(parts).allMatch(part -> Float.isFinite((float) part))) {
                throw expected("six numbers, X,Y,Z,TX,TY,TZ, or the name of a camera", text);
            }
            if (Vector3d.distance(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]) < Float.MIN_NORMAL) {
                throw expected("an eye that is not at its target", text);
            }
            return new Viewpoint.Placed(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]);
        }
    }

    static final class SizeText implements ITypeConverter<ViewOptions.Size> {
        private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8})[xX]([1-9]\\d{0,8})");

        @Override
        public ViewOptions.Size convert(String text) {
            Matcher size = SIZE.matcher(text.strip());
            if (size.matches()) {
                return new ViewOptions.Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
            }
            throw expected("a size in pixels, such as 800x600", text);
        }
    }
}
