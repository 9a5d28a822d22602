package dev.sheaf.cli.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sheaf.Sampling;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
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
    private static final Pattern FILE_URL = Pattern.compile("(?i)^file:(//(localhost)?(?=/))?(/(?=[a-z]:))?");

    /** A single letter before a colon is a Windows drive. */
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:|[/\\\\]{2}");

    final Budget budget;
    final Omissions omissions = new Omissions(this);

    /** How images are sampled, if not as the drawing says. */
    final @Nullable Sampling sampling;

    private final Consumer<String> warnings;
    private final String name;

    /** Its file, or none if it is itself an image within a drawing. */
    private final @Nullable Asset file;

    private final Map<Node, Integer> lines = new HashMap<>();

    Source(Asset file, @Nullable Sampling sampling, Consumer<String> warnings) {
        this.name = file.toString();
        this.file = file;
        this.budget = new Budget();
        this.sampling = sampling;
        this.warnings = warnings;
    }

    /** Makes the source of an SVG image in another drawing. As in a browser, such an image can use no files. */
    Source(Source outer, Element image) {
        this.name = outer.place(image) + ": its image";
        this.file = null;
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

    /** Counts a file's bytes against the limit, and unpacks them if they are gzipped, whatever its name says. */
    byte[] unpack(byte[] bytes) throws IOException {
        if (bytes.length < 2 || ((bytes[0] & 0xFF) | (bytes[1] & 0xFF) << 8) != GZIPInputStream.GZIP_MAGIC) {
            budget.addBytes(name, bytes.length);
            return bytes;
        }
        // Measuring it first takes no memory, however much it unpacks to.
        int size = 0;
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            byte[] part = new byte[1 << 16];
            for (int count; (count = in.read(part)) >= 0; size += count) {
                budget.addBytes(name, count);
            }
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            byte[] plain = new byte[size];
            in.readNBytes(plain, 0, size);
            return plain;
        }
    }

    /** Reads a {@code data:} address, or a file in the drawing's folder or beneath it, which is librsvg's rule. */
    byte[] load(String address) throws IOException {
        try {
            Matcher data = DATA.matcher(address);
            if (!data.lookingAt()) {
                return unpack(resolve(address).readBytes(Budget.MAX_BYTES));
            }
            String text = unescape(address.substring(data.end()));
            return unpack(
                    data.group(1) == null
                            ? text.getBytes(UTF_8)
                            : Base64.getMimeDecoder().decode(text));
        } catch (AssetException e) {
            throw new IOException(e.problem(), e);
        } catch (IllegalArgumentException malformed) {
            throw new IOException("the address is broken: " + malformed.getMessage(), malformed);
        }
    }

    private Asset resolve(String address) throws IOException {
        String local = unescape(FILE_URL.matcher(address).replaceFirst(""));
        if (file == null || SCHEME.matcher(local).lookingAt()) {
            throw new IOException(file == null ? "an image can use no other file" : "Sheaf opens no network address");
        }
        Asset found = file.resolve(local);
        Path path = found.path().orElseThrow();
        if (!Files.isRegularFile(path)) {
            throw new IOException("there is no such file");
        }
        Path folder = file.path().orElseThrow().toAbsolutePath().resolveSibling(".");
        if (!path.toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException("it is outside the drawing's folder");
        }
        return found;
    }

    /** In an address, unlike a form, a plus is itself, and so is a percent sign that begins no escape. */
    static String unescape(String text) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(
                        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
