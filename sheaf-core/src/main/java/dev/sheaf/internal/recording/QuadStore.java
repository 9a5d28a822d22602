package dev.sheaf.internal.recording;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Entries that can be edited, with a log of which ones changed. They never change while a recording holds them.
 *
 * <p>An entry's state is a second slot, for its brush. A path or a
 * piece of a mesh has a third, for its figure. Any entry but a sprite counts as a shape here. On the GPU its
 * transform follows the quad, in a list that has any: the linear part as floats, then the translation as two ints and
 * their fractions. The ints may wrap, as only their distance from a draw's origin counts.
 */
public final class QuadStore extends Entries {
    /** The slot of the entries that have no image, brush or figure. */
    public static final int NO_SLOT = 0;

    private static final int MATRIX = 6;

    /** The bounds only grow, until there have been this many changes for each entry. */
    private static final int RECOUNT = 4;

    /** In the state word of an entry that has no area, or is not finite. */
    private static final int BLANK = 1 << 31;

    private final AtomicInteger holds = new AtomicInteger();
    private int size;
    private int[] quads = new int[0];
    private double[] matrices = new double[0];

    // How many entries are of each kind, but for sprites.
    private int boxes;
    private int paths;
    private int pieces;

    private int additive;

    private final ChangeLog log = new ChangeLog();

    private final Box bounds = new Box();
    private final BoxExtremes extremes = new BoxExtremes();
    private int changesSinceBounds;
    private final Matrix changedMatrix = new Matrix();
    private final Box changed = new Box();

    @Override
    public int size() {
        return size;
    }

    @Override
    public ChangeLog log() {
        return log;
    }

    public Box bounds() {
        return bounds;
    }

    public BoxExtremes extremes() {
        return extremes;
    }

    public boolean isHeld() {
        return holds.get() > 0;
    }

    public QuadStore copy() {
        QuadStore copy = new QuadStore();
        copy.size = size;
        copy.quads = quads.clone();
        copy.matrices = matrices.clone();
        copy.boxes = boxes;
        copy.paths = paths;
        copy.pieces = pieces;
        copy.additive = additive;
        copy.log.restart(log.version(), quads.length / Quad.WORDS);
        copy.bounds.set(bounds);
        copy.extremes.set(extremes);
        return copy;
    }

    /** Takes a size. Any entries that this drops are empty. */
    public void resize(int newSize) {
        if (newSize * Quad.WORDS > quads.length) {
            int capacity = Math.max(newSize, size + size / 2);
            quads = Arrays.copyOf(quads, capacity * Quad.WORDS);
            matrices = Arrays.copyOf(matrices, matrices.length == 0 ? 0 : capacity * MATRIX);
            log.restart(log.version(), capacity);
        }
        for (; size < newSize; size++) {
            log.add(size);
        }
        size = newSize;
        log.add(0);
    }

    /** Drops all entries, whatever they are. */
    public void empty() {
        Arrays.fill(quads, 0, size * Quad.WORDS, 0);
        boxes = 0;
        paths = 0;
        pieces = 0;
        additive = 0;
        resize(0);
        recount();
    }

    public void set(int index, float x0, float y0, float x1, float y1, int angle, int color, int source, int kind) {
        int at = index * Quad.WORDS;
        int state = kind | (quads[at + Quad.STATE] & (Quad.OWN_TRANSFORM | BLANK));
        count(index, -1);
        boolean differs = put(at, Float.floatToRawIntBits(x0));
        differs |= put(at + 1, Float.floatToRawIntBits(y0));
        differs |= put(at + 2, Float.floatToRawIntBits(x1));
        differs |= put(at + 3, Float.floatToRawIntBits(y1));
        differs |= put(at + Quad.ANGLE, angle);
        differs |= put(at + Quad.COLOR, color);
        differs |= put(at + Quad.SOURCE, source);
        differs |= put(at + Quad.STATE, state);
        count(index, 1);
        if (differs) {
            changed(index);
        }
    }

    /** Gives a path the slot of a figure with the same bounds. */
    public void setFigure(int index, int slot) {
        if (put(index * Quad.WORDS + Quad.ANGLE, slot)) {
            touch(index);
        }
    }

    /** Logs a change that the entry's words may not show. */
    public void touch(int index) {
        log.add(index);
    }

