package dev.sheaf.cli.demo.game;

import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.scene.TileMapNode;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileAnimation;
import dev.sheaf.scene.tile.TileGrid;
import dev.sheaf.scene.tile.TileLayer;
import java.util.List;
import java.util.stream.IntStream;

/** The island's tiles: grass with swaying flowers, and the rock that hangs beneath its edge. */
final class Ground {
    static final int WIDTH = 560;
    static final int HEIGHT = 352;

    private static final int TILE = 16;

    private Ground() {}

    static TileMapNode node() {
        List<Cell> grasses =
                IntStream.range(0, 4).mapToObj(seed -> still(grass(seed, 0, 0))).toList();
        List<Cell> flowers = List.of(flowers(Color.WHITE), flowers(0xFFFF8FB1));
        Cell cliff = still(rock(false));
        Cell roots = still(rock(true));
        TileLayer layer = new TileLayer(TileGrid.orthogonal(TILE, TILE));
        for (int row = 0; row < HEIGHT / TILE + 2; row++) {
            for (int column = 0; column < WIDTH / TILE; column++) {
                int pick = (int) (24 * Art.noise(column, row, 2));
                if (isLand(column, row)) {
                    layer.set(column, row, pick < flowers.size() ? flowers.get(pick) : grasses.get(pick % 4));
                } else if (isLand(column, row - 1)) {
                    layer.set(column, row, cliff);
                } else if (isLand(column, row - 2)) {
                    layer.set(column, row, roots);
                }
            }
        }
        TileMapNode node = new TileMapNode(layer);
        node.setPaint(Art.PIXELS);
        return node;
    }

    static boolean isLandAt(double x, double y) {
        return isLand((int) Math.floor(x / TILE), (int) Math.floor(y / TILE));
    }

    private static boolean isLand(int column, int row) {
        double x = (2 * column + 1.0) * TILE / WIDTH - 1;
        double y = (2 * row + 1.0) * TILE / HEIGHT - 1;
        return Math.hypot(x, y) < 0.93 + 0.07 * Math.sin(5 * Math.atan2(y, x));
    }

    private static Cell still(ImageRegion image) {
        return Cell.of(Tile.of(image));
    }

    private static Cell flowers(int petals) {
        return Cell.of(Tile.of(TileAnimation.of(List.of(
                new TileAnimation.Frame(grass(0, petals, 0), 600),
                new TileAnimation.Frame(grass(0, petals, 1), 600)))));
    }

    private static ImageRegion grass(int seed, int petals, int sway) {
        return Art.paint(TILE, TILE, (x, y) -> {
                    int fromFlower = Math.min(
                            Math.abs(x - 4 - sway) + Math.abs(y - 5), Math.abs(x - 11 + sway) + Math.abs(y - 11));
                    if (petals != Color.TRANSPARENT && fromFlower < 2) {
                        return fromFlower == 0 ? 0xFFFFD23C : petals;
                    }
                    double blade = Art.noise(x, y / 2, 10 + seed);
                    return blade < 0.04 ? 0xFF58A64E : blade > 0.97 ? 0xFF93D46C : 0xFF74BF5A;
                })
                .region();
    }

    private static ImageRegion rock(boolean tapering) {
        return Art.paint(TILE, TILE, (x, y) -> {
                    double ragged = Art.noise(x / 2, 0, 3);
                    if (tapering && y > 12 - 1.5 * Math.abs(x - 7.5) + 5 * ragged) {
                        return Color.TRANSPARENT;
                    }
                    if (!tapering && y < 1 + 3 * ragged) {
                        return 0xFF3F8A48;
                    }
                    boolean dark = Art.noise((x + y / 3 * 2) / 4, y / 3, 4) < (tapering ? 0.8 : y / 20.0);
                    return dark ? 0xFF6A4638 : 0xFF8F6246;
                })
                .region();
    }
}
