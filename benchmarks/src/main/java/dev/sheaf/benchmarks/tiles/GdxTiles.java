package dev.sheaf.benchmarks.tiles;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.math.Matrix4;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Scene;

/**
 * What libGDX's two tile renderers share. Its y runs up and row 0 of its target is the top of the picture, so the rows
 * of the map are numbered as in Sheaf, and the sheet is upside down.
 */
abstract class GdxTiles extends GdxPeer {
    final Terrain terrain;
    private final Texture sheet;
    private final TiledMapTileLayer.Cell[][] cells = new TiledMapTileLayer.Cell[Terrain.LAYERS][Terrain.KINDS];
    private final Matrix4 projection = new Matrix4();

    GdxTiles(PeerContext context, Terrain terrain, boolean gl30) {
        super(context, gl30);
        this.terrain = terrain;
        sheet = upsideDown(terrain.sheet);
        int size = terrain.tileSize;
        for (int layer = 0; layer < Terrain.LAYERS; layer++) {
            for (int kind = 0; kind < Terrain.KINDS; kind++) {
                TextureRegion region =
                        new TextureRegion(sheet, kind * size, (Terrain.LAYERS - 1 - layer) * size, size, size);
                cells[layer][kind] = new TiledMapTileLayer.Cell().setTile(new StaticTiledMapTile(region));
            }
        }
    }

    /** Draws the view with this top left corner. */
    abstract void draw(Matrix4 projection, int left, int top);

    abstract void disposeRenderers();

    /** Returns a square of one layer, which may hang over the map's edge. */
    final TiledMapTileLayer square(int layer, int firstColumn, int firstRow, int side) {
        TiledMapTileLayer tiles = new TiledMapTileLayer(side, side, terrain.tileSize, terrain.tileSize);
        tiles.setOffsetX((float) firstColumn * terrain.tileSize);
        tiles.setOffsetY((float) -firstRow * terrain.tileSize);
        for (int row = firstRow; row < Math.min(Terrain.SIDE, firstRow + side); row++) {
            for (int column = firstColumn; column < Math.min(Terrain.SIDE, firstColumn + side); column++) {
                tiles.setCell(column - firstColumn, row - firstRow, cells[layer][terrain.kind(layer, column, row)]);
            }
        }
        return tiles;
    }

    @Override
    protected final void draw(int number) {
        clear(Terrain.BACKGROUND);
        int left = terrain.left(number);
        int top = terrain.top(number);
        draw(projection.setToOrtho2D(left, top, Scene.WIDTH, Scene.HEIGHT), left, top);
    }

    @Override
    protected final void dispose() {
        disposeRenderers();
        sheet.dispose();
    }

    private static Texture upsideDown(Image image) {
        Pixmap pixmap = new Pixmap(image.width(), image.height(), Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                pixmap.drawPixel(x, image.height() - 1 - y, Integer.rotateLeft(image.argb(x, y), Byte.SIZE));
            }
        }
        Texture texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }
}
