package dev.sheaf.benchmarks.tiles;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Scene;

/** The map on {@code OrthogonalTiledMapRenderer}, with the largest batch. */
final class GdxPlainTiles extends GdxTiles {
    private final SpriteBatch batch = BatchKind.STOCK.create();
    private final OrthogonalTiledMapRenderer renderer;

    GdxPlainTiles(PeerContext context, Terrain terrain, boolean gl30) {
        super(context, terrain, gl30);
        TiledMap map = new TiledMap();
        for (int layer = 0; layer < Terrain.LAYERS; layer++) {
            map.getLayers().add(square(layer, 0, 0, Terrain.SIDE));
        }
        renderer = new OrthogonalTiledMapRenderer(map, batch);
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    @Override
    void draw(Matrix4 projection, int left, int top) {
        renderer.setView(projection, left, top, Scene.WIDTH, Scene.HEIGHT);
        renderer.render();
    }

    @Override
    void disposeRenderers() {
        batch.dispose();
    }
}
