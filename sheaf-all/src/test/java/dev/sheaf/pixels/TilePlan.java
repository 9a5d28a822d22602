package dev.sheaf.pixels;

import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.RenderOrder;
import dev.sheaf.scene.tile.Stagger;
import dev.sheaf.scene.tile.TileGrid;
import dev.sheaf.scene.tile.TileLayer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A plain description of a tile layer, and the layer that is being kept in step with it. Many nodes may show one. */
final class TilePlan {
    /** How far a cell lies from the origin, at which four of a layer's blocks meet. */
    private static final int REACH = 5;

    private record Place(int column, int row) {}

    final TileLayer live;

    private final Map<Place, Cell> cells = new LinkedHashMap<>();

    TilePlan(NodeDice dice) {
        Stagger stagger = dice.pick(List.of(Stagger.values()));
        live = new TileLayer(dice.pick(List.of(
                TileGrid.orthogonal(8, 8),
                TileGrid.orthogonal(8, 4, dice.pick(List.of(RenderOrder.values()))),
                TileGrid.isometric(8, 4),
                TileGrid.hexagonal(8, 8, 4, stagger))));
        edit(dice);
    }

    /** Fills or empties one cell, a few or most. */
    void edit(NodeDice dice) {
        boolean clearing = dice.oneIn(4) && !cells.isEmpty();
        for (int count = dice.pick(List.of(1, 1, 6, 150)); count > 0; count--) {
            Place place = new Place(dice.random.nextInt(-REACH, REACH), dice.random.nextInt(-REACH, REACH));
            Cell cell = clearing ? null : dice.cell();
            cells.compute(place, (key, old) -> cell);
            live.set(place.column, place.row, cell);
        }
    }

    /** Builds a layer that has never been drawn or changed. */
    TileLayer build() {
        TileLayer layer = new TileLayer(live.grid());
        cells.forEach((place, cell) -> layer.set(place.column, place.row, cell));
        return layer;
    }
}
