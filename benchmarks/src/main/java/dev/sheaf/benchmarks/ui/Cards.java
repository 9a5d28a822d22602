package dev.sheaf.benchmarks.ui;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Scene;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A grid of rounded cards that scrolls by fractions of a pixel and wraps round, so that all of them stay in view. Each
 * has an icon that hangs over its top left corner, where the card's clip has to cut it, and a label of its own.
 */
final class Cards {
    static final int BACKGROUND = 0xFF181C24;
    static final int INK = 0xFF101010;

    private static final int ICONS = 16;
    private static final int ICON_PIXELS = 32;

    /** With four fifths as many rows, these make 2,000 cards fill the view. More cards than that are smaller. */
    private static final int FEWEST_COLUMNS = 50;

    final List<Image> icons;
    final int[] icon;
    final int[] colors;
    final float width;
    final float height;
    final float radius;
    final float iconSize;

    /** How far an icon starts above its card, and to the left of it. */
    final float overhang;

    final String[] labels;
    final int labelSize;

    /** Where a label's baseline starts on its card. */
    final float labelX;

    final float labelY;

    private final float[] lefts;
    private final float[] tops;

    Cards(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        icons = Stream.generate(() -> Artwork.icon(ICON_PIXELS, random))
                .limit(ICONS)
                .toList();
        icon = random.ints(count, 0, ICONS).toArray();
        colors = IntStream.generate(() -> Artwork.mix(Artwork.vivid(random), Color.WHITE, 0.7))
                .limit(count)
                .toArray();

        int columns = Math.max(FEWEST_COLUMNS, (int) Math.ceil(Math.sqrt(1.25 * count)));
        float pitchX = (float) Scene.WIDTH / columns;
        float pitchY = Scene.HEIGHT / (0.8f * columns);
        width = 0.92f * pitchX;
        height = 0.89f * pitchY;
        radius = height / 4;
        iconSize = height;
        overhang = height / 4;
        labels = random.ints(count, 0, 10_000).mapToObj(n -> "Item " + n).toArray(String[]::new);
        labelSize = Math.max(1, Math.round(height / 3));
        labelX = height / 12;
        labelY = height * 11 / 12;
        lefts = new float[count];
        tops = new float[count];
        for (int card = 0; card < count; card++) {
            int row = card / columns;
            lefts[card] = card % columns * pitchX + (pitchX - width) / 2;
            tops[card] = row * pitchY;
        }
    }

    static float scroll(int frame) {
        return (float) (frame * 1.373 % Scene.HEIGHT);
    }

    float x(int card) {
        return lefts[card];
    }

    float y(int card, float scroll) {
        float y = tops[card] - scroll;
        return y < -height / 2 ? y + Scene.HEIGHT : y;
    }
}
