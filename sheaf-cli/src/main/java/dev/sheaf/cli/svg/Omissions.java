package dev.sheaf.cli.svg;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.w3c.dom.Element;

/** Warns of valid SVG that would change the picture and that Sheaf does not draw, once for each kind. */
final class Omissions {
    private static final Map<String, String> ELEMENTS = Map.of(
            "flowRoot", "Sheaf draws no flowed text; convert it to text or to paths",
            "foreignObject", "Sheaf draws no HTML; export the labels as SVG text",
            "meshgradient", "Sheaf draws no mesh gradient",
            "meshGradient", "Sheaf draws no mesh gradient");
    private static final List<String> FUNCTIONS = List.of("var(", "calc(");
    private static final Pattern ZEROS = Pattern.compile("0(px)?\\s+0(px)?");

    private final Source source;
    private final Set<String> told = new HashSet<>();

    Omissions(Source source) {
        this.source = source;
    }

    /** Takes an element that is passed over. In a switch, another is there to stand in for it. */
    void element(int line, String name, Element parent) {
        String cause = ELEMENTS.get(name);
        if (cause != null && !Dom.is(parent, "switch")) {
            tell(line, "<" + name + ">", cause);
        }
    }

    /** Takes an attribute or a declaration, on line 0 if its place is not known. */
    void property(int line, String name, String value) {
        if (name.equals("transform-origin") && !ZEROS.matcher(value).matches()) {
            tell(line, name, "Sheaf transforms about the origin");
        }
        if (name.equals("d") || name.equals("points")) {
            // These are most of a file, and hold only numbers.
            return;
        }
        for (String function : FUNCTIONS) {
            if (value.contains(function)) {
                tell(line, function + ")", "Sheaf ignores a value that has it");
            }
        }
    }

    private void tell(int line, String what, String cause) {
        if (told.add(what)) {
            source.leaveOut(source.place(line), what, cause);
        }
    }
}
