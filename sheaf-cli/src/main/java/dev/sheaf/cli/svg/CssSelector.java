package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.batik.css.engine.sac.ExtendedSelector;
import org.apache.batik.w3c.dom.ElementTraversal;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** A selector of CSS 3, which Batik does not know. It is a test of one element, after the selector of a relative. */
final class CssSelector implements ExtendedSelector {
    private static final String NAME = "(?:[\\w\\x{80}-\\x{10FFFF}-]|\\\\.)++";
    private static final Pattern PART =
            Pattern.compile("\\s*+(?<combinator>[>+~])\\s*+|(?<space>\\s++)|(?<sign>[.#]?+)(?<name>" + NAME + "|\\*)"
                    + "|\\[\\s*+(?<attribute>[\\w-]++)\\s*+(?:(?<operator>[~|^$*]?+)=\\s*+[\"']?+(?<value>[^\"'\\]]*+)[\"']?+\\s*+)?+]"
                    + "|:(?<pseudo>[a-z-]++)(?:\\((?<argument>(?:[^()]++|\\([^()]*+\\))*+)\\))?+");
    private static final Pattern SERIES = Pattern.compile("(?:([+-]?)(\\d{0,6})n)?([+-]?\\d{1,6})?");
    private static final int MAX_PARTS = 64;

    /** The id or class that an element must have, with its sign, or else nothing. */
    String key = "";

    private final Map<Element, int[]> places;
    private Predicate<Element> test = element -> true;
    private int specificity;

    private CssSelector(Map<Element, int[]> places) {
        this.places = places;
    }

    /**
     * Returns null for a selector that is invalid or can match nothing here, such as one for a hovering pointer.
     *
     * @param places remembers where elements are among their siblings
     */
    static @Nullable CssSelector parse(String text, Map<Element, int[]> places) {
        CssSelector selector = new CssSelector(places);
        Matcher part = PART.matcher(text);
        for (int count = 0, start = 0; start < text.length(); start = part.end()) {
            if (++count > MAX_PARTS || !part.region(start, text.length()).lookingAt() || !selector.add(part)) {
                return null;
            }
        }
        return text.isEmpty() ? null : selector;
    }

    private boolean add(Matcher part) {
        if (part.group("combinator") != null || part.group("space") != null) {
            String combinator = part.group().strip();
            test = related(
                    test,
                    combinator.isEmpty() || combinator.equals(">") ? CssSelector::parent : CssSelector::before,
                    combinator.isEmpty() || combinator.equals("~"));
            key = "";
            return true;
        }
        Predicate<Element> next = part.group("name") != null
                ? named(part.group("sign"), part.group("name").replace("\\", ""))
                : part.group("attribute") != null
                        ? attribute(part.group("attribute"), part.group("operator"), part.group("value"))
                        : pseudo(
                                part.group("pseudo"),
                                requireNonNullElse(part.group("argument"), "").strip());
        if (next != null) {
            test = next.and(test);
        }
        return next != null;
    }

    /** A search through all ancestors or earlier siblings is remembered, or several would take exponential time. */
    private static Predicate<Element> related(
            Predicate<Element> test, Function<Element, @Nullable Element> step, boolean repeats) {
        Map<Element, Boolean> known = new HashMap<>();
        return element -> {
            List<Element> passed = new ArrayList<>();
            Element at = step.apply(element);
            while (repeats && at != null && !known.containsKey(at) && !test.test(at)) {
                passed.add(at);
                at = step.apply(at);
            }
            boolean found = at != null && (repeats ? known.getOrDefault(at, true) : test.test(at));
            passed.forEach(each -> known.put(each, found));
            return found;
        };
    }

    private Predicate<Element> named(String sign, String name) {
        if (sign.isEmpty()) {
            specificity += name.equals("*") ? 0 : 1;
            return element -> name.equals("*") || name.equals(element.getLocalName());
        }
        key = sign + name;
        specificity += sign.equals("#") ? (1 << 16) - (1 << 8) : 0;
        return sign.equals("#") ? attribute("id", "", name) : attribute("class", "~", name);
    }

