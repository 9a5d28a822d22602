package dev.sheaf.cli.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sheaf.Sampling;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.batik.css.engine.CSSEngine;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Where a document came from: what messages call it, and the only way for it to reach other files. */
final class Source {
    private static final Pattern DATA = Pattern.compile("(?i)data:[^,]*?(;\\s*base64)?,");
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:|[/\\\\]{2}");

    final Budget budget;

    /** How images are sampled, if not as the drawing says. */
    final @Nullable Sampling sampling;

    /** The files that the drawing has read, besides itself. */
    final Set<Path> companions = new LinkedHashSet<>();

    private final Consumer<String> warnings;
    private final String name;

    /** The folder that holds every file that it may use, or none if it is itself an image within a drawing. */
    private final @Nullable Path folder;

    private final Map<Node, Integer> lines = new HashMap<>();

    Source(Path file, @Nullable Sampling sampling, Consumer<String> warnings) {
        this.name = file.toString();
        this.folder = file.toAbsolutePath().getParent();
        this.budget = new Budget();
        this.sampling = sampling;
        this.warnings = warnings;
    }

    /** Makes the source of an SVG image in another drawing. As in a browser, such an image can use no files. */
    Source(Source outer, Element image) {
        this.name = outer.place(image) + ": its image";
        this.folder = null;
        this.budget = outer.budget;
        this.sampling = outer.sampling;
        this.warnings = outer.warnings;
    }

    String name() {
        return name;
    }

    String place(int line) {
        return line > 0 ? name + ":" + line : name;
    }

    /** A copy that {@code use} made has no line, so it has the place of that {@code use}. */
    String place(Element element) {
        Node node = element;
        while (node != null && !lines.containsKey(node)) {
            node = CSSEngine.getCSSParentNode(node);
        }
        return place(lines.getOrDefault(node, 0));
    }

    void setLine(Element element, int line) {
        lines.put(element, line);
    }

    /** Reports that something which an address names is left out of the picture. */
    void leaveOut(String place, String address, @Nullable String cause) {
        String shown = address.length() > 80 ? address.substring(0, 30) + "..." : address;
        warnings.accept("%s: \"%s\" is left out: %s".formatted(place, shown.replaceAll("\\s", " "), cause));
    }

    /** Reads a stream to its end, and unpacks it if it is gzipped, whatever its name says. */
    byte[] read(InputStream stream) throws IOException {
        try (InputStream raw = new BufferedInputStream(stream)) {
            raw.mark(2);
            boolean packed = (raw.read() | raw.read() << 8) == GZIPInputStream.GZIP_MAGIC;
            raw.reset();
            try (InputStream plain = packed ? new GZIPInputStream(raw, 1 << 16) : raw) {
                byte[] bytes = plain.readNBytes(budget.bytesLeft() + 1);
                budget.addBytes(name, bytes.length);
                return bytes;
            }
        }
    }

    /** Reads a {@code data:} address, or a file in the drawing's folder or beneath it, which is librsvg's rule. */
    byte[] load(String address) throws IOException {
        try {
            Matcher data = DATA.matcher(address);
            if (!data.lookingAt()) {
                return read(Files.newInputStream(resolve(address)));
            }
            String text = unescape(address.substring(data.end()));
            return read(new ByteArrayInputStream(
                    data.group(1) == null
                            ? text.getBytes(UTF_8)
                            : Base64.getMimeDecoder().decode(text)));
        } catch (IllegalArgumentException malformed) {
            throw new IOException("the address is broken: " + malformed.getMessage(), malformed);
        }
    }

    private Path resolve(String address) throws IOException {
        String local = address.replaceFirst("(?i)^file:(//(localhost)?(?=/))?", "");
        if (folder == null || SCHEME.matcher(local).lookingAt()) {
            throw new IOException(folder == null ? "an image can use no other file" : "Sheaf opens no network address");
        }
        Path file = folder.resolve(unescape(local)).normalize();
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        if (!file.toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException("it is outside the drawing's folder");
        }
        companions.add(file);
        return file;
    }

    /** In an address, unlike a form, a plus is itself, and so is a percent sign that begins no escape. */
    static String unescape(String text) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
