package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML. Some formats name a DTD on the web, so a doctype is allowed but never fetched. */
final class XmlSyntax extends DefaultHandler2 {
    private final TreeBuilder tree;
    private final Documents.Folding folding;
    private final StringBuilder text = new StringBuilder();
    private Locator locator = new LocatorImpl();
    private boolean leaf;
    private boolean begun;

    private XmlSyntax(Asset file, Documents.Folding folding) {
        this.folding = folding;
        tree = new TreeBuilder(file);
    }

    static Element parse(Asset file, InputStream in, Documents.Folding folding) throws IOException {
        XmlSyntax handler = new XmlSyntax(file, folding);
        try {
            newParser(handler).parse(in, handler);
            return handler.tree.root();
        } catch (SAXParseException e) {
            String place = file + ":" + Math.max(1, e.getLineNumber());
            // The parser has the same obscure words for all the usual faults of a file's first bytes.
            String advice =
                    handler.begun ? "" : " It must start with <, and be saved in the encoding that it declares.";
            throw new AssetException(place, "not valid XML: " + e.getMessage() + advice, e);
        } catch (SAXException e) {
            throw e.getException() instanceof AssetException refusal
                    ? refusal
                    : new AssetException(file.toString(), "not valid XML: " + e.getMessage(), e);
        }
    }

    private static SAXParser newParser(XmlSyntax handler) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            // No entity can be declared and the tree limits depth. These limits differ by JDK, and count each &amp;.
            for (String limit : List.of("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")) {
                parser.setProperty("jdk.xml." + limit, "0");
            }
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser lacks a standard feature", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        begun = true;
        if (isFolded(name)) {
            String value = attributes.getValue(folding.attribute());
            text.append(value == null ? folding.absent() : value).append(',');
            return;
        }
        try {
            Element element = tree.open(name, locator.getLineNumber());
            for (int i = 0; i < attributes.getLength(); i++) {
                element.set(attributes.getQName(i), tree.shared(attributes.getValue(i)));
            }
            text.setLength(0);
            leaf = true;
        } catch (AssetException e) {
            throw new SAXException(e);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        if (!isFolded(name)) {
            tree.current().setText(leaf ? tree.shared(text.toString()) : "");
            leaf = false;
            text.setLength(0);
            tree.close();
        }
    }

    @Override
    public void internalEntityDecl(String name, String value) throws SAXException {
        throw entity(name);
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) throws SAXException {
        throw entity(name);
    }

    /** Defaults would be copied into every element, so a small file could make billions of attributes. */
    @Override
    public void attributeDecl(String tag, String name, String type, @Nullable String mode, @Nullable String value)
            throws SAXException {
        if (value != null) {
            throw refusal("a doctype cannot give defaults, but it has one for " + Texts.quote(name));
        }
    }

    private SAXException entity(String name) {
        return refusal("entities are not allowed, but it declares " + Texts.quote(name));
    }

    private SAXException refusal(String problem) {
        begun = true;
        return new SAXParseException(problem, locator);
    }

    private boolean isFolded(String name) {
        return name.equals(folding.item())
                && folding.parents().contains(tree.current().name());
    }
}
