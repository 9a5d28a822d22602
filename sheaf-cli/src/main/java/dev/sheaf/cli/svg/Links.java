package dev.sheaf.cli.svg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.batik.util.SVGConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * The references within a document. Once it is made, every {@code href} but an image's leads to an element of the right
 * kind, none leads in a circle, and the copies that {@code use} will make are within the limits.
 */
final class Links {
    private static final Extent OPEN = new Extent(0, 0);
    private static final String[] GRADIENTS = {"linearGradient", "radialGradient"};

    private final Source source;
    private final Map<String, Element> byId = new HashMap<>();
    private final Map<Element, Extent> extents = new HashMap<>();

    /** The elements in a tree and its height, with references followed. */
    private record Extent(int count, int height) {}

    Links(Source source, Element root) {
        this.source = source;
        List<Element> referring = new ArrayList<>();
        index(root, referring);
        referring.forEach(this::check);
        measure(root, 1);
    }

    /** Returns the element that an address such as {@code #id} names. */
    @Nullable
    Element find(String address) {
        int start = address.startsWith(Dom.BASE) ? Dom.BASE.length() : 0;
        return address.startsWith("#", start) ? byId.get(Source.unescape(address.substring(start + 1))) : null;
    }

    /** Returns the element that an address names, if it is of one of these kinds. */
    @Nullable
    Element find(String address, String... kinds) {
        Element found = find(address);
        return Dom.is(found, kinds) ? found : null;
    }

    /** Returns the element itself if it has children, or else the first that has some along its references. */
    Element withContent(Element element) {
        Element next = element.hasChildNodes() ? null : find(Dom.href(element));
        return next == null ? element : withContent(next);
    }

    private void index(Element element, List<Element> referring) {
        if (element.hasAttribute("id")) {
            byId.putIfAbsent(element.getAttribute("id"), element);
        }
        if (!Dom.href(element).isEmpty() && !isImage(element)) {
            referring.add(element);
        }
        Dom.children(element).forEach(child -> index(child, referring));
    }

    private boolean isImage(Element element) {
        return Dom.is(element, "image")
                || (Dom.is(element, "feImage") && !Dom.href(element).startsWith("#"));
    }

    private void check(Element element) {
        String address = Dom.href(element);
        Element target = switch (element.getLocalName()) {
            case "use", "feImage", "tref" -> find(address);
            case "textPath" -> find(address, "path");
            case "linearGradient", "radialGradient" -> find(address, GRADIENTS);
            case "pattern", "filter" -> find(address, element.getLocalName());
            default -> null;
        };
        if (target == null) {
            if (!address.startsWith("#") && !Dom.is(element, "a")) {
                source.leaveOut(source.place(element), address, "only images and style sheets can be in other files");
            }
            element.removeAttributeNS(SVGConstants.XLINK_NAMESPACE_URI, "href");
            if (Dom.is(element, "tref", "textPath")) {
                element.getParentNode().removeChild(element);
            }
        }
    }

    private Extent measure(Element element, int depth) {
        Extent known = extents.putIfAbsent(element, OPEN);
        if (OPEN.equals(known)) {
            throw new Refusal(
                    source.place(element),
                    "<%s id=\"%s\"> refers to itself, or holds what does"
                            .formatted(element.getLocalName(), element.getAttribute("id")));
        }
        if (depth + (known == null ? 0 : known.height - 1) > Budget.MAX_DEPTH) {
            throw Budget.tooDeep(source.place(element));
        }
        if (known != null) {
            return known;
        }
        int count = 1;
        int height = 0;
        List<Element> parts = Dom.children(element);
        Element target = Dom.is(element, "image", "feImage", "tref") ? null : find(Dom.href(element));
        if (target != null) {
            parts.add(target);
        }
        for (Element part : parts) {
            Extent extent = measure(part, depth + 1);
            // Only a use copies what it refers to.
            count += part.equals(target) && !Dom.is(element, "use") ? 0 : extent.count;
            height = Math.max(height, extent.height);
            if (count > Budget.MAX_ELEMENTS) {
                throw Budget.tooMany(source.place(element));
            }
        }
        Extent extent = new Extent(count, height + 1);
        extents.put(element, extent);
        return extent;
    }
}
