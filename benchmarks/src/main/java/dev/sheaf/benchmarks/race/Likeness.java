package dev.sheaf.benchmarks.race;

import dev.sheaf.Image;
import java.util.stream.IntStream;

/** A rule for whether two renderers drew the same picture. */
public enum Likeness {
    /** Rasterisers may disagree about a pixel whose centre is on a sprite's edge, but about little else. */
    PIXEL_FOR_PIXEL(0, 0.001),

    /** For a picture with a pixel for each box of a cull, whose edges are about twice the visible boxes. Few lie on a plane. */
    BOX_FOR_BOX(0, 0.0001),

    /**
     * However an edge is anti-aliased, a pixel on it is a mix of the colours on its two sides. So a pixel differs only if
     * it lies outside the range of the other picture's 3 x 3 pixels there. Each picture is held against the other, so
     * that a missing thin line counts. Slivers that samples miss still leave a few, in proportion to the length of the
     * edges, so the count is taken as a fraction of the reference's edge pixels.
     *
     * <p>Against Skia on Mesa, Java2D's exact coverage scores at most 0.7% on {@code paths} and {@code drawing}. With
     * wrong caps and joins it scores at least 1.8%, shifted by a pixel 2.1%, without one shape in a hundred 2.7%, and
     * with the wrong fill rule 18%.
     */
    BEYOND_ANTI_ALIASING(1, 0.015),

    /**
     * The same for small text, in which a glyph's pixel may be off by far more: Skia lightens dark text by up to 48, and
     * libGDX blurs it between pixels. Against Skia on {@code text}, Sheaf scores 0 and libGDX 0.03%. Without one row of
     * pixels in a hundred Sheaf scores 0.3%, and shifted by two pixels 7%.
     */
    BEYOND_RASTERISATION(1, 80, 0.0012),

    /**
     * For scenes in which each library draws its own random numbers; see {@link Chance}. Against libGDX on
     * {@code particles}, Sheaf scores 0, and with a tenth fewer particles 29%.
     */
    BEYOND_CHANCE(0, 0.05) {
        @Override
        double differing(Image picture, Image reference) {
            return Chance.differing(picture, reference);
        }
    };

    /** A channel is visibly off when it is off by more than this. */
    private static final int VISIBLE = 8;

    /** A picture is taken to have this many edge pixels at least, so that one sliver cannot void a few shapes. */
    private static final int FEWEST_EDGES = 10_000;

    private final int reach;
    private final int slack;
    private final double mostDiffering;

    Likeness(int reach, double mostDiffering) {
        this(reach, VISIBLE, mostDiffering);
    }

    Likeness(int reach, int slack, double mostDiffering) {
        this.reach = reach;
        this.slack = slack;
        this.mostDiffering = mostDiffering;
    }

    /** Returns the fraction that differs, of two opaque pictures of one size. */
    double differing(Image picture, Image reference) {
        int[] a = picture.toArgb();
        int[] b = reference.toArgb();
        int width = picture.width();
        long count = IntStream.range(0, a.length)
                .filter(i -> a[i] != b[i]
                        && (strays(a[i], b, i, width, reach, slack) || strays(b[i], a, i, width, reach, slack)))
                .count();
        return (double) count / (this == PIXEL_FOR_PIXEL ? a.length : Math.max(FEWEST_EDGES, edges(b, width)));
    }

    boolean accepts(double differing) {
        return differing <= mostDiffering;
    }

    /** Counts the pixels that differ visibly from the one before. */
    private static long edges(int[] picture, int width) {
        return IntStream.range(1, picture.length)
                .filter(i -> strays(picture[i - 1], picture, i, width, 0, VISIBLE))
                .count();
    }

    private static boolean strays(int pixel, int[] other, int at, int width, int reach, int slack) {
        int left = Math.max(0, at % width - reach);
        int right = Math.min(width - 1, at % width + reach);
        int top = Math.max(0, at / width - reach);
        int bottom = Math.min(other.length / width - 1, at / width + reach);
        for (int shift = 0; shift < 24; shift += 8) {
            int value = (pixel >> shift) & 0xFF;
            if (Math.abs(value - ((other[at] >> shift) & 0xFF)) <= slack) {
                continue;
            }
            int least = 255;
            int most = 0;
            for (int y = top; y <= bottom; y++) {
                for (int x = left; x <= right; x++) {
                    int near = (other[y * width + x] >> shift) & 0xFF;
                    least = Math.min(least, near);
                    most = Math.max(most, near);
                }
            }
            if (value < least - slack || value > most + slack) {
                return true;
            }
        }
        return false;
    }
}