    public void setMatrix(int index, double a, double b, double c, double d, double tx, double ty) {
        if (matrices.length == 0) {
            matrices = new double[quads.length / Quad.WORDS * MATRIX];
        }
        double[] m = matrices;
        int at = index * MATRIX;
        boolean differs = put(index * Quad.WORDS + Quad.STATE, word(index, Quad.STATE) | Quad.OWN_TRANSFORM);
        if (differs
                || m[at + 4] != tx
                || m[at + 5] != ty
                || m[at] != a
                || m[at + 1] != b
                || m[at + 2] != c
                || m[at + 3] != d) {
            m[at] = a;
            m[at + 1] = b;
            m[at + 2] = c;
            m[at + 3] = d;
            m[at + 4] = tx;
            m[at + 5] = ty;
            changed(index);
        }
    }

    public void clear(int index) {
        if (put(index * Quad.WORDS + Quad.STATE, word(index, Quad.STATE) & ~Quad.OWN_TRANSFORM)) {
            log.add(index);
        }
        set(index, 0, 0, 0, 0, 0, 0, NO_SLOT, Kind.SPRITE);
    }

    public int word(int index, int word) {
        return quads[index * Quad.WORDS + word];
    }

    public float floatAt(int index, int word) {
        return Float.intBitsToFloat(word(index, word));
    }

    @Override
    public int regionSlot(int index) {
        return kind(index) == Kind.BOX ? NO_SLOT : word(index, Quad.SOURCE) & Quad.INDEX_MASK;
    }

    public int figureSlot(int index) {
        return kind(index) < Kind.PATH ? NO_SLOT : word(index, Quad.ANGLE) & Quad.INDEX_MASK;
    }

    /** Returns the number of a {@link Kind#PIECE}. */
    public int piece(int index) {
        return word(index, Quad.ANGLE) >>> Quad.PIECE_SHIFT;
    }

    public int brushSlot(int index) {
        return word(index, Quad.STATE) & Quad.INDEX_MASK;
    }

    /** Returns the area that a box's border surrounds, in its own coordinates, or zero if the entry has none. */
    public double hollow(int index) {
        double border = kind(index) == Kind.BOX ? floatAt(index, Quad.ANGLE) : 0;
        double width = Math.abs(floatAt(index, Quad.CORNERS + 2) - floatAt(index, Quad.CORNERS)) - 2 * border;
        double height = Math.abs(floatAt(index, Quad.CORNERS + 3) - floatAt(index, Quad.CORNERS + 1)) - 2 * border;
        return border > 0 && width > 0 && height > 0 ? width * height : 0;
    }

    public int kind(int index) {
        return word(index, Quad.STATE) >>> Quad.KIND_SHIFT & Quad.KIND_MASK;
    }

    public boolean isShape(int index) {
        return kind(index) != Kind.SPRITE;
    }

    /** Returns the {@link Features} that the kinds of its entries need. */
    public int features() {
        return (boxes == 0 ? Features.NONE : Features.SHAPES)
                | (paths == 0 ? Features.NONE : Features.SHAPES | Features.PATHS)
                | (pieces == 0 ? Features.NONE : Features.MESHES);
    }

    public boolean hasShapes() {
        return features() != Features.NONE;
    }

