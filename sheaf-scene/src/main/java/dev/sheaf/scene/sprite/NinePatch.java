package dev.sheaf.scene.sprite;

import dev.sheaf.Canvas;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import org.jspecify.annotations.Nullable;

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
    }

    private final Margins splits;
    private final Flip flip;
    private final Axis columns;
    private final Axis rows;

    /** Row by row, with null for those that have no pixels. */
    private final @Nullable ImageRegion[] cells = new ImageRegion[9];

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
        for (int i = 0; i < cells.length; i++) {
            int column = i % 3;
            int row = i / 3;
            if (columns.cut(column) < columns.cut(column + 1) && rows.cut(row) < rows.cut(row + 1)) {
                cells[i] = packing.part(columns.cut(column), rows.cut(row), columns.cut(column + 1), rows.cut(row + 1));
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
        for (int i = 0; i < cells.length; i++) {
            ImageRegion cell = cells[i];
            double left = columns.place(i % 3, width);
            double top = rows.place(i / 3, height);
            double across = columns.place(i % 3 + 1, width) - left;
            double down = rows.place(i / 3 + 1, height) - top;
            if (cell != null && across != 0 && down != 0) {
                canvas.draw(cell, x + left, y + top, across, down, 0, flip, tint, seamless);
            }
        }
    }
}
