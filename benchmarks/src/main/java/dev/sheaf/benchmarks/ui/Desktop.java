package dev.sheaf.benchmarks.ui;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.benchmarks.race.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Opaque windows of ordinary sizes over a wallpaper. Each drifts by a fraction of a pixel in a frame. */
final class Desktop {
    private static final int PHOTOS = 8;
    private static final int DRIFT = 24;
    private static final int RADIUS = 12;
    private static final int TITLE = 36;
    private static final int MARGIN = 16;
    private static final int ROW = 32;
    private static final int[] BUTTONS = {0xFFFF5F57, 0xFFFEBC2E, 0xFF28C840};

    final Part wallpaper;

    /** From the back to the front. */
    final List<Window> windows;

    /** Parts whose origin is the window's top left corner, which swings about a home. */
    record Window(List<Part> parts, double homeX, double homeY, double phase) {
        float x(int frame) {
            return (float) (homeX + DRIFT * Math.sin(phase + frame / 53.0));
        }

        float y(int frame) {
            return (float) (homeY + DRIFT * Math.cos(phase + frame / 71.0));
        }
    }

    Desktop(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        wallpaper = new Part.Photo(
                new Rect(0, 0, Scene.WIDTH, Scene.HEIGHT), Artwork.landscape(Scene.WIDTH, Scene.HEIGHT, random));
        List<Image> photos = Stream.generate(() -> Artwork.landscape(512, 320, random))
                .limit(PHOTOS)
                .toList();
        windows = Stream.generate(() -> window(photos, random)).limit(count).toList();
    }

    private static Window window(List<Image> photos, SplittableRandom random) {
        int width = random.nextInt(500, 1101);
        int height = random.nextInt(350, 751);
        int sidebar = random.nextInt(120, 200);
        int rows = random.nextInt(2, 5);
        int accent = Artwork.vivid(random);
        int paper = Artwork.mix(random.nextInt(3) == 0 ? 0xFF20242C : Color.WHITE, accent, 0.06);
        int ink = Artwork.mix(paper, 0xFF808898, 0.5);

        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Solid(RoundRect.of(0, 0, width, height, RADIUS), paper));
        addTitleBar(parts, width, accent);
        parts.add(new Part.Solid(
                new RoundRect(0, TITLE, sidebar, height - TITLE, 0, 0, 0, RADIUS), Artwork.mix(paper, accent, 0.18)));
        addRows(parts, MARGIN, TITLE + MARGIN, sidebar - 2 * MARGIN, random.nextInt(4, 9), ink, random);

        int left = sidebar + MARGIN;
        int across = width - left - MARGIN;
        int below = height - rows * ROW;
        parts.add(new Part.Photo(
                new Rect(left, TITLE + MARGIN, across, below - TITLE - 2 * MARGIN),
                photos.get(random.nextInt(PHOTOS))));
        addRows(parts, left, below, across - 112, rows, ink, random);
        parts.add(new Part.Shaded(
                RoundRect.of(width - MARGIN - 96, height - MARGIN - 28, 96, 28, 6),
                accent,
                Artwork.mix(accent, Color.BLACK, 0.25)));
        return new Window(
                List.copyOf(parts),
                random.nextDouble(Scene.WIDTH - width),
                random.nextDouble(Scene.HEIGHT - height),
                random.nextDouble(2 * Math.PI));
    }

    private static void addTitleBar(List<Part> parts, int width, int accent) {
        parts.add(new Part.Shaded(
                new RoundRect(0, 0, width, TITLE, RADIUS, RADIUS, 0, 0),
                accent,
                Artwork.mix(accent, Color.BLACK, 0.4)));
        for (int i = 0; i < BUTTONS.length; i++) {
            parts.add(new Part.Solid(RoundRect.of(MARGIN + 22 * i, 11, 14, 14, 7), BUTTONS[i]));
        }
    }

    private static void addRows(
            List<Part> parts, int x, int y, int width, int rows, int color, SplittableRandom random) {
        for (int row = 0; row < rows; row++) {
            parts.add(new Part.Solid(RoundRect.of(x, y + ROW * row, random.nextInt(width / 2, width), 14, 4), color));
        }
    }
}
