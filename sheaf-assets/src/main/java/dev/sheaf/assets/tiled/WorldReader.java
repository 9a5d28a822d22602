package dev.sheaf.assets.tiled;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Documents;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Finds where each map of a world lies, and then reads them. */
final class WorldReader {
    private static final int MAX_MAPS = 100_000;

    private record Origin(int x, int y) {}

    private final Map<Asset, Origin> origins = new LinkedHashMap<>();

    private WorldReader() {}

    static List<TiledWorld.Place> read(Asset file) throws AssetException {
        Element world = Documents.json(file);
        WorldReader reader = new WorldReader();
        for (Element map : world.children("maps")) {
            map.rename("map");
            if (!map.has("fileName")) {
                throw map.error("the map has no fileName");
            }
            reader.add(map, new Origin(map.integer("x", 0), map.integer("y", 0)));
        }
        if (world.hasChild("patterns")) {
            reader.addMatches(world.children("patterns"), filesBeside(world));
        }
        if (reader.origins.isEmpty()) {
            throw world.error("the world lists no maps, and no file beside it matches a pattern");
        }
        Images images = new Images();
        List<TiledWorld.Place> places = new ArrayList<>();
        for (Map.Entry<Asset, Origin> entry : reader.origins.entrySet()) {
            Origin origin = entry.getValue();
            places.add(
                    new TiledWorld.Place(entry.getKey(), MapReader.read(entry.getKey(), images), origin.x, origin.y));
        }
        return List.copyOf(places);
    }

    private void addMatches(List<Element> patterns, List<String> names) throws AssetException {
        NameSearch search = new NameSearch(names);
        for (Element pattern : patterns) {
            pattern.rename("pattern");
            for (Map.Entry<String, MatchResult> match : search.find(pattern).entrySet()) {
                pattern.set("fileName", match.getKey());
                add(
                        pattern,
                        new Origin(
                                coordinate(pattern, "X", match.getValue().group(1)),
                                coordinate(pattern, "Y", match.getValue().group(2))));
            }
        }
    }

    private static int coordinate(Element pattern, String axis, String captured) throws AssetException {
        double pixels = Texts.decimal(String.valueOf(captured)) * pattern.integer("multiplier" + axis, 1)
                + pattern.integer("offset" + axis, 0);
        if (!(Math.abs(pixels) <= Element.MAX_NUMBER && pixels == Math.rint(pixels))) {
            throw pattern.error("the pattern takes %s from %s, but must make a whole number of pixels of it, up to %d"
                    .formatted(
                            Texts.quote(String.valueOf(captured)),
                            Texts.quote(pattern.string("fileName")),
                            Element.MAX_NUMBER));
        }
        return (int) pixels;
    }

    private void add(Element entry, Origin origin) throws AssetException {
        Origin before = origins.putIfAbsent(entry.reference("fileName", "map"), origin);
        if (before != null && !before.equals(origin)) {
            throw entry.error(
                    "the map " + Texts.quote(entry.string("fileName")) + " is in two places; a world can have it once");
        }
        if (origins.size() > MAX_MAPS) {
            throw entry.error("the world has more maps than the limit of " + MAX_MAPS);
        }
    }

    private static List<String> filesBeside(Element world) throws AssetException {
        Path file = world.file()
                .path()
                .orElseThrow(() -> world.error("patterns cannot search the class path; list the maps in the world"));
        try (Stream<Path> files = Files.list(file.toAbsolutePath().resolveSibling("."))) {
            return files.filter(Files::isRegularFile)
                    .map(each -> String.valueOf(each.getFileName()))
                    // Tiled passes over hidden files, such as those that macOS adds to a copy.
                    .filter(name -> !name.startsWith("."))
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw world.error("cannot list the files beside it: " + e.getMessage(), e);
        }
    }
}
