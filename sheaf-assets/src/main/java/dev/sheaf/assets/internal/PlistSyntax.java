package dev.sheaf.assets.internal;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSArray;
import com.dd.plist.NSData;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSObject;
import com.dd.plist.PropertyListFormatException;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a property list into the tree that {@link Documents#plist} describes. XML goes through the same parser as other
 * files, which knows lines and refuses entities. A binary list is first spelled out as that XML's tree.
 */
final class PlistSyntax {
    private static final byte[] BINARY = "bplist".getBytes(StandardCharsets.US_ASCII);

    private PlistSyntax() {}

    static Element parse(Asset file, InputStream in) throws IOException {
        in.mark(BINARY.length);
        boolean binary = Arrays.equals(in.readNBytes(BINARY.length), BINARY);
        in.reset();
        Element root = binary ? binary(file, in) : XmlSyntax.parse(file, in, Documents.Folding.NONE);
        Element top = root.name().equals("plist") && root.hasChild("dict") ? root.child("dict") : root;
        if (!top.name().equals("dict")) {
            throw root.error("expected a property list that holds a dictionary");
        }
        return dictionary(top, "plist");
    }

    private static Element binary(Asset file, InputStream in) throws IOException {
        NSObject root;
        try {
            root = BinaryPropertyListParser.parse(in);
        } catch (PropertyListFormatException | RuntimeException e) {
            throw new AssetException(file.toString(), "the binary property list is damaged", e);
        }
        TreeBuilder tree = new TreeBuilder(file);
        spell(root, tree);
        return tree.root();
    }

    /** Objects can be shared many times over, so it is the tree's limits that end this. */
    private static void spell(@Nullable NSObject value, TreeBuilder tree) throws AssetException {
        if (value instanceof NSDictionary dictionary) {
            tree.open("dict", Element.NO_LINE);
            for (Map.Entry<String, NSObject> entry : dictionary.entrySet()) {
                tree.open("key", Element.NO_LINE).setText(entry.getKey());
                tree.close();
                spell(entry.getValue(), tree);
            }
        } else if (value instanceof NSArray array) {
            tree.open("array", Element.NO_LINE);
            for (NSObject item : array.getArray()) {
                spell(item, tree);
            }
        } else {
            String text = value instanceof NSData data ? data.getBase64EncodedData() : String.valueOf(value);
            tree.open("string", Element.NO_LINE).setText(text);
        }
        tree.close();
    }

    private static Element dictionary(Element dict, String name) throws AssetException {
        Element result = dict.blank(name);
        List<Element> parts = dict.children();
        for (int at = 0; at < parts.size(); at += 2) {
            Element key = parts.get(at);
            if (!key.name().equals("key")) {
                throw key.error("expected a key, but found " + Texts.quote(key.name()));
            }
            if (at + 1 == parts.size() || parts.get(at + 1).name().equals("key")) {
                throw key.error("the key " + Texts.quote(key.text()) + " has no value");
            }
            Element value = parts.get(at + 1);
            switch (value.name()) {
                case "dict" -> result.add(dictionary(value, key.text()));
                case "array" -> addArray(value, key.text(), result);
                default -> result.set(key.text(), scalar(value));
            }
        }
        return result;
    }

    private static void addArray(Element array, String key, Element owner) throws AssetException {
        List<String> scalars = new ArrayList<>();
        for (Element item : array.children()) {
            if (item.name().equals("dict")) {
                owner.add(dictionary(item, key));
            } else if (!item.name().equals("array")) {
                scalars.add(scalar(item));
            }
        }
        owner.put(key, new Attributes.Items("", List.copyOf(scalars)));
    }

    private static String scalar(Element value) throws AssetException {
        return switch (value.name()) {
            case "true", "false" -> value.name();
            case "string", "integer", "real", "data", "date" -> value.text();
            default -> throw value.error("a property list has no values of the type " + Texts.quote(value.name()));
        };
    }
}
