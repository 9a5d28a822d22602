package dev.sheaf.assets.tiled.document;

import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files that make up a map. Nothing but a regular file is ever opened. */
public final class Documents {
    static final int MAX_BYTES = 256 << 20;

    private static final Pattern JSON_NAME = Pattern.compile("(?is).*\\.(json|tmj|tsj|tj)");
    /** A URL or a network share. A single letter before a colon is a Windows drive. */
    private static final Pattern REMOTE = Pattern.compile("(?is)([a-z][a-z0-9+.-]+:/|data:|//).*");

    private Documents() {}

    /**
     * Reads a file, as JSON if its name ends as Tiled's JSON files do, and otherwise as XML.
     *
     * @param kind what it must be: {@code map}, {@code tileset} or {@code template}
     */
    public static Element read(Path file, String kind) throws AssetException {
        String problem = whyUnreadable(file);
        if (problem != null) {
            throw new AssetException(file.toString(), problem, null);
        }
        Element root = parse(file, kind);
        if (!root.name.equals(kind)) {
            throw root.error("expected a Tiled " + kind + ", but found " + Element.quote(root.name));
        }
        return root;
    }

    /** Returns the file that an attribute names, relative to the element's own file, once it is known to be there. */
    public static Path resolve(Element element, String attribute, String kind) throws AssetException {
        String source = element.string(attribute).replace('\\', '/');
        Path file;
        try {
            if (source.startsWith("file:///")) {
                file = Path.of(URI.create(source.replace(" ", "%20")));
            } else if (REMOTE.matcher(source).matches()) {
                throw element.error("the " + kind + " " + Element.quote(source) + " is not a local file");
            } else {
                file = element.file().resolveSibling(source).normalize();
            }
        } catch (IllegalArgumentException e) {
            throw element.error("the " + kind + " " + Element.quote(source) + " is not a valid file name here", e);
        }
        String problem = whyUnreadable(file);
        if (problem != null) {
            throw element.error("cannot read the " + kind + " " + file + ": " + problem);
        }
        return file;
    }

    private static Element parse(Path file, String kind) throws AssetException {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw new IOException("the file is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
            }
            return JSON_NAME.matcher(file.toString()).matches()
                    ? JsonShape.toTmx(JsonSyntax.parse(file, in), kind)
                    : XmlSyntax.parse(file, in);
        } catch (AssetException e) {
            throw e;
        } catch (IOException e) {
            throw new AssetException(file.toString(), "cannot be read: " + e.getMessage(), e);
        }
    }

    private static @Nullable String whyUnreadable(Path file) {
        if (!Files.exists(file)) {
            return "no such file";
        }
        if (!Files.isRegularFile(file)) {
            return Files.isDirectory(file) ? "it is a folder" : "it is not a regular file";
        }
        return Files.isReadable(file) ? null : "permission denied";
    }
}
