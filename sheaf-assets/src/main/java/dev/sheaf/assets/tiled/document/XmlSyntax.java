package dev.sheaf.assets.tiled.document;

import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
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

/** Reads TMX, TSX and TX. Old maps name a DTD on the web, so a doctype is allowed but never fetched. */
final class XmlSyntax extends DefaultHandler2 {
    private final TreeBuilder tree;
    private final StringBuilder text = new StringBuilder();
    private Locator locator = new LocatorImpl();

    private XmlSyntax(Path file) {
        tree = new TreeBuilder(file);
    }

    static Element parse(Path file, InputStream in) throws IOException {
        XmlSyntax handler = new XmlSyntax(file);
        try {
            newParser(handler).parse(in, handler);
            return handler.tree.root();
        } catch (SAXParseException e) {
            String place = file + ":" + Math.max(1, e.getLineNumber());
            throw new AssetException(place, "not valid XML: " + e.getMessage(), e);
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
        if (isListedTile(name)) {
            // An element for each cell would take a hundred times the memory of its number.
            String gid = attributes.getValue("gid");
            text.append(gid == null ? "0" : gid).append(',');
            return;
        }
        try {
            Element element = tree.open(name, locator.getLineNumber());
            for (int i = 0; i < attributes.getLength(); i++) {
                element.attributes.put(attributes.getQName(i), attributes.getValue(i));
            }
            text.setLength(0);
        } catch (AssetException e) {
            throw new SAXException(e);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        if (inData()) {
            text.append(characters, start, length);
        }
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        if (!isListedTile(name)) {
            tree.current().text = text.isEmpty() ? "" : text.toString();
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

    private SAXException entity(String name) {
        return new SAXParseException("entities are not allowed, but it declares " + Element.quote(name), locator);
    }

    private boolean isListedTile(String name) {
        return name.equals("tile") && inData();
    }

    private boolean inData() {
        String name = tree.current().name;
        return name.equals("data") || name.equals("chunk");
    }
}