    public boolean hasShapes(int from, int to) {
        for (int index = from; index < to && hasShapes(); index++) {
            if (isShape(index)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasAdditive(int from, int to) {
        for (int index = from; index < to && additive > 0; index++) {
            if (isAdditive(index)) {
                return true;
            }
        }
        return false;
    }

    public boolean isAdditive(int index) {
        return (isShape(index)
                        ? word(index, Quad.STATE) & Quad.SHAPE_ADDITIVE
                        : word(index, Quad.SOURCE) & Quad.ADDITIVE)
                != 0;
    }

    public void readMatrix(int index, Matrix matrix) {
        int at = index * MATRIX;
        if (isTransformed(index)) {
            matrix.set(
                    matrices[at],
                    matrices[at + 1],
                    matrices[at + 2],
                    matrices[at + 3],
                    matrices[at + 4],
                    matrices[at + 5]);
        } else {
            matrix.setIdentity();
        }
    }

    /** Finds an entry's bounds, and tells whether it has an area and is finite. */
    public boolean readBounds(int index, Box box) {
        double x = ((double) floatAt(index, Quad.CORNERS) + floatAt(index, Quad.CORNERS + 2)) / 2;
        double y = ((double) floatAt(index, Quad.CORNERS + 1) + floatAt(index, Quad.CORNERS + 3)) / 2;
        double halfWidth = Math.abs(x - floatAt(index, Quad.CORNERS));
        double halfHeight = Math.abs(y - floatAt(index, Quad.CORNERS + 1));
        double area = halfWidth * halfHeight;
        float angle = floatAt(index, Quad.ANGLE);
        if (angle != 0 && !isShape(index)) {
            halfWidth += halfHeight + 0 * angle;
            halfHeight = halfWidth;
        }
        if (isTransformed(index)) {
            double[] m = matrices;
            int at = index * MATRIX;
            double centreX = m[at] * x + m[at + 2] * y + m[at + 4];
            double centreY = m[at + 1] * x + m[at + 3] * y + m[at + 5];
            box.set(centreX, centreY, centreX, centreY);
            box.grow(
                    Math.abs(m[at]) * halfWidth + Math.abs(m[at + 2]) * halfHeight,
                    Math.abs(m[at + 1]) * halfWidth + Math.abs(m[at + 3]) * halfHeight);
            area *= Math.abs(m[at] * m[at + 3] - m[at + 1] * m[at + 2]);
        } else {
            box.set(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
        }
        return area > 0 && Double.isFinite(box.width() + box.height());
    }

    @Override
    public int stride() {
        return matrices.length == 0 ? Quad.WORDS : 2 * Quad.WORDS;
    }

    /** One that cannot show is written as an empty one. */
    @Override
    public void write(int from, int to, DataTable out) {
        int row = matrices.length == 0
                ? out.add(quads, from * Quad.WORDS, (to - from) * Quad.WORDS)
                : out.reserve((to - from) * stride() / DataTable.WORDS);
        int[] words = out.rows().array();
        for (int index = from, at = row * DataTable.WORDS; index < to; index++, at += stride()) {
            if ((word(index, Quad.STATE) & BLANK) != 0) {
                Arrays.fill(words, at, at + stride(), 0);
            } else if (matrices.length > 0) {
                writeWithMatrix(index, words, at);
            }
        }
    }

    private void writeWithMatrix(int index, int[] words, int first) {
        System.arraycopy(quads, index * Quad.WORDS, words, first, Quad.WORDS);
        if (isTransformed(index)) {
            int at = first + Quad.WORDS;
            for (int i = 0; i < 4; i++) {
                words[at + i] = Words.bits(matrices[index * MATRIX + i]);
            }
            for (int i = 4; i < MATRIX; i++) {
                double whole = Math.floor(matrices[index * MATRIX + i]);
                words[at + i] = (int) (long) whole;
                words[at + i + 2] = Words.bits(matrices[index * MATRIX + i] - whole);
            }
        }
    }

    @Override
    void hold() {
        holds.incrementAndGet();
    }

    @Override
    void release() {
        holds.decrementAndGet();
    }

    public boolean isTransformed(int index) {
        return (word(index, Quad.STATE) & Quad.OWN_TRANSFORM) != 0;
    }

    private boolean put(int at, int word) {
        boolean differs = quads[at] != word;
        quads[at] = word;
        return differs;
    }

    private void changed(int index) {
        log.add(index);
        int state = word(index, Quad.STATE);
        quads[index * Quad.WORDS + Quad.STATE] = include(index) ? state & ~BLANK : state | BLANK;
        if (++changesSinceBounds > RECOUNT * size) {
            recount();
        }
    }

    private void recount() {
        changesSinceBounds = 0;
        bounds.set(0, 0, 0, 0);
        extremes.clear();
        for (int index = 0; index < size; index++) {
            include(index);
        }
    }

    /** Grows the bounds to hold an entry, and tells whether it can show. */
    private boolean include(int index) {
        if (!readBounds(index, changed)) {
            return false;
        }
        if (bounds.isEmpty() || !bounds.contains(changed)) {
            bounds.include(changed);
        }
        if (isShape(index)) {
            readMatrix(index, changedMatrix);
            extremes.include(changedMatrix, changed, hollow(index));
        }
        return true;
    }

    private void count(int index, int step) {
        int kind = kind(index);
        boxes += kind == Kind.BOX ? step : 0;
        paths += kind == Kind.PATH ? step : 0;
        pieces += kind == Kind.PIECE ? step : 0;
        additive += isAdditive(index) ? step : 0;
    }
}
