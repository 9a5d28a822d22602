package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileAnimation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sheet of tiles or a collection of images. Tiles are made when a map first uses them. */
final class Tileset {
    private static final Map<String, Tile.Fit> FITS =
            Map.of("stretch", Tile.Fit.STRETCH, "preserve-aspect-fit", Tile.Fit.CONTAIN);

    private record Variant(int id, boolean tinted) {}

    private final Element element;
    private final Element sheet;
    private final Element offset;
    private final Images images;
    private final Layout layout;
    private final Alignment alignment;
    private final Map<Integer, Element> described = new HashMap<>();
    private final Map<Variant, Tile> tiles = new HashMap<>();

    Tileset(Element element, Images images, Layout layout) throws AssetException {
        this.element = element;
        this.images = images;
        this.layout = layout;
        sheet = element.child("image");
        offset = element.child("tileoffset");
        alignment = Alignment.of(element, layout.objectAlignment());
        for (Element tile : element.children("tile")) {
            described.put(tile.count("id"), tile);
        }
    }

    String name() {
        return Element.quote(element.string("name"));
    }

    Alignment objectAlignment() {
        return alignment;
    }

    /** Returns the longer side of the largest tile, as the tileset declares it. */
    int longestSide() throws AssetException {
        return Math.max(element.count("tilewidth"), element.count("tileheight"));
    }

    int offsetX() throws AssetException {
        return offset.integer("x", 0);
    }

    int offsetY() throws AssetException {
        return offset.integer("y", 0);
    }

    /** Returns a tile, or null if there is none with this id. */
    @Nullable
    Tile tile(int id, boolean tinted) throws AssetException {
        Variant variant = new Variant(id, tinted);
        if (!tiles.containsKey(variant)) {
            ImageRegion picture = picture(id, tinted);
            if (picture == null) {
                return null;
            }
            boolean fillsCell = element.choice("tilerendersize", Map.of("tile", false, "grid", true), false);
            Tile tile = Tile.of(animation(id, picture, tinted))
                    .withSize(
                            fillsCell ? layout.cellWidth() : picture.width(),
                            fillsCell ? layout.cellHeight() : picture.height())
                    .withOffset(offsetX(), offsetY())
                    .withFit(element.choice("fillmode", FITS, Tile.Fit.STRETCH));
            tiles.put(variant, tile);
        }
        return tiles.get(variant);
    }

    /** Returns a tile's own picture, whatever its animation shows, or null if there is no tile with this id. */
    @Nullable
    ImageRegion picture(int id, boolean tinted) throws AssetException {
        return Images.isPresent(sheet) ? cutFromSheet(id, tinted) : fromCollection(id, tinted);
    }

    private TileAnimation animation(int id, ImageRegion still, boolean tinted) throws AssetException {
        Element tile = described.get(id);
        List<TileAnimation.Frame> frames = new ArrayList<>();
        for (Element frame :
                tile == null ? List.<Element>of() : tile.child("animation").children("frame")) {
            ImageRegion picture = picture(frame.count("tileid"), tinted);
            if (picture == null) {
                throw frame.error("an animation shows tile " + frame.count("tileid") + ", which the tileset " + name()
                        + " does not have");
            }
            frames.add(new TileAnimation.Frame(picture, frame.count("duration")));
        }
        return TileAnimation.of(frames.isEmpty() ? List.of(new TileAnimation.Frame(still, 0)) : frames);
    }

    /** The image decides how many tiles there are. The counts in the file go stale when the image is edited. */
    private @Nullable ImageRegion cutFromSheet(int id, boolean tinted) throws AssetException {
        int width = element.atLeast("tilewidth", 1);
        int height = element.atLeast("tileheight", 1);
        int margin = element.count("margin");
        int spacing = element.count("spacing");
        Image image = images.keyed(sheet, tinted);
        int columns = (image.width() - margin + spacing) / (width + spacing);
        int rows = (image.height() - margin + spacing) / (height + spacing);
        if (columns <= 0 || id / columns >= rows) {
            return null;
        }
        int x = margin + id % columns * (width + spacing);
        int y = margin + id / columns * (height + spacing);
        return image.region(x, y, width, height);
    }

    private @Nullable ImageRegion fromCollection(int id, boolean tinted) throws AssetException {
        Element tile = described.get(id);
        if (tile == null || !Images.isPresent(tile.child("image"))) {
            return null;
        }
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
