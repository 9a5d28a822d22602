package dev.sheaf.assets.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a seeded TMX map, with its tilesets and art, that mixes everything that Tiled 1.8 draws. */
final class RandomMap {
    /** How tiles are placed. */
    enum Kind {
        /** No flips or turns, and many positions on half pixels. */
        UPRIGHT,
        /** Flips and quarter turns, and no position on a half pixel. */
        FLIPPED,
        /** Flips and quarter turns on half pixels, where samples fall exactly between two texels. */
        TIED,
        /** Also objects of any size, and any turn. */
        RESAMPLED;

        boolean hasHalves() {
            return this == UPRIGHT || this == TIED;
        }
    }

    private static final String[] ALIGNMENTS = {
        "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
    };

    private final Random random;
    private final RandomArt art;
    private final Path folder;
    private final Kind kind;
    private final boolean resampled;
    private final String orientation;
    private final boolean infinite;
    private final int columns;
    private final int rows;
    private final int cellWidth;
    private final int cellHeight;
    private final List<Integer> gids = new ArrayList<>();
    private int files;

    private RandomMap(Path folder, long seed, Kind kind) {
        this.folder = folder;
        this.kind = kind;
        resampled = kind == Kind.RESAMPLED;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        art = new RandomArt(random, resampled);
        orientation =
                List.of("orthogonal", "isometric", "staggered", "hexagonal").get((int) (seed % 4));
        infinite = oneIn(3);
        columns = random.nextInt(1, 20);
        rows = random.nextInt(1, 20);
        cellWidth = random.nextInt(8, 34);
        cellHeight = random.nextInt(8, 34) & (orientation.equals("isometric") && !kind.hasHalves() ? ~1 : ~0);
    }

    static Path write(Path folder, long seed, Kind kind) throws IOException {
        return Files.writeString(folder.resolve("map.tmx"), new RandomMap(folder, seed, kind).map());
    }

    private String map() throws IOException {
        String start = tag(
                "map",
                "version",
                "1.8",
                "orientation",
                orientation,
                "infinite",
                infinite ? 1 : 0,
                "renderorder",
                pick("right-down", "right-up", "left-down", "left-up"),
                "width",
                columns,
                "height",
                rows,
                "tilewidth",
                cellWidth,
                "tileheight",
                cellHeight,
                "staggeraxis",
                pick("x", "y"),
                "staggerindex",
                pick("odd", "even"),
                "hexsidelength",
                hexSide());
        return start + tileset(1, true) + tileset(100, oneIn(2)) + tileLayer("") + layers(0) + "</map>\n";
    }

    /** An odd side makes Tiled's columns drift, and in a wide map it then leaves the last ones out. */
    private int hexSide() {
        return random.nextInt(Math.min(cellWidth, cellHeight)) & (infinite ? ~1 : ~0);
    }

    private String tileset(int firstGid, boolean sheet) throws IOException {
        int width = cellWidth + (oneIn(2) ? 0 : random.nextInt(20));
        int height = cellHeight + (oneIn(2) ? 0 : random.nextInt(20));
        int margin = sheet ? random.nextInt(3) : 0;
        int spacing = sheet ? random.nextInt(3) : 0;
        boolean external = oneIn(2);
        StringBuilder body = new StringBuilder();
        if (oneIn(2)) {
            body.append(tag("tileoffset", "x", random.nextInt(-9, 10), "y", random.nextInt(-9, 10)))
                    .append("</tileoffset>");
        }
        if (sheet) {
            body.append(
                    image(margin + 3 * (width + spacing) + random.nextInt(4), margin + 2 * (height + spacing), false));
        }
        for (int i = 0; i < 6; i++) {
            int id = sheet ? i : 3 * i;
            gids.add(firstGid + id);
            body.append(tag("tile", "id", id));
            if (!sheet) {
                // The animation's frames have one size, unless stretching is wanted.
                int less = i == 0 || (i < 3 && !resampled) ? 0 : random.nextInt(6);
                body.append(image(width - less, height - less / 2, external && oneIn(2)));
            }
            body.append(i == 0 ? animation(sheet ? 1 : 3) : "").append("</tile>");
        }
        String tileset = tag(
                        "tileset",
                        external ? "version" : "firstgid",
                        firstGid,
                        "name",
                        "set" + firstGid,
                        "tilewidth",
                        width,
                        "tileheight",
                        height,
                        "margin",
                        margin,
                        "spacing",
                        spacing,
                        "objectalignment",
                        oneIn(2) ? "unspecified" : pick(ALIGNMENTS))
                + body + "</tileset>\n";
        if (!external) {
            return tileset;
        }
        Files.writeString(folder.resolve(firstGid + ".tsx"), tileset);
        return tag("tileset", "firstgid", firstGid, "source", firstGid + ".tsx") + "</tileset>";
    }

    private String animation(int idStep) {
        return IntStream.of(2, 0, 1)
                .mapToObj(i -> tag("frame", "tileid", i * idStep, "duration", 50 * random.nextInt(5)) + "</frame>")
                .collect(Collectors.joining("", "<animation>", "</animation>"));
    }

