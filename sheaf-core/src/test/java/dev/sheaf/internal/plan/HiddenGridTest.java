package dev.sheaf.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.recording.Box;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Holds the grid, and the pieces that it finds, to a plain array with a boolean for each pixel. */
class HiddenGridTest {
    private static final int CELL = 8;

    // One of each serves all the surfaces of a test, so what an earlier one left behind would show.
    private final HiddenGrid grid = new HiddenGrid();
    private final Pieces pieces = new Pieces();

    private Box surface = new Box();
    private boolean[][] hidden = new boolean[0][];

    @Test
    void piecesAreExactlyTheCellsThatShow() {
        SplittableRandom random = new SplittableRandom(1);
        int[] byCount = new int[Pieces.MAX + 1];
        for (int round = 0; round < 300; round++) {
            // A word holds 512 pixels of a row.
            int width = random.nextInt(1, round % 3 == 0 ? 1200 : 90);
            start(random.nextInt(-99, 99), random.nextInt(-99, 99), width, random.nextInt(1, 70));
            for (int step = 0; step < 25; step++) {
                if (random.nextInt(8) == 0) {
                    reveal(randomBox(random, 0.3));
                } else {
                    hide(randomBox(random, 0.8));
                }
                assertThat(check(randomBox(random, 1.2))).isZero();
                byCount[pieces.count()]++;
                assertThat(grid.hidesAll()).isEqualTo(everyPixel(within(surface), (x, y) -> hidden[y][x]));
            }
        }
        assertThat(Arrays.copyOf(byCount, 6)).doesNotContain(0);
    }

    @Test
    void atTheCapPiecesStillHoldAllThatShows() {
        SplittableRandom random = new SplittableRandom(2);
        int capped = 0;
        for (int round = 0; round < 200; round++) {
            // The cap is met in the first row, in a later one, or not quite.
            start(3, -5, random.nextInt(60, round % 4 == 0 ? 2500 : 300), random.nextInt(20, 120));
            for (int i = (int) (surface.area() / 250); i > 0; i--) {
                int left = 3 + CELL * random.nextInt((int) surface.width() / CELL);
                int top = -5 + CELL * random.nextInt((int) surface.height() / CELL);
                hide(box(left, top, left + CELL, top + CELL * random.nextInt(1, 4)));
            }
            int band = random.nextInt(120);
            hide(box(0, band, 9999, band + random.nextInt(40)));
            capped += check(surface) > 0 ? 1 : 0;
        }
        assertThat(capped).isBetween(20, 180);
    }

    @Test
    void tilesThatMeetInsideCellsHideEverything() {
        start(0, 0, 101, 67);
        for (int tile = 0; tile < 8 * 6; tile++) {
            assertThat(grid.hidesAll()).isFalse();
            hide(box(tile % 8 * 13, tile / 8 * 13, tile % 8 * 13 + 13, tile / 8 * 13 + 13));
        }
        assertThat(grid.hidesAll()).isTrue();
    }

    @Test
    void aFrameIsFourPiecesAndJoinsIntoItsBounds() {
        start(0, 0, 100, 100);
        hide(box(16, 24, 64, 72));

        check(box(5, 6, 90, 91));
        assertThat(pieces.count()).isEqualTo(4);
        assertThat(pieces.pixels()).isEqualTo(85 * 85 - 48 * 48);

        pieces.join();
        assertThat(pieces.count()).isOne();
        assertThat(pieces.readBounds(new Box()).sameAs(box(5, 6, 90, 91))).isTrue();
    }

    @Test
    void boxesMayBeEndlessOrInsideOut() {
        start(-7, 9, 50, 50);
        hide(box(30, 40, 10, 20));
        hide(box(Double.NaN, Double.NaN, Double.NaN, Double.NaN));
        hide(box(1e19, -1e19, 2e19, 1e19));
        check(box(-1e19, -1e19, 1e19, 1e19));
        assertThat(pieces.pixels()).isEqualTo(50 * 50);

        hide(box(Double.NEGATIVE_INFINITY, -1e19, 1e19, Double.POSITIVE_INFINITY));
        assertThat(grid.hidesAll()).isTrue();
    }

    private void start(int left, int top, int width, int height) {
        surface = box(left, top, left + width, top + height);
        hidden = new boolean[height][width];
        grid.reset(surface);
    }

    private void hide(Box box) {
        grid.hide(box);
        set(within(box), true);
    }

    private void reveal(Box box) {
        grid.reveal(box);
        Box cells = within(box);
        if (!cells.isEmpty()) {
            cells.scale(1.0 / CELL, 1.0 / CELL);
            cells.roundOut();
            cells.scale(CELL, CELL);
            cells.intersect(within(surface));
            set(cells, false);
        }
    }

    /**
     * Asserts that the pieces lie apart in a box and hold all of it that shows, and returns how many of their cells are
     * wholly hidden.
     */
    private int check(Box box) {
        grid.findShowing(box, pieces);
        Box asked = within(box);
        int[][] times = new int[hidden.length][hidden[0].length];
        for (int i = 0; i < pieces.count(); i++) {
            Area area = pieces.get(i);
            Box piece = box(area.left, area.top, area.right, area.bottom);
            piece.translate(-surface.left, -surface.top);
            assertThat(!piece.isEmpty() && asked.contains(piece))
                    .as("in the box")
                    .isTrue();
            assertThat(everyPixel(piece, (x, y) -> ++times[y][x] == 1))
                    .as("apart")
                    .isTrue();
        }
        assertThat(everyPixel(asked, (x, y) -> times[y][x] == 1 || hidden[y][x]))
                .as("complete")
                .isTrue();
        int needless = 0;
        for (int top = 0; top < asked.bottom; top += CELL) {
            for (int left = 0; left < asked.right; left += CELL) {
                Box cell = box(left, top, left + CELL, top + CELL);
                cell.intersect(asked);
                boolean drawn = !everyPixel(cell, (x, y) -> times[y][x] == 0);
                needless += drawn && everyPixel(cell, (x, y) -> hidden[y][x]) ? 1 : 0;
            }
        }
        return needless;
    }

    private void set(Box pixels, boolean value) {
        for (int y = (int) pixels.top; y < pixels.bottom && !pixels.isEmpty(); y++) {
            Arrays.fill(hidden[y], (int) pixels.left, (int) pixels.right, value);
        }
    }

    /** Returns the part of a box that is on the surface, counted from that one's corner. */
    private Box within(Box box) {
        Box part = box(box.left, box.top, box.right, box.bottom);
        part.intersect(surface);
        part.translate(-surface.left, -surface.top);
        return part.isEmpty() ? new Box() : part;
    }

    private Box randomBox(SplittableRandom random, double share) {
        double left = Math.floor(surface.left + surface.width() * random.nextDouble(-0.3, 0.9));
        double top = Math.floor(surface.top + surface.height() * random.nextDouble(-0.3, 0.9));
        return box(
                left,
                top,
                left + Math.ceil(surface.width() * random.nextDouble(share)),
                top + Math.ceil(surface.height() * random.nextDouble(share)));
    }

    private static boolean everyPixel(Box box, PixelTest test) {
        for (int y = (int) box.top; y < box.bottom; y++) {
            for (int x = (int) box.left; x < box.right; x++) {
                if (!test.holdsAt(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Box box(double left, double top, double right, double bottom) {
        Box box = new Box();
        box.set(left, top, right, bottom);
        return box;
    }

    private interface PixelTest {
        boolean holdsAt(int x, int y);
    }
}
