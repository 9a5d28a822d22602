package dev.sheaf.internal.pixels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Hands out rectangles of one square page, and takes them back. Rectangles of about the same height stand side by side
 * on a shelf, and a shelf that empties gives its rows back. No gutter is needed, since sampling is clamped.
 */
public final class ShelfPacker {
    private final int size;
    private final BitSet rows = new BitSet();
    private final List<Shelf> shelves = new ArrayList<>();

    private record Shelf(int top, int height, BitSet columns) {}

    public ShelfPacker(int size) {
        this.size = size;
    }

    /** Finds room for a rectangle, and tells whether there was any. */
    public boolean allocate(int width, int height, Area place) {
        // Rounding up by at most an eighth lets near heights share a shelf.
        int step = Math.max(1, Integer.highestOneBit(height) / 8);
        int shelfHeight = (height + step - 1) / step * step;
        return onShelf(width, height, shelfHeight, place)
                || (addShelf(shelfHeight) && onShelf(width, height, shelfHeight, place))
                || onShelf(width, height, size, place);
    }

    public void free(Area place) {
        for (int i = 0; i < shelves.size(); i++) {
            Shelf shelf = shelves.get(i);
            if (shelf.top == place.top) {
                shelf.columns.clear(place.left, place.right);
                if (shelf.columns.isEmpty()) {
                    rows.clear(shelf.top, shelf.top + shelf.height);
                    shelves.remove(i);
                }
                return;
            }
        }
    }

    /** The newest shelves are the likeliest to have room. */
    private boolean onShelf(int width, int height, int tallest, Area place) {
        for (int i = shelves.size() - 1; i >= 0; i--) {
            Shelf shelf = shelves.get(i);
            int left = shelf.height >= height && shelf.height <= tallest ? findGap(shelf.columns, width) : -1;
            if (left >= 0) {
                shelf.columns.set(left, left + width);
                place.set(left, shelf.top, left + width, shelf.top + height);
                return true;
            }
        }
        return false;
    }

    private boolean addShelf(int height) {
        int top = findGap(rows, height);
        if (top < 0) {
            return false;
        }
        rows.set(top, top + height);
        return shelves.add(new Shelf(top, height, new BitSet()));
    }

    private int findGap(BitSet used, int length) {
        for (int start = used.nextClearBit(0); start + length <= size; ) {
            int end = used.nextSetBit(start);
            if (end < 0 || end - start >= length) {
                return start;
            }
            start = used.nextClearBit(end);
        }
        return -1;
    }
}