    private Predicate<Element> attribute(String name, @Nullable String operator, String value) {
        specificity += 1 << 8;
        Predicate<String> fits = switch (requireNonNullElse(operator, "any")) {
            case "" -> value::equals;
            case "~" -> text -> text.contains(value) && (" " + text + " ").contains(" " + value + " ");
            case "|" -> text -> (text + "-").startsWith(value + "-");
            case "^" -> text -> text.startsWith(value);
            case "$" -> text -> text.endsWith(value);
            case "*" -> text -> text.contains(value);
            default -> text -> true;
        };
        return element -> element.hasAttribute(name) && fits.test(element.getAttribute(name));
    }

    private @Nullable Predicate<Element> pseudo(String name, String argument) {
        if (name.equals("not")) {
            CssSelector inner = parse(argument, places);
            specificity += inner == null ? 0 : inner.specificity;
            return element -> inner == null || !inner.test.test(element);
        }
        specificity += 1 << 8;
        if (name.equals("root")) {
            return element -> parent(element) == null;
        }
        if (name.equals("empty")) {
            return element -> !element.hasChildNodes();
        }
        int kind = List.of("child", "of-type").indexOf(name.replaceFirst("^(nth-last|nth|first|last|only)-", ""));
        Matcher series = SERIES.matcher(
                name.startsWith("nth")
                        ? argument.replace("odd", "2n+1").replace("even", "2n").replace(" ", "")
                        : "1");
        if (kind < 0 || !series.matches()) {
            return null;
        }
        if (name.startsWith("only")) {
            return element -> place(element)[2 * kind] == 1 && place(element)[2 * kind + 1] == 1;
        }
        int stride = series.group(2) == null
                ? 0
                : Integer.parseInt(series.group(1) + (series.group(2).isEmpty() ? "1" : series.group(2)));
        int first = Integer.parseInt(requireNonNullElse(series.group(3), "0"));
        int which = 2 * kind + (name.contains("last") ? 1 : 0);
        return element -> {
            int distance = place(element)[which] - first;
            return stride == 0 ? distance == 0 : distance % stride == 0 && distance / stride >= 0;
        };
    }

    /** Returns an element's number among its siblings, from the first and from the last, and then among those of its type. */
    private int[] place(Element element) {
        Element parent = parent(element);
        if (parent != null && !places.containsKey(element)) {
            List<Element> siblings = Dom.children(parent);
            Map<String, Integer> counts = new HashMap<>();
            for (int i = 0; i < siblings.size(); i++) {
                places.put(siblings.get(i), new int[] {
                    i + 1, siblings.size() - i, counts.merge(siblings.get(i).getLocalName(), 1, Integer::sum), 0
                });
            }
            for (Element sibling : siblings) {
                int[] place = requireNonNull(places.get(sibling));
                place[3] = counts.getOrDefault(sibling.getLocalName(), 0) + 1 - place[2];
            }
        }
        return places.getOrDefault(element, new int[] {1, 1, 1, 1});
    }

    private static @Nullable Element parent(Element element) {
        return element.getParentNode() instanceof Element parent ? parent : null;
    }

    private static @Nullable Element before(Element element) {
        return ((ElementTraversal) element).getPreviousElementSibling();
    }

    @Override
    public boolean match(Element element, @Nullable String pseudoElement) {
        return test.test(element);
    }

    @Override
    public int getSpecificity() {
        return specificity;
    }

    @Override
    public short getSelectorType() {
        return SAC_CONDITIONAL_SELECTOR;
    }

    @Override
    @SuppressWarnings("rawtypes") // As Batik declares it. Only a document that changes needs it.
    public void fillAttributeSet(Set attributes) {}
}
