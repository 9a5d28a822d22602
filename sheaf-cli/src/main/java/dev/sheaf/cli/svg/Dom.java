package dev.sheaf.cli.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.batik.anim.dom.SVGDOMImplementation;
import org.apache.batik.anim.dom.SVGOMDocument;
import org.apache.batik.anim.dom.SVGOMFEFloodElement;
import org.apache.batik.dom.AbstractDocument;
import org.apache.batik.dom.util.XLinkSupport;
import org.apache.batik.util.SVGConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Small conveniences over Batik's document. */
final class Dom {
    /** Batik wants a base for addresses. Nothing is ever fetched from it. */
    static final String BASE = "file:/drawing.svg";

    private Dom() {}

    static SVGOMDocument newDocument() {
        SVGOMDocument document = (SVGOMDocument)
                SVGDOMImplementation.getDOMImplementation().createDocument(SVGConstants.SVG_NAMESPACE_URI, "svg", null);
        document.setDocumentURI(BASE);
        return document;
    }

    static Element append(Element parent, String name) {
        Document document = parent.getOwnerDocument();
        // Batik has no class for this one, which only has to hold attributes and styles.
        Element child = name.equals("feDropShadow")
                ? new DropShadow((AbstractDocument) document)
                : document.createElementNS(SVGConstants.SVG_NAMESPACE_URI, name);
        parent.appendChild(child);
        return child;
    }

    static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }

    static boolean is(@Nullable Element element, String... names) {
        return element != null && Arrays.asList(names).contains(element.getLocalName());
    }

    static String href(Element element) {
        return XLinkSupport.getXLinkHref(element);
    }

    /** Returns the numbers in an attribute, or the defaults if it is missing or holds anything else. */
    static double[] numbers(Element element, String name, double... defaults) {
        try {
            double[] numbers = Arrays.stream(element.getAttribute(name).strip().split("[\\s,]+"))
                    .mapToDouble(Float::parseFloat)
                    .toArray();
            return numbers.length > 0 && Arrays.stream(numbers).allMatch(Double::isFinite) ? numbers : defaults;
        } catch (NumberFormatException invalid) {
            return defaults;
        }
    }

    static double number(Element element, String name, double otherwise) {
        return numbers(element, name, otherwise)[0];
    }

    /** Returns an attribute's x and y, where one number stands for both. */
    static double[] pair(Element element, String name, double otherwise) {
        double[] numbers = numbers(element, name, otherwise);
        return new double[] {numbers[0], numbers[Math.min(1, numbers.length - 1)]};
    }

    private static final class DropShadow extends SVGOMFEFloodElement {
        DropShadow(AbstractDocument document) {
            super(null, document);
        }

        @Override
        public String getLocalName() {
            return "feDropShadow";
        }
    }
}
