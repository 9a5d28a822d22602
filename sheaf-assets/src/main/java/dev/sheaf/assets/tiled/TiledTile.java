package dev.sheaf.assets.tiled;

import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tile of a tileset. A map has one instance for each tile, so tiles can be compared with {@code ==}. */
public final class TiledTile {
    /** A step of an animation: another tile of the same tileset, and the milliseconds for which it shows. */
    public record Frame(int tileId, int millis) {}

    private final Tileset tileset;
    private final int id;
    private final String className;
    private final double probability;
    private final TiledProperties properties;
    private final List<Frame> animation;
    private final List<ObjectData> savedShapes = new ArrayList<>();
    // These may need the image, which a tile that is never used does not read.
    private @Nullable Rect size;
    private @Nullable List<TiledObject> collisionShapes;

    /** Creates a tile from its element, which is empty for a tile of a sheet that has nothing of its own. */
    TiledTile(Tileset tileset, int id, Element element, ObjectReader shapes) throws AssetException {
        this.tileset = tileset;
        this.id = id;
        className = Names.classOf(element, "");
        probability = element.number("probability", 1);
        properties = TiledProperties.of(element);
        animation = TilePictures.frames(element);
        for (Element shape : element.child("objectgroup").children("object")) {
            savedShapes.add(shapes.read(shape, ObjectReader.Tiles.NONE));
        }
    }

    /** Returns the tileset that it belongs to. */
    public Tileset tileset() {
        return tileset;
    }

    /** Returns its number within its tileset, as Tiled shows it. */
    public int id() {
        return id;
    }

    /** Returns its class, or an empty string. Older Tiled calls it a type. */
    public String className() {
        return className;
    }

    /** Returns its custom properties. */
    public TiledProperties properties() {
        return properties;
    }

    /** Returns its weight when tiles are picked at random. */
    public double probability() {
        return probability;
    }

    /** Returns the frames of its animation, of which a still tile has none. */
    public List<Frame> animation() {
        return animation;
    }

    /** Returns what Tiled's collision editor drew on it, in the pixels of its picture, from the top left corner. */
    public List<TiledObject> collisionShapes() {
        if (collisionShapes == null) {
            Layout grid = tileset.collisionGrid();
            // An isometric grid stands on the picture's bottom edge.
            double top = grid instanceof IsometricLayout ? height() - grid.cellHeight() : 0;
            collisionShapes = savedShapes.stream()
                    .map(shape -> TiledObject.on(grid, shape, 0, top))
                    .toList();
        }
        return collisionShapes;
    }

    /** Returns the width of its picture. */
    public int width() {
        return (int) size().width();
    }

    /** Returns the height of its picture. */
    public int height() {
        return (int) size().height();
    }

    /**
     * Returns its own picture, whatever its animation shows.
     *
     * @throws UncheckedIOException if the image, which is read when first needed, is missing or broken
     */
    public ImageRegion image() {
        try {
            return tileset.pictures().picture(id, false);
        } catch (AssetException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return "TiledTile[" + id + " of " + Texts.quote(tileset.name()) + "]";
    }

    private Rect size() {
        if (size == null) {
            size = tileset.pictures().size(id);
        }
        return size;
    }
}
