package dev.sheaf.cli.svg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.apache.batik.anim.dom.SVGOMDocument;
import org.apache.batik.util.SVGConstants;
import org.w3c.dom.Element;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML into Batik's document, within limits, and keeps only the elements and attributes that can be drawn. */
final class DocumentReader extends DefaultHandler2 {
    private static final int MAX_EXPANSIONS = 500_000;
    private static final int MAX_EXPANDED_CHARACTERS = 32_000_000;
    private static final int MAX_ENTITIES = 2_000;

    /** Scripts, animations, fonts and colour profiles are not among them, so Batik has nothing to run or to fetch. */
    private static final Set<String> DRAWN = Set.of("""
            a circle clipPath defs ellipse feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix
            feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
            feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight
            feTile feTurbulence filter g image line linearGradient marker mask path pattern polygon polyline radialGradient
            rect stop style svg switch symbol text textPath tref tspan use""".split("\\s"));

    private static final Set<String> WITH_TEXT = Set.of("a", "style", "text", "textPath", "tspan");
    private static final Pattern START = Pattern.compile("[\\s\\x00\\xEF\\xBB\\xBF\\xFE\\xFF]*+<");
    private static final Pattern SHEET_ADDRESS = Pattern.compile("href\\s*=\\s*(\"[^\"]*\"|'[^']*')");

    private final Source source;
    private final Footprint footprint;
    private final SVGOMDocument document = Dom.newDocument();
    private final Deque<Element> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder imports = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private int entities;
    private boolean begun;

    /** How many elements are open in one that is passed over, itself included. */
    private int skipped;

    private DocumentReader(Source source) {
        this.source = source;
        footprint = new Footprint(source.name());
    }

    static SVGOMDocument read(Source source, byte[] bytes) {
        DocumentReader reader = new DocumentReader(source);
        try {
            if (bytes.length / "<a/>".length() > Budget.MAX_ELEMENTS
                    && IntStream.range(0, bytes.length)
                                    .filter(at -> bytes[at] == '<')
                                    .count()
                            > Budget.MAX_ELEMENTS) {
                reader.count(bytes);
            }
            reader.parser().parse(new ByteArrayInputStream(bytes), reader);
        } catch (SAXParseException e) {
            throw new Refusal(source.place(e.getLineNumber()), reader.describe(String.valueOf(e.getMessage())));
        } catch (UnsupportedEncodingException e) {
            throw new Refusal(source.place(1), "the encoding " + e.getMessage() + " is not known");
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw new Refusal(reader.place(), "the XML is broken: " + e.getMessage());
        }
        return reader.document;
    }

    /** Batik's elements are so large that a small heap would be blamed before there were too many. */
    private void count(byte[] bytes) throws ParserConfigurationException, SAXException, IOException {
        Budget trial = new Budget();
        parser().parse(new ByteArrayInputStream(bytes), new DefaultHandler2() {
            @Override
            public void setDocumentLocator(Locator given) {
                locator = given;
            }

            @Override
            public void startElement(String namespace, String name, String qualified, Attributes attributes) {
                begun = true;
                if (!trial.read()) {
                    throw Budget.tooMany(place());
                }
            }
        });
    }

    /** Tells whether bytes begin as XML does, in any of its encodings. */
    static boolean isXml(byte[] bytes) {
        return START.matcher(new String(bytes, 0, Math.min(bytes.length, 256), ISO_8859_1))
                .lookingAt();
    }

    /** Every limit is set, because their defaults differ from one JDK to the next. */
    private SAXParser parser() throws ParserConfigurationException, SAXException {
        SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
        factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
        factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        SAXParser parser = factory.newSAXParser();
        parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
        parser.setProperty("jdk.xml.entityExpansionLimit", String.valueOf(MAX_EXPANSIONS));
        parser.setProperty("jdk.xml.totalEntitySizeLimit", String.valueOf(MAX_EXPANDED_CHARACTERS));
        parser.setProperty("jdk.xml.elementAttributeLimit", "1000");
        for (String covered : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "entityReplacementLimit")) {
            parser.setProperty("jdk.xml." + covered, "0");
        }
        return parser;
    }

    private String describe(String fault) {
        if (fault.startsWith("JAXP00010001") || fault.startsWith("JAXP00010004")) {
            return "its entities expand past the limit of %d times or %d characters"
                    .formatted(MAX_EXPANSIONS, MAX_EXPANDED_CHARACTERS);
        }
        return "the XML is broken: " + fault
                + (begun ? "" : " It must start with <, and be saved in the encoding that it declares.");
    }

    private String place() {
        return source.place(locator.getLineNumber());
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    /** The parser recurses through a chain of entities, and takes time by the square of its length. */
    @Override
    public void internalEntityDecl(String name, String value) {
        if (value.indexOf('&') >= 0 && ++entities > MAX_ENTITIES) {
            throw new Refusal(place(), "more entities refer to others than the limit of " + MAX_ENTITIES);
        }
    }

    @Override
    public void skippedEntity(String name) {
        source.leaveOut(place(), "&" + name + ";", "Sheaf opens no external entity or DTD");
    }

    @Override
    public void processingInstruction(String target, String data) {
        Matcher address = SHEET_ADDRESS.matcher(data);
        if (target.equals("xml-stylesheet") && data.contains("css") && address.find()) {
            imports.append("@import ").append(address.group(1)).append(';');
        }
    }

    @Override
    public void startElement(String namespace, String name, String qualified, Attributes attributes) {
        begun = true;
        if (!source.budget.read()) {
            throw Budget.tooMany(place());
        }
        if (open.size() + skipped >= Budget.MAX_DEPTH) {
            throw Budget.tooDeep(place());
        }
        boolean isSvg = namespace.isEmpty() || namespace.equals(SVGConstants.SVG_NAMESPACE_URI);
        if (open.isEmpty() && !name.equals("svg")) {
            throw new Refusal(place(), "it is not an SVG drawing: its first element is <" + qualified + ">");
        }
        if (open.isEmpty() && !isSvg) {
            throw new Refusal(
                    place(),
                    "the namespace of <svg> is " + namespace + ", and must be " + SVGConstants.SVG_NAMESPACE_URI);
        }
        if (skipped > 0 || !isSvg || !DRAWN.contains(name)) {
            if (skipped++ == 0 && isSvg) {
                source.omissions.element(locator.getLineNumber(), name, open.getFirst());
            }
            return;
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            source.omissions.property(locator.getLineNumber(), attributes.getQName(i), attributes.getValue(i));
        }
        flushText();
        footprint.addElement(attributes);
        Element element = open.isEmpty() ? document.getDocumentElement() : Dom.append(open.getFirst(), name);
        source.setLine(element, locator.getLineNumber());
        ValidAttributes.copy(attributes, element);
        if (open.isEmpty() && !imports.isEmpty()) {
            Dom.append(element, "style").setTextContent(imports.toString());
        }
        open.push(element);
    }

    @Override
    public void endElement(String namespace, String name, String qualified) {
        if (skipped > 0) {
            skipped--;
        } else {
            flushText();
            open.pop();
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        if (skipped == 0 && WITH_TEXT.contains(open.getFirst().getLocalName())) {
            text.append(characters, start, length);
        }
    }

    private void flushText() {
        if (!text.isEmpty()) {
            if (!Dom.is(open.getFirst(), "style")) {
                footprint.addText(text);
            }
            open.getFirst().appendChild(document.createTextNode(text.toString()));
            text.setLength(0);
        }
    }
}
