package dev.sheaf.scene.tile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The animations that a layer's cells now show, each once. */
final class Animations {
    private static final class Use {
        final TileAnimation animation;
        int cells;

        Use(TileAnimation animation) {
            this.animation = animation;
        }
    }

    private final Map<TileAnimation, Use> uses = new HashMap<>();
    /** The same again, since a list can be walked with no allocation. */
    private final List<Use> listed = new ArrayList<>();

    /** Counts a cell, and tells whether its animation is new to the layer. */
    boolean add(Cell cell) {
        if (cell.tile().animation().isStill()) {
            return false;
        }
        Use use = uses.computeIfAbsent(cell.tile().animation(), Use::new);
        return use.cells++ == 0 && listed.add(use);
    }

    void remove(Cell cell) {
        Use use = uses.get(cell.tile().animation());
        if (use != null && --use.cells == 0) {
            uses.remove(use.animation);
            listed.remove(use);
        }
    }

    double nextChange(double seconds) {
        double next = Double.POSITIVE_INFINITY;
        for (int i = 0; i < listed.size(); i++) {
            next = Math.min(next, listed.get(i).animation.nextChange(seconds));
        }
        return next;
    }
}
