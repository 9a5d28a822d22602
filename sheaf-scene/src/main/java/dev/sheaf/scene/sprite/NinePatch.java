package dev.sheaf.scene.sprite;

import dev.sheaf.Canvas;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import java.util.ArrayList;
import java.util.List;

/**
 * A frame cut in nine. The splits belong to the untrimmed picture, so trimming may have taken part of a cell, or all of
 * it, and what is left has to land where it would have in the whole.
 */
final class NinePatch implements Shape {
    /** One direction: the picture's size, its two fixed ends, and the span that survived trimming. */
    private record Axis(double size, double before, double after, double from, double to) {
        /** Returns one of the four cuts, moved into the trimmed span. */
        double cut(int index) {
            double whole = index == 0 ? 0 : index == 1 ? before : index == 2 ? size - after : size;
            return Math.max(from, Math.min(to, whole));
        }

        /** Returns how far along a stretched length a cut lands. */
        double place(int index, double length) {
            double at = cut(index);
            double fixed = before + after;
            double scale = Math.copySign(fixed > Math.abs(length) ? length / fixed : 1, length);
            if (index < 2 && at <= before) {
                return at * scale;
            }
            return at >= size - after
                    ? length - (size - at) * scale
                    : before * scale + (at - before) * (length - fixed * scale) / (size - fixed);
        }

        /** Returns the distance from a cut to the next. */
        double span(int index, double length) {
            return place(index + 1, length) - place(index, length);
        }
    }

    /** A part that has pixels, by the cuts on its left and top. */
    private record Cell(ImageRegion region, int column, int row) {}

    private final Margins splits;
    private final Flip flip;
    private final Axis columns;
    private final Axis rows;

    private final List<Cell> cells = new ArrayList<>();

    NinePatch(Packing packing, Margins splits) {
        if (splits.left() + splits.right() > packing.width() || splits.top() + splits.bottom() > packing.height()) {
            throw new IllegalArgumentException("Splits of %s, %s, %s and %s cross in a frame of %s x %s"
                    .formatted(
                            splits.left(),
                            splits.top(),
                            splits.right(),
                            splits.bottom(),
                            packing.width(),
                            packing.height()));
        }
        Rect box = packing.trimmed();
        this.splits = splits;
        this.flip = packing.flip();
        this.columns = new Axis(packing.width(), splits.left(), splits.right(), box.left(), box.right());
        this.rows = new Axis(packing.height(), splits.top(), splits.bottom(), box.top(), box.bottom());
        for (int i = 0; i < 9; i++) {
            int column = i % 3;
            int row = i / 3;
            if (columns.cut(column) < columns.cut(column + 1) && rows.cut(row) < rows.cut(row + 1)) {
                cells.add(new Cell(
                        packing.part(columns.cut(column), rows.cut(row), columns.cut(column + 1), rows.cut(row + 1)),
                        column,
                        row));
            }
        }
    }

    Margins splits() {
        return splits;
    }

    @Override
    public void draw(Canvas canvas, double x, double y, double width, double height, int tint, Paint paint) {
        // Smooth edges would leave seams between the cells.
        Paint seamless = paint.edges() == Edges.SMOOTH ? paint.withEdges(Edges.HARD) : paint;
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            double across = columns.span(cell.column, width);
            double down = rows.span(cell.row, height);
            if (across != 0 && down != 0) {
                double left = x + columns.place(cell.column, width);
                canvas.draw(cell.region, left, y + rows.place(cell.row, height), across, down, 0, flip, tint, seamless);
            }
        }
    }

    Rect extent(double x, double y, double width, double height) {
        double left = columns.place(0, width);
        double top = rows.place(0, height);
        return Rect.of(x + left, y + top, columns.place(3, width) - left, rows.place(3, height) - top);
    }

    @Override
    public int quads() {
        return cells.size();
    }

    @Override
    public void write(
            QuadList list, int first, double x, double y, double width, double height, int tint, Paint paint) {
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            list.setSprite(
                    first + i,
                    cell.region,
                    x + columns.place(cell.column, width),
                    y + rows.place(cell.row, height),
                    columns.span(cell.column, width),
                    rows.span(cell.row, height),
                    0,
                    flip,
                    tint,
                    paint);
        }
    }
}
