package dev.sheaf;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Draws arrays of sprites. Its inner loop calls nothing, which lets the compiler keep the canvas's state in registers,
 * and hands each sprite that needs more care to the canvas.
 */
final class BulkDraw {
    private final Canvas canvas;
    private final QuadWriter writer;
    private final @Nullable ImageRegion[] single = new ImageRegion[1];

    BulkDraw(Canvas canvas, QuadWriter writer) {
        this.canvas = canvas;
        this.writer = writer;
    }

    void draw(ImageRegion region, float[] sprites, int @Nullable [] tints, int first, int count, Paint paint) {
        single[0] = region;
        try {
            draw(single, 0, sprites, tints, first, count, paint);
        } finally {
            single[0] = null;
        }
    }

    void draw(ImageRegion[] regions, float[] sprites, int @Nullable [] tints, int first, int count, Paint paint) {
        checkRange("regions", regions.length, first, count);
        draw(regions, -1, sprites, tints, first, count, paint);
    }

    /** Sprite {@code i} shows {@code regions[i & mask]}. */
    private void draw(
            @Nullable ImageRegion[] regions,
            int mask,
            float[] sprites,
            int @Nullable [] tints,
            int first,
            int count,
            Paint paint) {
        checkRange("sprites", sprites.length / Canvas.SPRITE_FLOATS, first, count);
        if (tints != null) {
            checkRange("tints", tints.length, first, count);
        }
        int end = first + count;
        for (int i = first; (i = drawCommon(regions, mask, sprites, tints, i, end, paint)) < end; i++) {
            int at = i * Canvas.SPRITE_FLOATS;
            canvas.draw(
                    requireNonNull(regions[i & mask]),
                    (double) sprites[at],
                    sprites[at + 1],
                    sprites[at + 2],
                    sprites[at + 3],
                    sprites[at + 4],
                    Flip.NONE,
                    tints == null ? Color.WHITE : tints[i],
                    paint);
        }
    }

    /** Returns the index of the first sprite that it did not draw. */
    private int drawCommon(
            @Nullable ImageRegion[] regions,
            int mask,
            float[] sprites,
            int @Nullable [] tints,
            int first,
            int end,
            Paint paint) {
        for (int i = first; i < end; i++) {
            int at = i * Canvas.SPRITE_FLOATS;
            ImageRegion region = requireNonNull(regions[i & mask]);
            int color = paint.tinted(tints == null ? Color.WHITE : tints[i]);
            if (!writer.tryWrite(
                    region,
                    sprites[at],
                    sprites[at + 1],
                    sprites[at + 2],
                    sprites[at + 3],
                    sprites[at + 4],
                    color,
                    paint.flags)) {
                return i;
            }
        }
        return end;
    }

    private static void checkRange(String array, int length, int first, int count) {
        if (first < 0 || count < 0 || count > length - first) {
            throw new IllegalArgumentException("Cannot draw %d sprites from index %d: the %s array has room for %d"
                    .formatted(count, first, array, length));
        }
    }
}
