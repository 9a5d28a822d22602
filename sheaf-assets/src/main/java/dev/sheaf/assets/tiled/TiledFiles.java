package dev.sheaf.assets.tiled;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Documents;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.Set;

/** Reads Tiled's files into trees with TMX's names and shape, so that what a map means is worked out once. */
final class TiledFiles {
    private static final Set<String> JSON_EXTENSIONS = Set.of("json", "tmj", "tsj", "tj");
    private static final Documents.Folding LISTED_TILES =
            new Documents.Folding(Set.of("data", "chunk"), "tile", "gid", "0");

    private TiledFiles() {}

    /**
     * Reads a file, as JSON if its name ends as Tiled's JSON files do, and otherwise as XML.
     *
     * @param kind what it must be: {@code map}, {@code tileset} or {@code template}
     */
    static Element read(Asset file, String kind) throws AssetException {
        if (file.extension().equals("world")) {
            throw new AssetException(
                    file.toString(),
                    "expected a Tiled " + kind + ", but this is a world, which TiledWorld reads",
                    null);
        }
        Element root = JSON_EXTENSIONS.contains(file.extension())
                ? JsonShape.toTmx(Documents.json(file), kind)
                : Documents.xml(file, LISTED_TILES);
        if (!root.name().equals(kind)) {
            throw root.error("expected a Tiled " + kind + ", but found " + Texts.quote(root.name()));
        }
        return root;
    }
}
