package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.scene.tile.Cell;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs what game code sees in a cell with what is drawn there, so that a layer stores only the second. */
final class Palette {
    private final boolean tinted;
    private final Map<TiledCell, Cell> drawn = new HashMap<>();
    private final IdentityHashMap<Cell, TiledCell> meant = new IdentityHashMap<>();

    Palette(boolean tinted) {
        this.tinted = tinted;
    }

    Cell drawn(TiledCell cell) throws AssetException {
        Cell known = drawn.get(cell);
        if (known == null) {
            known = pair(cell, cell.drawn(tinted));
            drawn.put(cell, known);
        }
        return known;
    }

    /** Returns what is drawn for a cell from the file, which is blank if it is hidden and has no picture. */
    Cell loaded(TiledCell cell, boolean shows, Problems problems) throws AssetException {
        Cell picture = problems.attempt(shows, () -> cell.drawn(tinted));
        return drawn.computeIfAbsent(cell, key -> pair(key, picture == null ? key.blank() : picture));
    }

    @Nullable
    TiledCell meant(@Nullable Cell cell) {
        return meant.get(cell);
    }

    private Cell pair(TiledCell cell, Cell picture) {
        meant.put(picture, cell);
        return picture;
    }
}
