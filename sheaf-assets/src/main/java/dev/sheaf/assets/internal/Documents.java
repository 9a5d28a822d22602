package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;

/** Reads the files that loaders start from, in any Unicode encoding, into trees of {@linkplain Element elements}. */
public final class Documents {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 256 << 20;

    /**
     * Turns the children of some XML elements into one list with commas, which becomes the parent's text. An element
     * for each item of a long list would take a hundred times the memory of its value.
     *
     * @param absent stands for an item that lacks the attribute
     */
    public record Folding(Set<String> parents, String item, String attribute, String absent) {
        static final Folding NONE = new Folding(Set.of(), "", "", "");
    }

    private interface Syntax<T> {
        T parse(InputStream in) throws IOException;
    }

    private Documents() {}

    /** Reads XML, and returns its root. A doctype is allowed but never fetched, and entities are refused. */
    public static Element xml(Asset file) throws AssetException {
        return xml(file, Folding.NONE);
    }

    /** Reads XML that has long lists. */
    public static Element xml(Asset file, Folding folding) throws AssetException {
        return read(file, in -> XmlSyntax.parse(file, in, folding));
    }

    /**
     * Reads one JSON object. A scalar becomes an attribute, an object becomes a child named by its key, a list of
     * objects becomes one such child for each, and a list of scalars becomes an attribute with a comma after each item.
     * The brackets of a list within a list count as items.
     */
    public static Element json(Asset file) throws AssetException {
        return read(file, in -> JsonSyntax.parse(file, in));
    }

    /**
     * Reads a property list, in XML or binary, into a tree shaped like JSON's. Truth values are {@code true} and
     * {@code false}, data is Base64, and an array's scalars are its {@linkplain Element#strings strings}.
     */
    public static Element plist(Asset file) throws AssetException {
        return read(file, in -> PlistSyntax.parse(file, in));
    }

    /** Reads a libGDX atlas: pages that hold regions, each with its name as its text and its fields as attributes. */
    public static Element atlas(Asset file) throws AssetException {
        return read(file, in -> AtlasSyntax.parse(file, in));
    }

    /** Reads a BMFont in text, XML or binary. */
    public static FontEntries bmFont(Asset file) throws AssetException {
        return read(file, in -> BmFontSyntax.parse(file, in));
    }

    private static <T> T read(Asset file, Syntax<T> syntax) throws AssetException {
        try {
            return syntax.parse(new ByteArrayInputStream(file.readBytes(MAX_BYTES)));
        } catch (AssetException e) {
            throw e;
        } catch (IOException e) {
            throw new AssetException(file.toString(), "cannot be read: " + e.getMessage(), e);
        }
    }
}
