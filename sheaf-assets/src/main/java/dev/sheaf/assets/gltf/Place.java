package dev.sheaf.assets.gltf;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Texts;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A path into a file's JSON, such as {@code meshes[2].primitives[0].indices}, with the checks of the value that is
 * there. A line number would be of no use, since exporters write one line.
 *
 * @param step a key or an index
 */
record Place(Asset file, @Nullable Place parent, Object step) {
    static Place root(Asset file) {
        return new Place(file, null, "");
    }

    Place at(String key) {
        return new Place(file, this, key);
    }

    /** Steps to a key that comes from the file, and so may be anything. */
    Place key(String key) {
        return at(key.matches("\\w{1,60}") ? key : Texts.quote(key));
    }

    Place at(int index) {
        return new Place(file, this, index);
    }

    <T> T required(@Nullable T value) throws AssetException {
        if (value == null) {
            throw error("it is missing");
        }
        return value;
    }

    int atLeast(@Nullable Integer value, int least) throws AssetException {
        if (required(value) < least) {
            throw invalid(value, least + " or more");
        }
        return required(value);
    }

    /** Returns a number that is not negative, or 0 if it is absent. */
    int offset(@Nullable Integer value) throws AssetException {
        return value == null ? 0 : atLeast(value, 0);
    }

    double number(@Nullable Number value, double absent) throws AssetException {
        return value == null ? absent : finite(value.doubleValue());
    }

    double positive(@Nullable Number value) throws AssetException {
        double number = finite(required(value).doubleValue());
        if (number <= 0) {
            throw invalid(value, "above 0");
        }
        return number;
    }

    /** Returns as many numbers as there are defaults. */
    double[] numbers(double @Nullable [] values, double... absent) throws AssetException {
        if (values == null) {
            return absent;
        }
        if (values.length != absent.length) {
            throw error("it has " + values.length + " numbers, but must have " + absent.length);
        }
        for (double value : values) {
            finite(value);
        }
        return values;
    }

    double[] numbers(float @Nullable [] values, double... absent) throws AssetException {
        return values == null
                ? absent
                : numbers(
                        IntStream.range(0, values.length)
                                .mapToDouble(i -> values[i])
                                .toArray(),
                        absent);
    }

    /** Returns the parts of a colour. Exporters overshoot the range by rounding, so they are clamped and not refused. */
    static double[] clamped(double[] parts, double greatest) {
        return Arrays.stream(parts)
                .map(part -> Math.max(0, Math.min(greatest, part)))
                .toArray();
    }

    /** Returns what a word or a code stands for. */
    <K, T> T choice(@Nullable K value, Map<K, T> meanings) throws AssetException {
        T meaning = meanings.get(required(value));
        if (meaning == null) {
            throw invalid(
                    value,
                    new TreeSet<>(meanings.keySet())
                            .stream().map(String::valueOf).collect(Collectors.joining(", ", "one of ", "")));
        }
        return meaning;
    }

    AssetException invalid(@Nullable Object value, String expected) {
        return error(
                "it is " + (value instanceof String text ? Texts.quote(text) : value) + ", but must be " + expected);
    }

    AssetException error(String problem) {
        return error(problem, null);
    }

    AssetException error(String problem, @Nullable Throwable cause) {
        return new AssetException(parent == null ? file.toString() : file + ": " + this, problem, cause);
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "";
        }
        return step instanceof Integer ? parent + "[" + step + "]" : parent + (parent.parent == null ? "" : ".") + step;
    }

    private double finite(double value) throws AssetException {
        if (!Float.isFinite((float) value)) {
            throw invalid(value, "a number that a float can hold");
        }
        return value;
    }
}
