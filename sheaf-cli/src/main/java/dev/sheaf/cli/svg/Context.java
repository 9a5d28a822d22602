package dev.sheaf.cli.svg;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.DocumentLoader;
import org.apache.batik.bridge.FontFamilyResolver;
import org.apache.batik.bridge.URIResolver;
import org.apache.batik.bridge.UserAgentAdapter;
import org.apache.batik.util.ParsedURL;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.svg.SVGDocument;

/** Batik's view of the world: one document, the installed fonts, and no way to load anything. */
final class Context extends BridgeContext {
    private final Builder builder;

    Context(Builder builder, Document document) {
        super(new Agent());
        this.builder = builder;
        setTextPainter(((Agent) userAgent).fonts.painter());
        setDocument(document);
        setGVTBuilder(builder);
        Bridges.of(builder).forEach(this::putBridge);
    }

    /** Batik's own way is slow, and leads to other documents. */
    @Override
    public URIResolver createURIResolver(SVGDocument owner, DocumentLoader loader) {
        return new URIResolver(owner, loader) {
            @Override
            public @Nullable Node getNode(String address, Element from) {
                return builder.links.find(address);
            }
        };
    }

    /** Batik's does nothing for a first document, yet would keep all of it through a collection. An empty one is never run. */
    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    protected void finalize() {}

    private static final class Agent extends UserAgentAdapter {
        final Fonts fonts = new Fonts();

        Agent() {
            addStdFeatures();
        }

        @Override
        public void checkLoadExternalResource(ParsedURL resource, ParsedURL document) {
            throw new SecurityException("Sheaf does not open " + resource);
        }

        @Override
        public FontFamilyResolver getFontFamilyResolver() {
            return fonts;
        }

        /** A drawing may have text for each language. As in librsvg, the C locale is none of them. */
        @Override
        public String getLanguages() {
            List<String> locales = Stream.of("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
                    .map(System::getenv)
                    .filter(locale -> locale != null && !locale.isEmpty())
                    .toList();
            return locales.isEmpty()
                    ? Locale.getDefault().getLanguage()
                    : locales.stream()
                            .filter(locale -> !locale.matches("(C|POSIX)\\b.*"))
                            .map(locale -> locale.split("[^a-z]", 2)[0])
                            .findFirst()
                            .orElse("");
        }

        @Override
        public String getDefaultFontFamily() {
            return Fonts.DEFAULT_FAMILY;
        }

        @Override
        public float getMediumFontSize() {
            return 16;
        }
    }
}