    private String image(int width, int height, boolean embedded) throws IOException {
        Path file = folder.resolve("art" + files++ + ".png");
        art.make(width, height).write(file);
        if (embedded) {
            String data = Base64.getMimeEncoder().encodeToString(Files.readAllBytes(file));
            return "<image format='png'><data encoding='base64'>" + data + "</data></image>";
        }
        return tag("image", "source", file.getFileName(), "trans", oneIn(2) ? "ff00ff" : "") + "</image>";
    }

    private String layers(int depth) throws IOException {
        StringBuilder layers = new StringBuilder();
        for (int count = random.nextInt(1, 4); count > 0; count--) {
            String style = style();
            layers.append(
                    switch (random.nextInt(depth < 2 ? 7 : 5)) {
                        case 0, 1 -> tileLayer(style);
                        case 2, 3 -> objectLayer(style);
                        case 4 ->
                            "<imagelayer" + style
                                    + attributes("repeatx", random.nextInt(2), "repeaty", random.nextInt(2)) + ">"
                                    + image(random.nextInt(20, 150), random.nextInt(20, 150), false) + "</imagelayer>";
                        default -> "<group" + style + ">" + layers(depth + 1) + "</group>";
                    });
        }
        return layers.toString();
    }

    private String style() {
        return (oneIn(2) ? attributes("offsetx", length(-20, 20), "offsety", length(-20, 20)) : "")
                + (oneIn(4) ? attributes("opacity", random.nextInt(60, 100) / 100.0) : "")
                + (oneIn(4) ? attributes("tintcolor", "#%06x".formatted(random.nextInt(1 << 24))) : "")
                + (oneIn(8) ? attributes("visible", 0) : "");
    }

    private String tileLayer(String style) throws IOException {
        Encoding encoding = pick(Encoding.values());
        StringBuilder data = new StringBuilder();
        int size = oneIn(2) ? 16 : 8;
        for (int place : random.ints(infinite ? 3 : 0, -8, 8).distinct().toArray()) {
            data.append("<chunk"
                            + attributes(
                                    "x",
                                    size * (place >> 2),
                                    "y",
                                    size * ((place & 3) - 2),
                                    "width",
                                    size,
                                    "height",
                                    size)
                            + ">")
                    .append(encoding.text(cells(size * size)))
                    .append("</chunk>");
        }
        return "<layer" + attributes("width", columns, "height", rows) + style + "><data " + encoding.attributes + ">"
                + (infinite ? data : encoding.text(cells(columns * rows))) + "</data></layer>\n";
    }

    private int[] cells(int count) {
        return IntStream.range(0, count).map(i -> i > 0 && oneIn(3) ? 0 : gid()).toArray();
    }

    private String objectLayer(String style) {
        StringBuilder layer =
                new StringBuilder("<objectgroup" + style + attributes("draworder", pick("topdown", "index")) + ">");
        // Projection and alignment make half pixels out of whole ones.
        int aside = kind == Kind.UPRIGHT && !orientation.equals("isometric") ? 0 : 1;
        for (int count = random.nextInt(1, 12); count > 0; count--) {
            layer.append("<object")
                    .append(attributes("gid", Integer.toUnsignedString(gid()), "visible", oneIn(8) ? 0 : 1))
                    .append(attributes(
                            "x",
                            length(0, columns * cellHeight) + 0.31 * aside,
                            "y",
                            length(0, rows * cellHeight) + 0.13 * aside))
                    .append(attributes("rotation", resampled && oneIn(2) ? length(-360, 360) : quarterTurn()))
                    .append(resampled ? attributes("width", length(5, 90), "height", length(5, 90)) : "")
                    .append("/>\n");
        }
        return layer + "</objectgroup>";
    }

    private int quarterTurn() {
        return kind == Kind.UPRIGHT ? 0 : 90 * random.nextInt(-1, 3);
    }

    private int gid() {
        int flags = orientation.equals("hexagonal") && !resampled ? 0xC0000000 : 0xF0000000;
        return gids.get(random.nextInt(gids.size()))
                | (kind == Kind.UPRIGHT || oneIn(2) ? 0 : random.nextInt() & flags);
    }

    private double length(int least, int bound) {
        int parts = kind.hasHalves() ? pick(1, 2, 2, 4) : pick(1, 3);
        // Tiled saves few digits, so a longer fraction would not survive its export to JSON.
        return Math.round(100.0 * random.nextInt(least * parts, bound * parts) / parts) / 100.0;
    }

    private boolean oneIn(int cases) {
        return random.nextInt(cases) == 0;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String tag(String name, Object... namesAndValues) {
        return "<" + name + attributes(namesAndValues) + ">\n";
    }

    private static String attributes(Object... namesAndValues) {
        return IntStream.range(0, namesAndValues.length / 2)
                .mapToObj(i -> " " + namesAndValues[2 * i] + "='" + namesAndValues[2 * i + 1] + "'")
                .collect(Collectors.joining());
    }
}
