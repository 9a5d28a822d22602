package dev.sheaf.internal.pixels;

import java.util.Arrays;

/**
 * Remembers which blocks of a bitmap are opaque. A block is looked at when it is first asked about, and one that has just
 * changed only when it is asked about again, so the frames of a video are never read for nothing.
 *
 * <p>Threads share it without a lock: any state that one of them writes is true, or only puts off the answer.
 */
final class Opacity {
    private static final int BLOCK_BITS = 4;
    private static final int BLOCK = 1 << BLOCK_BITS;

    private static final byte UNKNOWN = 0;
    private static final byte CHANGED = 1;
    private static final byte MIXED = 2;
    private static final byte OPAQUE = 3;

    private final Bitmap bitmap;
    private final int columns;
    private final byte[] blocks;

    Opacity(Bitmap bitmap) {
        this.bitmap = bitmap;
        this.columns = blocksTo(bitmap.width());
        this.blocks = new byte[columns * blocksTo(bitmap.height())];
    }

    /** Tells whether every pixel of an area is known to be opaque. */
    boolean covers(Area area) {
        for (int row = area.top >> BLOCK_BITS; row < blocksTo(area.bottom); row++) {
            for (int column = area.left >> BLOCK_BITS; column < blocksTo(area.right); column++) {
                if (blocks[row * columns + column] != OPAQUE && !covers(area, column, row)) {
                    return false;
                }
            }
        }
        return true;
    }

    void forget(Area edited) {
        for (int row = edited.top >> BLOCK_BITS; row < blocksTo(edited.bottom); row++) {
            int first = row * columns;
            Arrays.fill(blocks, first + (edited.left >> BLOCK_BITS), first + blocksTo(edited.right), CHANGED);
        }
    }

    private boolean covers(Area area, int column, int row) {
        int block = row * columns + column;
        int left = column * BLOCK;
        int top = row * BLOCK;
        int right = Math.min(left + BLOCK, bitmap.width());
        int bottom = Math.min(top + BLOCK, bitmap.height());
        if (blocks[block] == CHANGED) {
            settle(area);
            return false;
        }
        if (blocks[block] == UNKNOWN) {
            blocks[block] = scan(left, top, right, bottom) ? OPAQUE : MIXED;
        }
        return blocks[block] == OPAQUE
                || scan(
                        Math.max(left, area.left),
                        Math.max(top, area.top),
                        Math.min(right, area.right),
                        Math.min(bottom, area.bottom));
    }

    private boolean scan(int left, int top, int right, int bottom) {
        int[] pixels = bitmap.pixels();
        int all = -1;
        for (int y = top; y < bottom && all >>> 24 == 0xFF; y++) {
            for (int at = y * bitmap.width() + left, end = at + right - left; at < end; at++) {
                all &= pixels[at];
            }
        }
        return all >>> 24 == 0xFF;
    }

    /** Lets the next question look at the blocks of an area that have changed. */
    private void settle(Area area) {
        for (int row = area.top >> BLOCK_BITS; row < blocksTo(area.bottom); row++) {
            for (int column = area.left >> BLOCK_BITS; column < blocksTo(area.right); column++) {
                if (blocks[row * columns + column] == CHANGED) {
                    blocks[row * columns + column] = UNKNOWN;
                }
            }
        }
    }

    private static int blocksTo(int pixels) {
        return (pixels + BLOCK - 1) >> BLOCK_BITS;
    }
}
