package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileAnimation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The pictures of a tileset's tiles. An image is read when a tile first needs it. */
final class TilePictures {
    private static final Map<String, Tile.Fit> FITS =
            Map.of("stretch", Tile.Fit.STRETCH, "preserve-aspect-fit", Tile.Fit.CONTAIN);
    private static final ImageRegion NOTHING = Image.blank(1, 1).region();

    /** How a sheet is cut, or for a collection, in the size alone, its largest tile. */
    private record Cut(int width, int height, int margin, int spacing, int declaredCount) {
        int columns(Image image) {
            return Math.max(0, (image.width() - margin + spacing) / (width + spacing));
        }

        /** The image decides how many tiles there are. The count in the file goes stale when the image is edited. */
        int count(Image image) {
            return columns(image) * Math.max(0, (image.height() - margin + spacing) / (height + spacing));
        }
    }

    private record Variant(int id, boolean tinted) {}

    private final Element element;
    private final Element sheet;
    private final Images images;
    private final Layout layout;
    private final Cut cut;
    private final int offsetX;
    private final int offsetY;
    private final boolean fillsCell;
    private final Tile.Fit fit;
    private final NavigableMap<Integer, Element> described = new TreeMap<>();
    private final Map<Variant, Tile> tiles = new HashMap<>();

    TilePictures(Element element, Images images, Layout layout) throws AssetException {
        this.element = element;
        this.images = images;
        this.layout = layout;
        sheet = element.child("image");
        cut = new Cut(
                isSheet() ? element.atLeast("tilewidth", 1) : element.count("tilewidth"),
                isSheet() ? element.atLeast("tileheight", 1) : element.count("tileheight"),
                element.count("margin"),
                element.count("spacing"),
                element.count("tilecount"));
        offsetX = element.child("tileoffset").integer("x", 0);
        offsetY = element.child("tileoffset").integer("y", 0);
        fillsCell = element.choice("tilerendersize", Map.of("tile", false, "grid", true), false);
        fit = element.choice("fillmode", FITS, Tile.Fit.STRETCH);
        for (Element tile : element.children("tile")) {
            described.put(tile.count("id"), tile);
        }
    }

    static List<TiledTile.Frame> frames(Element tile) throws AssetException {
        List<TiledTile.Frame> frames = new ArrayList<>();
        for (Element frame : tile.child("animation").children("frame")) {
            frames.add(new TiledTile.Frame(frame.count("tileid"), frame.count("duration")));
        }
        return List.copyOf(frames);
    }

    /** Returns the longer side of the largest tile, as the tileset declares it. */
    int longestSide() {
        return Math.max(cut.width, cut.height);
    }

    int offsetX() {
        return offsetX;
    }

    int offsetY() {
        return offsetY;
    }

    /** A sheet that cannot be read might have any tile. Drawing one tells what is wrong with the sheet. */
    boolean has(int id) {
        if (!isSheet()) {
            return described.containsKey(id) && Images.isPresent(description(id).child("image"));
        }
        return id >= 0 && id < countInSheet(Integer.MAX_VALUE);
    }

    IntStream ids() {
        return isSheet()
                ? IntStream.range(0, countInSheet(cut.declaredCount))
                : described.keySet().stream().mapToInt(id -> id).filter(this::has);
    }

    /** Returns the size of a tile's picture, or the tileset's tile size if the picture cannot be read. */
    Rect size(int id) {
        Rect declared = new Rect(0, 0, Math.max(1, cut.width), Math.max(1, cut.height));
        if (isSheet()) {
            return declared;
        }
        try {
            ImageRegion picture = picture(id, false);
            return new Rect(0, 0, picture.width(), picture.height());
        } catch (AssetException e) {
            return declared;
        }
    }

    /** Returns a tile that the tileset has, as it is drawn. */
    Tile tile(int id, boolean tinted) throws AssetException {
        Variant variant = new Variant(id, tinted);
        Tile tile = tiles.get(variant);
        if (tile == null) {
            ImageRegion picture = picture(id, tinted);
            tile = shaped(Tile.of(animation(id, picture, tinted)), picture.width(), picture.height());
            tiles.put(variant, tile);
        }
        return tile;
    }

    /** Returns a tile that shows nothing, and is placed as one with a picture of this size would be. */
    Tile blank(double width, double height) {
        return shaped(Tile.of(NOTHING), width, height);
    }

    /** Returns the own picture of a tile that the tileset has, whatever its animation shows. */
    ImageRegion picture(int id, boolean tinted) throws AssetException {
        return isSheet() ? cutFromSheet(id, tinted) : fromCollection(id, tinted);
    }

    private boolean isSheet() {
        return Images.isPresent(sheet);
    }

    private Element description(int id) {
        return described.getOrDefault(id, element.blank("tile"));
    }

    private int countInSheet(int ifUnreadable) {
        try {
            return cut.count(images.keyed(sheet, false));
        } catch (AssetException e) {
            return ifUnreadable;
        }
    }

    private Tile shaped(Tile tile, double width, double height) {
        return tile.withSize(fillsCell ? layout.cellWidth() : width, fillsCell ? layout.cellHeight() : height)
                .withOffset(offsetX, offsetY)
                .withFit(fit);
    }

    private TileAnimation animation(int id, ImageRegion still, boolean tinted) throws AssetException {
        List<TileAnimation.Frame> frames = new ArrayList<>();
        for (TiledTile.Frame frame : frames(description(id))) {
            if (!has(frame.tileId())) {
                throw description(id)
                        .error("an animation shows tile " + frame.tileId() + ", which the tileset "
                                + Texts.quote(element.string("name")) + " does not have");
            }
            frames.add(new TileAnimation.Frame(picture(frame.tileId(), tinted), frame.millis()));
        }
        return TileAnimation.of(frames.isEmpty() ? List.of(new TileAnimation.Frame(still, 0)) : frames);
    }

    private ImageRegion cutFromSheet(int id, boolean tinted) throws AssetException {
        Image image = images.keyed(sheet, tinted);
        int columns = cut.columns(image);
        int x = cut.margin + id % columns * (cut.width + cut.spacing);
        int y = cut.margin + id / columns * (cut.height + cut.spacing);
        return image.region(x, y, cut.width, cut.height);
    }

    private ImageRegion fromCollection(int id, boolean tinted) throws AssetException {
        Element tile = description(id);
        Image image = images.plain(tile.child("image"), tinted);
        int width = tile.count("width");
        int height = tile.count("height");
        if (width == 0 || height == 0) {
            return image.region();
        }
        int x = tile.count("x");
        int y = tile.count("y");
        if (x + width > image.width() || y + height > image.height()) {
            throw tile.error("tile " + id + " is " + width + " x " + height + " at " + x + ", " + y
                    + ", which is outside its image of " + image.width() + " x " + image.height());
        }
        return image.region(x, y, width, height);
    }
}
