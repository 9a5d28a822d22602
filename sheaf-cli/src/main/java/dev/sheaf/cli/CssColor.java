package dev.sheaf.cli;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads a colour as CSS writes it, with the alpha last, into ARGB. The # is optional, as shells take it for a comment. */
final class CssColor implements CommandLine.ITypeConverter<Integer> {
    private static final Pattern HEX = Pattern.compile("#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})");

    private static final Map<String, String> NAMES = Map.ofEntries(
            entry("transparent", "0000"),
            entry("black", "000"),
            entry("silver", "c0c0c0"),
            entry("gray", "808080"),
            entry("grey", "808080"),
            entry("white", "fff"),
            entry("maroon", "800000"),
            entry("red", "f00"),
            entry("purple", "800080"),
            entry("fuchsia", "f0f"),
            entry("magenta", "f0f"),
            entry("green", "008000"),
            entry("lime", "0f0"),
            entry("olive", "808000"),
            entry("yellow", "ff0"),
            entry("navy", "000080"),
            entry("blue", "00f"),
            entry("teal", "008080"),
            entry("aqua", "0ff"),
            entry("cyan", "0ff"));

    @Override
    public Integer convert(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        Matcher hex = HEX.matcher(NAMES.getOrDefault(name, name));
        if (!hex.matches()) {
            throw Values.expected("#RGB, #RRGGBB, #RRGGBBAA or a basic CSS name such as white", text);
        }
        String digits = hex.group(1).length() <= 4 ? hex.group(1).replaceAll("\\p{XDigit}", "$0$0") : hex.group(1);
        return Integer.rotateRight(Integer.parseUnsignedInt(digits.length() == 6 ? digits + "ff" : digits, 16), 8);
    }
}
