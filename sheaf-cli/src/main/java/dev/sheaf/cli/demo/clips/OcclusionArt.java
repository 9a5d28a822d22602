package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.PAGE;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Draw;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.PlannedRun;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A desktop, and beside it what {@link Batch#occlude()} leaves of the wallpaper and of each window. */
final class OcclusionArt implements Animation {
    /** One draw of the desktop. */
    private record Part(int level, Rect box, double radius, Paint paint) {
        void draw(Canvas canvas) {
            canvas.fillRoundRect(box.x(), box.y(), box.width(), box.height(), radius, paint);
        }
    }

    /** Pixels in which a part is still drawn. */
    private record Piece(Part part, Rect box) {}

    private static final int WIDTH = 268;
    private static final int HEIGHT = 200;
    private static final int GAP = 36;
    private static final int TITLE = 18;
    private static final List<String> LEVELS = List.of(
            "what is left of the wallpaper", "of the back window", "of the middle window", "and the front one, whole");

    @Override
    public void draw(Canvas canvas, double seconds) {
        List<Part> parts = desktop(seconds);
        List<Piece> pieces = occlude(parts);
        canvas.fill(Paint.of(INK));
        canvas.translate(22, 20);
        parts.forEach(part -> part.draw(canvas));
        Lettering.drawCentred(canvas, "the picture", WIDTH / 2.0, HEIGHT + 22, 13, CREAM);
        for (int level = 0; level < LEVELS.size(); level++) {
            canvas.translate(WIDTH + GAP, 0);
            Lettering.drawCentred(canvas, level == 0 ? "=" : "+", -GAP / 2.0, HEIGHT / 2.0 + 6, 24, MIST);
            Lettering.drawCentred(canvas, LEVELS.get(level), WIDTH / 2.0, HEIGHT + 22, 13, MIST);
            canvas.fillRect(0, 0, WIDTH, HEIGHT, PAGE);
            drawLevel(canvas, pieces, level);
        }
    }

    private static List<Part> desktop(double seconds) {
        List<Part> parts = new ArrayList<>();
        parts.add(new Part(
                0, Rect.of(0, 0, WIDTH, HEIGHT), 0, Paint.of(Gradient.linear(0, 0, WIDTH, HEIGHT, VIOLET, INDIGO))));
        addWindow(parts, 1, Rect.of(16, 14, 164, 122), TEAL);
        addWindow(parts, 2, Rect.of(104, 40 + 12 * Math.sin(0.7 * seconds), 150, 116), ROSE);
        addWindow(parts, 3, Rect.of(48 + 30 * Math.sin(seconds), 88, 136, 98), GOLD);
        return parts;
    }

    /** The title bar is a hard step in the window's gradient. */
    private static void addWindow(List<Part> parts, int level, Rect box, int color) {
        double step = TITLE / box.height();
        Gradient skin = Gradient.linear(
                        0,
                        box.top(),
                        0,
                        box.bottom(),
                        color,
                        color,
                        Palette.along(0.6, color, CREAM),
                        Palette.along(0.3, color, CREAM))
                .withOffsets(0, step, step, 1);
        parts.add(new Part(level, box, 8, Paint.of(skin)));
        for (int button = 0; button < 3; button++) {
            parts.add(new Part(level, Rect.of(box.x() + 9 + 11 * button, box.y() + 6, 6, 6), 3, Paint.of(INK)));
        }
    }

    /** Records the parts, and reads from the plan what is left of each. A batch needs no GPU for this. */
    private static List<Piece> occlude(List<Part> parts) {
        Batch batch = new Batch(WIDTH, HEIGHT);
        NavigableMap<Integer, Part> byPrimitive = new TreeMap<>();
        for (Part part : parts) {
            byPrimitive.put(batch.size(), part);
            part.draw(batch.canvas());
        }
        batch.occlude();
        List<Piece> pieces = new ArrayList<>();
        for (PlannedRun run : batch.plan()) {
            for (Draw draw : run.draws()) {
                int first = draw.firstPrimitive();
                for (Part part : byPrimitive
                        .subMap(byPrimitive.floorKey(first), first + draw.primitiveCount())
                        .values()) {
                    pieces.add(new Piece(part, draw.clip().orElse(part.box())));
                }
            }
        }
        return pieces;
    }

    private static void drawLevel(Canvas canvas, List<Piece> all, int level) {
        List<Piece> pieces =
                all.stream().filter(piece -> piece.part().level() == level).toList();
        for (Piece piece : pieces) {
            Rect box = piece.box();
            canvas.save();
            canvas.clipRect(box.x(), box.y(), box.width(), box.height());
            piece.part().draw(canvas);
            canvas.restore();
        }
        outline(canvas, pieces, 4, PAGE);
        outline(canvas, pieces, 1.2, CREAM);
    }

    /** Leaves out the parts that are still whole. */
    private static void outline(Canvas canvas, List<Piece> pieces, double width, int color) {
        for (Piece piece : pieces) {
            Rect box = piece.box();
            if (!box.equals(piece.part().box())) {
                canvas.strokeRect(box.x(), box.y(), box.width(), box.height(), Stroke.of(width), Paint.of(color));
            }
        }
    }
}
