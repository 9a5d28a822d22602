package dev.sheaf.scene;

import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.ThreadGuard.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * Very many sprites that need no node each. They are kept in arrays, known by their index, and drawn in that order. Each
 * has its own image, tint and paint, and is placed and turned by its centre.
 *
 * <p>The node's own paint is that of the sprites that are added from then on. The sprites are culled together, by their bounds.
 */
@SuppressWarnings("try") // a turn is only held
public class SpriteBatchNode extends ContentNode {
    // The numbers of each sprite.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int WIDTH = 2;
    private static final int HEIGHT = 3;
    private static final int ROTATION = 4;
    private static final int NUMBERS = 5;

    private final QuadList list = new QuadList();
    private double[] numbers = new double[0];
    private int[] tints = new int[0];
    private final List<ImageRegion> regions = new ArrayList<>();
    private final List<Paint> paints = new ArrayList<>();

    /** The sprites whose paint needs another range of the list than the one before. */
    private final BitSet breaks = new BitSet();

    public SpriteBatchNode() {}

    public final int size() {
        return list.size();
    }

    /** Adds a sprite at its own size, and returns its index. */
    public final int add(ImageRegion region, double x, double y) {
        try (Turn turn = enter()) {
            check(region, paint());
            int index = size();
            list.resize(index + 1);
            if (index == tints.length) {
                tints = Arrays.copyOf(tints, Math.max(16, 2 * index));
                numbers = Arrays.copyOf(numbers, NUMBERS * tints.length);
            }
            regions.add(region);
            paints.add(paint());
            tints[index] = Color.WHITE;
            numbers[NUMBERS * index + WIDTH] = region.width();
            numbers[NUMBERS * index + HEIGHT] = region.height();
            numbers[NUMBERS * index + ROTATION] = 0;
            setPosition(index, x, y);
            write(index);
            findBreak(index);
            return index;
        }
    }

    /** Removes a sprite. The last one takes its index, and with that its place in the order. */
    public final void remove(int index) {
        try (Turn turn = enter()) {
            int last = size() - 1;
            System.arraycopy(numbers, NUMBERS * last, numbers, at(index), NUMBERS);
            tints[index] = tints[last];
            regions.set(index, regions.get(last));
            setPosition(index, x(index), y(index));
            setPaint(index, paints.get(last));
            truncate(last);
        }
    }

    public final void clear() {
        try (Turn turn = enter()) {
            truncate(0);
        }
    }

    public final double x(int index) {
        return numbers[at(index) + X];
    }

    public final double y(int index) {
        return numbers[at(index) + Y];
    }

    public final void setPosition(int index, double x, double y) {
        try (Turn turn = enter()) {
            numbers[at(index) + X] = x;
            numbers[at(index) + Y] = y;
            list.setTransform(index, 1, 0, 0, 1, x, y);
            changed();
        }
    }

    public final double width(int index) {
        return numbers[at(index) + WIDTH];
    }

    public final double height(int index) {
        return numbers[at(index) + HEIGHT];
    }

    /** Sets a sprite's size. A negative one mirrors it. */
    public final void setSize(int index, double width, double height) {
        try (Turn turn = enter()) {
            numbers[at(index) + WIDTH] = width;
            numbers[at(index) + HEIGHT] = height;
            write(index);
        }
    }

    public final double rotation(int index) {
        return numbers[at(index) + ROTATION];
    }

    /** Sets the rotation of one sprite. */
    public final void setRotation(int index, double radians) {
        try (Turn turn = enter()) {
            numbers[at(index) + ROTATION] = radians;
            write(index);
        }
    }

    public final int tint(int index) {
        return tints[Objects.checkIndex(index, size())];
    }

    /** Sets a {@linkplain Color colour} that multiplies a sprite's pixels, and whose alpha is its opacity. */
    public final void setTint(int index, int color) {
        try (Turn turn = enter()) {
            tints[Objects.checkIndex(index, size())] = color;
            write(index);
        }
    }

    public final ImageRegion region(int index) {
        return regions.get(index);
    }

    /** Gives a sprite another image, at the same size. */
    public final void setRegion(int index, ImageRegion region) {
        try (Turn turn = enter()) {
            check(region, paints.get(index));
            regions.set(index, region);
            write(index);
        }
    }

    public final Paint paint(int index) {
        return paints.get(index);
    }

    /** Gives a sprite a material, filter, sampling or blend of its own. */
    public final void setPaint(int index, Paint paint) {
        try (Turn turn = enter()) {
            check(regions.get(index), paint);
            paints.set(index, paint);
            write(index);
            findBreak(index);
            findBreak(index + 1);
        }
    }

    /** Returns the index of the topmost sprite at a point of the node's coordinates, or -1. */
    public final int indexAt(double x, double y) {
        int index = size() - 1;
        while (index >= 0 && !covers(index, x - x(index), y - y(index))) {
            index--;
        }
        return index;
    }

    @Override
    protected boolean contains(double x, double y) {
        return indexAt(x, y) >= 0;
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        bounds.include(list);
    }

    @Override
    protected final void emit(RenderQueue queue) {
        for (int from = 0, to; from < size(); from = to) {
            to = breaks.nextSetBit(from + 1);
            to = to < 0 ? size() : to;
            queue.add(list, from, to, PackedPaints.ofRange(paints.get(from)));
        }
    }

    private boolean covers(int index, double dx, double dy) {
        double halfWidth = Math.abs(width(index)) / 2;
        double halfHeight = Math.abs(height(index)) / 2;
        if (Math.max(Math.abs(dx), Math.abs(dy)) > halfWidth + halfHeight) {
            return false;
        }
        double sin = Math.sin(rotation(index));
        double cos = Math.cos(rotation(index));
        return Math.abs(cos * dx + sin * dy) <= halfWidth && Math.abs(cos * dy - sin * dx) <= halfHeight;
    }

    private void write(int index) {
        double width = width(index);
        double height = height(index);
        Paint paint = PackedPaints.ofEntry(paints.get(index));
        list.setSprite(
                index,
                regions.get(index),
                -width / 2,
                -height / 2,
                width,
                height,
                rotation(index),
                Flip.NONE,
                tints[index],
                paint);
        changed();
    }

    private void findBreak(int index) {
        if (index > 0 && index < size()) {
            breaks.set(
                    index,
                    !PackedPaints.ofRange(paints.get(index)).equals(PackedPaints.ofRange(paints.get(index - 1))));
        }
    }

    private void truncate(int size) {
        breaks.clear(size, size());
        for (int index = size() - 1; index >= size; index--) {
            regions.remove(index);
            paints.remove(index);
        }
        list.resize(size);
        changed();
    }

    private int at(int index) {
        return NUMBERS * Objects.checkIndex(index, size());
    }

    private static void check(ImageRegion region, Paint paint) {
        if (!QuadList.holds(region, paint.sampling())) {
            throw new IllegalArgumentException("A sprite batch cannot hold %s with %s sampling; use a SpriteNode"
                    .formatted(region, paint.sampling()));
        }
    }
}
