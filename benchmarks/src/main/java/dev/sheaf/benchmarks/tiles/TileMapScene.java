package dev.sheaf.benchmarks.tiles;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.TileMapNode;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileGrid;
import dev.sheaf.scene.tile.TileLayer;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A camera that pans over a map of 1024 x 1024 tiles in three layers. */
public final class TileMapScene implements Scene {
    private final PeerContext context;
    private final Terrain terrain;

    public TileMapScene(PeerContext context, Workload work) {
        this.context = context;
        this.terrain = new Terrain(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return List.of(
                () -> new GdxPlainTiles(context, terrain, false),
                () -> new GdxPlainTiles(context, terrain, true),
                () -> new GdxCachedTiles(context, terrain, false),
                () -> new GdxCachedTiles(context, terrain, true));
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        var scene = new dev.sheaf.scene.Scene();
        for (int layer = 0; layer < Terrain.LAYERS; layer++) {
            scene.add(new TileMapNode(tiles(layer))).setPaint(Paint.DEFAULT.withSampling(Sampling.NEAREST));
        }
        Camera camera = new Camera(WIDTH, HEIGHT);
        return (canvas, frame) -> {
            canvas.clear(Terrain.BACKGROUND);
            scene.draw(
                    canvas, camera.setPosition(terrain.left(frame) + WIDTH / 2.0, terrain.top(frame) + HEIGHT / 2.0));
        };
    }

    @Override
    public Likeness likeness() {
        return Likeness.PIXEL_FOR_PIXEL;
    }

    private TileLayer tiles(int layer) {
        int size = terrain.tileSize;
        Cell[] cells = new Cell[Terrain.KINDS];
        Arrays.setAll(cells, kind -> Cell.of(Tile.of(terrain.sheet.region(kind * size, layer * size, size, size))));
        TileLayer tiles = new TileLayer(TileGrid.orthogonal(size, size));
        for (int row = 0; row < Terrain.SIDE; row++) {
            for (int column = 0; column < Terrain.SIDE; column++) {
                tiles.set(column, row, cells[terrain.kind(layer, column, row)]);
            }
        }
        return tiles;
    }
}
