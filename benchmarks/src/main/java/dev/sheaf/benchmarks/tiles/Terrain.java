package dev.sheaf.benchmarks.tiles;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Scene;
import java.util.Random;

/** Three full layers of random tiles, the sheet that they are cut from, and the way that the camera takes over them. */
final class Terrain {
    static final int SIDE = 1024;
    static final int LAYERS = 3;
    static final int BACKGROUND = 0xFF101820;

    /** Each layer has a row of this many tiles on the sheet. */
    static final int KINDS = 64;

    final int tileSize;
    final Image sheet;
    private final byte[] kinds = new byte[LAYERS * SIDE * SIDE];

    /** Chooses the size of a tile at which about so many show. */
    Terrain(int visible, long seed) {
        tileSize = Math.max(2, (int) Math.round(Math.sqrt((double) LAYERS * Scene.WIDTH * Scene.HEIGHT / visible)));
        Random random = new Random(seed);
        random.nextBytes(kinds);
        sheet = Image.blank(KINDS * tileSize, LAYERS * tileSize);
        for (int layer = 0; layer < LAYERS; layer++) {
            for (int kind = 0; kind < KINDS; kind++) {
                sheet.update(kind * tileSize, layer * tileSize, tileSize, tileSize, paint(layer, random));
            }
        }
    }

    int kind(int layer, int column, int row) {
        return kinds[(layer * SIDE + row) * SIDE + column] & (KINDS - 1);
    }

    /** Returns the left side of the view. */
    int left(int frame) {
        return bounce(5L * frame, SIDE * tileSize - Scene.WIDTH);
    }

    int top(int frame) {
        return bounce(3L * frame, SIDE * tileSize - Scene.HEIGHT);
    }

    /** The ground is opaque, and the layers above it are ever smaller discs, so no layer hides another. */
    private int[] paint(int layer, Random random) {
        int color = random.nextInt() | Color.BLACK;
        double radius = tileSize / (1.0 + 2 * layer);
        double x = random.nextDouble(0.3, 0.7) * tileSize;
        double y = random.nextDouble(0.3, 0.7) * tileSize;
        int[] pixels = new int[tileSize * tileSize];
        for (int row = 0; row < tileSize; row++) {
            for (int column = 0; column < tileSize; column++) {
                boolean inside = Math.hypot(column + 0.5 - x, row + 0.5 - y) < radius;
                pixels[row * tileSize + column] = inside ? color ^ (random.nextInt() & 0x1F1F1F) : Color.TRANSPARENT;
            }
        }
        return pixels;
    }

    private static int bounce(long distance, int room) {
        return (int) (room - Math.abs(distance % (2L * room) - room));
    }
}
