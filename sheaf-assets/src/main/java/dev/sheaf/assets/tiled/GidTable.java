package dev.sheaf.assets.tiled;

import dev.sheaf.Flip;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** Looks up gids: Tiled's numbers for tiles, which run on through all tilesets and carry flips in their top four bits. */
final class GidTable implements ObjectReader.Tiles {
    private static final int HORIZONTAL = 1 << 31;
    private static final int VERTICAL = 1 << 30;
    private static final int DIAGONAL_OR_60_DEGREES = 1 << 29;
    private static final int TURN_120_DEGREES = 1 << 28;

    private final NavigableMap<Integer, Tileset> byFirstGid;
    private final boolean hexagonal;

    GidTable(NavigableMap<Integer, Tileset> byFirstGid, boolean hexagonal) {
        this.byFirstGid = byFirstGid;
        this.hexagonal = hexagonal;
    }

    static boolean isEmpty(int gid) {
        return number(gid) == 0;
    }

    /**
     * Returns the tile of a gid that is not empty.
     *
     * @param user names what has the gid, in the message if there is no such tile
     */
    TiledCell find(int gid, Element at, String user) throws AssetException {
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(number(gid));
        if (entry == null) {
            throw at.error(user + " has gid " + number(gid) + ", which belongs to no tileset");
        }
        Tileset tileset = entry.getValue();
        int id = number(gid) - entry.getKey();
        TiledTile tile = tileset.find(id);
        if (tile == null) {
            throw at.error(user + " has gid " + number(gid) + ", but the tileset " + Texts.quote(tileset.name())
                    + " has no tile " + id);
        }
        boolean diagonal = (gid & DIAGONAL_OR_60_DEGREES) != 0;
        int sixths = (diagonal ? 1 : 0) + ((gid & TURN_120_DEGREES) != 0 ? 2 : 0);
        Flip flip = Flip.of((gid & HORIZONTAL) != 0, (gid & VERTICAL) != 0, diagonal && !hexagonal);
        return new TiledCell(tile, flip, hexagonal ? sixths * Math.PI / 3 : 0);
    }

    @Override
    public @Nullable TiledCell of(Element object) throws AssetException {
        int gid = object.bits("gid");
        return isEmpty(gid) ? null : find(gid, object, "an object");
    }

    /** Returns the tilesets in the order of their gids. */
    List<Tileset> tilesets() {
        return byFirstGid.values().stream().distinct().toList();
    }

    private static int number(int gid) {
        return gid & (TURN_120_DEGREES - 1);
    }
}
