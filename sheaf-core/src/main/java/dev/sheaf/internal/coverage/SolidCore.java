package dev.sheaf.internal.coverage;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;

/** Finds a large rectangle among the solid strips of a path, within which a clip by that path costs nothing. */
public final class SolidCore {
    private static final int LEFT = 0;
    private static final int TOP = 1;
    private static final int RIGHT = 2;
    private static final int BOTTOM = 3;
    private static final int FIRST_CELL = 4;

    private final Box core = new Box();

    /** Finds whole pixels that a path covers wholly. There are none in one that is small enough for bands. */
    public void find(Coverage coverage, Matrix toPixels, Box pixels) {
        pixels.set(0, 0, 0, 0);
        int[] strips = coverage.strips();
        int above = widest(strips, coverage.stripLength());
        if (above < 0) {
            return;
        }
        core.set(strips[above + LEFT], strips[above + TOP], strips[above + RIGHT], strips[above + BOTTOM]);
        pixels.set(core);
        // It grows by a row at a time, on whichever side leaves it wider.
        int below = above;
        while (true) {
            int up = neighbour(coverage, above, -1);
            int down = neighbour(coverage, below, 1);
            if (up < 0 && down < 0) {
                break;
            }
            boolean upward = overlap(strips, up) > overlap(strips, down);
            above = upward ? up : above;
            below = upward ? below : down;
            int added = upward ? up : down;
            core.set(
                    Math.max(core.left, strips[added + LEFT]),
                    strips[above + TOP],
                    Math.min(core.right, strips[added + RIGHT]),
                    strips[below + BOTTOM]);
            if (core.area() > pixels.area()) {
                pixels.set(core);
            }
        }
        pixels.setMapped(toPixels, pixels);
        pixels.roundIn();
    }

    private static int widest(int[] strips, int length) {
        int widest = -1;
        for (int at = 0, most = 0; at < length; at += Coverage.STRIP_WORDS) {
            if (strips[at + FIRST_CELL] == Coverage.SOLID && strips[at + RIGHT] - strips[at + LEFT] > most) {
                most = strips[at + RIGHT] - strips[at + LEFT];
                widest = at;
            }
        }
        return widest;
    }

    /** Returns the solid strip in the row above (-1) or below (1) another that has most in common with the core, or -1. */
    private int neighbour(Coverage coverage, int from, int side) {
        int[] strips = coverage.strips();
        int top = strips[from + TOP] + side * Cells.HEIGHT;
        int best = -1;
        for (int at = from;
                at >= 0 && at < coverage.stripLength() && side * (top - strips[at + TOP]) >= 0;
                at += side * Coverage.STRIP_WORDS) {
            if (strips[at + TOP] == top
                    && strips[at + FIRST_CELL] == Coverage.SOLID
                    && overlap(strips, at) > overlap(strips, best)) {
                best = at;
            }
        }
        return best;
    }

    private double overlap(int[] strips, int at) {
        return at < 0 ? 0 : Math.min(core.right, strips[at + RIGHT]) - Math.max(core.left, strips[at + LEFT]);
    }
}
