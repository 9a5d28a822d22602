package dev.sheaf.benchmarks.text;

import dev.sheaf.benchmarks.race.Scene;
import java.util.stream.IntStream;

/**
 * Five columns of text in three sizes, which scroll by fractions of a pixel and wrap round, so that all of it stays in view.
 * In each frame a tenth of the lines get a new string. The sizes are what lets 50,000 glyphs fit.
 */
final class Columns {
    static final int BACKGROUND = 0xFFFFFFFF;
    static final int[] SIZES = {7, 8, 10};
    static final int[] COLORS = {0xFF101010, 0xFF102060, 0xFF501010};

    /** Which of those each column has. */
    private static final int[] STYLES = {0, 1, 2, 1, 0};

    /** Several times as many as Sheaf keeps shaped, so that a string is new to it when it comes round again. */
    private static final int STRINGS = 1 << 16;

    private static final int LIFE = 10;
    private static final double MAX_LEADING = 1.4;

    final int count;
    final int[] style;
    final float[] x;

    private final float[] baselines;
    private final String[] strings;

    Columns(int glyphs, long seed) {
        count = Math.max(1, glyphs / Prose.GLYPHS_IN_LINE);
        style = new int[count];
        x = new float[count];
        baselines = new float[count];
        strings = Prose.lines(STRINGS, seed);
        double ems = IntStream.of(STYLES).map(kind -> SIZES[kind]).sum();
        double rows = IntStream.of(STYLES)
                .mapToDouble(kind -> (double) Scene.HEIGHT / SIZES[kind])
                .sum();
        double leading = Math.min(MAX_LEADING, rows / count);
        int line = 0;
        double left = 4;
        for (int kind : STYLES) {
            for (double y = 0; y < Scene.HEIGHT && line < count; y += leading * SIZES[kind]) {
                style[line] = kind;
                x[line] = (float) Math.rint(left);
                baselines[line++] = (float) y + 20;
            }
            left += Scene.WIDTH * SIZES[kind] / ems;
        }
    }

    static float scroll(int frame) {
        return (float) (frame * 1.373 % Scene.HEIGHT);
    }

    /** Returns a line's baseline before the scroll is taken from it, which changes only when the line wraps round. */
    float baseline(int line, float scroll) {
        return baselines[line] < scroll ? baselines[line] + Scene.HEIGHT : baselines[line];
    }

    /** Returns the same object for as long as the line stays the same. */
    String text(int line, int frame) {
        return strings[((frame + line) / LIFE * (count | 1) + line) & (STRINGS - 1)];
    }
}
