package dev.sheaf.gpu.inspect;

import dev.sheaf.Image;
import dev.sheaf.internal.plan.Atlases;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import java.util.function.Consumer;

/**
 * Counts how often each pixel of a picture is shaded. A pixel of a smaller surface, such as a wide blur's, is shared out among
 * those that it stands for.
 */
public final class Overdraw implements Consumer<DrawnPlan> {
    /** The parts into which one shading is divided. With them, the 24 bits of a colour count to 262,143. */
    private static final int PARTS = 64;

    private static final int MAX_COUNT = 0xFFFFFF;

    /** Is told of a quad, as it lies in its pass, and of the number of its pixels. */
    interface Listener {
        Listener NONE = (quad, pass, pixels) -> {};

        void addQuad(PlacedQuad quad, Pass pass, long pixels);
    }

    /** The side of the square of pixels that a cell stands for, by the one at its centre. */
    private final int reduction;

    private final int columns;
    private final int rows;

    /** Each cell's count is the sum of these above and left of it, so a rectangle of any size changes four. */
    private final int[] differences;

    private long shaded;

    public Overdraw(int width, int height) {
        reduction = Thumbnails.reduction(width, height, Thumbnails.PICTURE_PIXELS);
        columns = Thumbnails.side(width, reduction);
        rows = Thumbnails.side(height, reduction);
        differences = new int[(columns + 1) * (rows + 1)];
    }

    /** Counts all of a plan. */
    @Override
    public void accept(DrawnPlan plan) {
        plan.planner().schedule().runs().forEach(index -> add(plan, plan.run(index), Listener.NONE));
    }

    /** Counts the plan's next run, and passes on each quad. */
    void add(DrawnPlan plan, Run run, Listener each) {
        Atlases atlases = plan.planner().atlases();
        Box surface = new Box();
        Box area = new Box();
        for (int i = 0; i < run.size(); ) {
            Pass pass = plan.pass(plan.planner().plots().passOf(run, i));
            Box own = plan.pixels().apply(pass.number());
            area.set(run.scissor());
            area.intersect(own);
            surface.set(plan.pixels().apply(run.surface()));
            surface.translate(
                    own.left - atlases.left(pass.number()) - surface.left,
                    own.top - atlases.top(pass.number()) - surface.top);
            PlacedQuad.Sink sink = pass.liesOnPicture() ? sinkFor(pass) : (l, t, r, b) -> {};
            for (; i < run.size() && plan.planner().plots().passOf(run, i) == pass.number(); i++) {
                PlacedQuad quad = plan.quads().get();
                quad.placeOn(surface);
                long pixels = quad.cover(area, sink);
                shaded += pixels;
                each.addQuad(quad, pass, pixels);
            }
        }
    }

    /** Returns the counts as the red, green and blue of an image, which compresses them and which a browser can read. */
    Report.Heat toHeat() {
        int[] argb = new int[columns * rows];
        int[] counts = new int[columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0, sum = 0; column < columns; column++) {
                sum += differences[row * (columns + 1) + column];
                counts[column] += sum;
                argb[row * columns + column] = 0xFF000000 | Math.min(counts[column], MAX_COUNT);
            }
        }
        return new Report.Heat(Image.ofArgb(columns, rows, argb), PARTS, shaded);
    }

    private PlacedQuad.Sink sinkFor(Pass pass) {
        int weight = (int) Math.round(PARTS * pass.scaleX * pass.scaleY);
        double perCellX = pass.scaleX * reduction;
        double perCellY = pass.scaleY * reduction;
        return (left, top, right, bottom) -> {
            int from = cell(left / perCellX, columns);
            int to = cell(right / perCellX, columns);
            int upper = cell(top / perCellY, rows) * (columns + 1);
            int lower = cell(bottom / perCellY, rows) * (columns + 1);
            differences[upper + from] += weight;
            differences[upper + to] -= weight;
            differences[lower + from] -= weight;
            differences[lower + to] += weight;
        };
    }

    private static int cell(double edge, int cells) {
        return Math.max(0, Math.min(cells, (int) PlacedQuad.firstPixel(edge)));
    }
}
