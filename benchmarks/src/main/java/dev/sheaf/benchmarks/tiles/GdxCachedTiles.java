package dev.sheaf.benchmarks.tiles;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * The map on {@code OrthoCachedTiledMapRenderer}. One of those holds 8,191 tiles, far fewer than show, so the map is cut
 * by hand into squares with a renderer each. All are cached before the timing starts, and never again.
 */
final class GdxCachedTiles extends GdxTiles {
    private static final int SQUARE = (int) Math.sqrt(LARGEST_BATCH);
    private static final int SQUARES = (Terrain.SIDE + SQUARE - 1) / SQUARE;

    private final List<OrthoCachedTiledMapRenderer> squares = new ArrayList<>();
    private final int squarePixels;
    private int drawCalls;

    GdxCachedTiles(PeerContext context, Terrain terrain, boolean gl30) {
        super(context, terrain, gl30);
        squarePixels = SQUARE * terrain.tileSize;
        enter();
        for (int layer = 0; layer < Terrain.LAYERS; layer++) {
            for (int row = 0; row < SQUARES; row++) {
                for (int column = 0; column < SQUARES; column++) {
                    squares.add(cache(layer, column, row));
                }
            }
        }
    }

    private OrthoCachedTiledMapRenderer cache(int layer, int column, int row) {
        TiledMap map = new TiledMap();
        map.getLayers().add(square(layer, column * SQUARE, row * SQUARE, SQUARE));
        OrthoCachedTiledMapRenderer renderer = new OrthoCachedTiledMapRenderer(map, 1, LARGEST_BATCH);
        renderer.setBlending(layer > 0);
        renderer.setView(
                new Matrix4(), (float) column * squarePixels, (float) row * squarePixels, squarePixels, squarePixels);
        renderer.render();
        return renderer;
    }

    @Override
    public String renderer() {
        return "libgdx-cached";
    }

    @Override
    public String note() {
        return "cut by hand into squares of " + SQUARE + " x " + SQUARE + " tiles, as one cache holds " + LARGEST_BATCH;
    }

    @Override
    public int drawCalls() {
        return drawCalls;
    }

    @Override
    void draw(Matrix4 projection, int left, int top) {
        drawCalls = 0;
        for (int layer = 0; layer < Terrain.LAYERS; layer++) {
            for (int row = top / squarePixels; row * squarePixels < top + Scene.HEIGHT; row++) {
                for (int column = left / squarePixels; column * squarePixels < left + Scene.WIDTH; column++) {
                    OrthoCachedTiledMapRenderer square = squares.get((layer * SQUARES + row) * SQUARES + column);
                    square.getSpriteCache().setProjectionMatrix(projection);
                    square.render();
                    drawCalls++;
                }
            }
        }
    }

    @Override
    void disposeRenderers() {
        squares.forEach(OrthoCachedTiledMapRenderer::dispose);
    }
}
