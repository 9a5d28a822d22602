package dev.sheaf.cli.svg;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers with units, and the functions of CSS that take them. */
final class Quantity {
    private static final Pattern FORM = Pattern.compile("(" + ValidAttributes.NUMBER + ")([a-z]*+|%)");
    private static final Pattern CALL = Pattern.compile("(?<![\\w-])([\\w-]++)\\(((?:[^()]++|\\([^()]*+\\))*+)\\)");
    private static final Map<String, Double> UNITS = Map.ofEntries(
            entry("", 1.0),
            entry("%", 0.01),
            entry("px", 1.0),
            entry("pt", 96 / 72.0),
            entry("pc", 16.0),
            entry("in", 96.0),
            entry("cm", 96 / 2.54),
            entry("mm", 96 / 25.4),
            entry("em", (double) Fonts.DEFAULT_SIZE),
            entry("ex", Fonts.DEFAULT_SIZE / 2.0),
            entry("deg", 1.0),
            entry("grad", 0.9),
            entry("rad", 180 / Math.PI),
            entry("turn", 360.0));

    private Quantity() {}

    /** A function such as {@code blur(2px)}. */
    record Call(String name, String arguments) {
        /** Returns the argument as an address, without its quotes. */
        String address() {
            return arguments.replaceAll("^[\"']|[\"']$", "");
        }

        List<String> words() {
            return Pattern.compile("[^\\s,(]++(?:\\([^)]*+\\))?+")
                    .matcher(arguments)
                    .results()
                    .map(MatchResult::group)
                    .toList();
        }
    }

    /** Returns a length in pixels, an angle in degrees, or a percentage as a share. */
    static double of(String text, double otherwise) {
        Matcher form = FORM.matcher(text);
        double value = form.matches()
                ? Float.parseFloat(form.group(1)) * UNITS.getOrDefault(form.group(2), Double.NaN)
                : Double.NaN;
        return Double.isFinite(value) ? value : otherwise;
    }

    static List<Call> calls(String text) {
        return text.isEmpty()
                ? List.of()
                : CALL.matcher(text)
                        .results()
                        .map(call -> new Call(call.group(1), call.group(2).strip()))
                        .toList();
    }

    /** Writes the {@code transform} of CSS as the attribute has it. */
    static String asAttribute(String transform) {
        StringBuilder attribute = new StringBuilder();
        for (Call call : calls(transform)) {
            String numbers = call.words().stream()
                    .map(word -> String.valueOf(word.endsWith("%") ? Double.NaN : of(word, Double.NaN)))
                    .collect(joining(" "));
            attribute.append(
                    switch (call.name()) {
                        case "translateX" -> "translate(%s 0)".formatted(numbers);
                        case "translateY" -> "translate(0 %s)".formatted(numbers);
                        case "scaleX" -> "scale(%s 1)".formatted(numbers);
                        case "scaleY" -> "scale(1 %s)".formatted(numbers);
                        case "skew" -> "matrix(1 %s %s 1 0 0)".formatted(slope(call, 1), slope(call, 0));
                        default -> "%s(%s)".formatted(call.name(), numbers);
                    });
        }
        return attribute.toString();
    }

    /** Returns the tangent of one of a call's angles, which is 0 if it is left out. */
    private static double slope(Call call, int index) {
        List<String> angles = call.words();
        return index < angles.size() ? Math.tan(Math.toRadians(of(angles.get(index), Double.NaN))) : 0;
    }
}
