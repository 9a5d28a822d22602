package dev.sheaf.internal.recording;

/**
 * The clips that states refer to. A clip never changes once added, and links to its ancestors.
 *
 * <p>Rectangles along the axes fold into one box of whole pixels, however many there are. A slanted rectangle narrows
 * the box too, and joins a chain that the fragment shader walks. A row is the box; two rows of the matrix from pixels
 * to the rectangle's unit square; the first slanted clip of the chain, which may be this one; and the one after this.
 */
public final class ClipTable {
    /** The row that is the whole picture. It also ends a chain. */
    public static final int NONE = 0;

    private static final int WORDS = 12;
    private static final int ACROSS = 4;
    private static final int FIRST = 7;
    private static final int DOWN = 8;
    private static final int NEXT = 11;

    private final Words rows = new Words("clips", WORDS);
    private final Box box = new Box();
    private final Matrix square = new Matrix();

    /**
     * Returns the intersection of a clip and a transformed rectangle.
     *
     * @param parentBox the parent's box, which becomes the result's; if it comes out empty, the result is not for use
     */
    public int narrow(int parent, Box parentBox, Matrix matrix, double x0, double y0, double x1, double y1) {
        boolean slanted = !matrix.keepsAxes();
        if (slanted) {
            box.setBounds(matrix, x0, y0, x1, y1, false);
        } else {
            setBetween(matrix.mapX(x0, y0), matrix.mapY(x0, y0), matrix.mapX(x1, y1), matrix.mapY(x1, y1));
        }
        box.set(
                Math.max(parentBox.left, snap(box.left)),
                Math.max(parentBox.top, snap(box.top)),
                Math.min(parentBox.right, snap(box.right)),
                Math.min(parentBox.bottom, snap(box.bottom)));
        square.set(matrix);
        square.concat(x1 - x0, 0, 0, y1 - y0, x0, y0);
        if (box.isEmpty() || square.determinant() == 0) {
            parentBox.set(0, 0, 0, 0);
            return parent;
        }
        if (!slanted && box.width() == parentBox.width() && box.height() == parentBox.height()) {
            return parent;
        }
        parentBox.set(box);
        int clip = add(rows.array()[parent * WORDS + FIRST]);
        if (slanted) {
            linkSlanted(clip);
        }
        return clip;
    }

    public Words rows() {
        return rows;
    }

    void reset(int width, int height) {
        rows.clear();
        box.set(0, 0, width, height);
        add(NONE);
    }

    private void setBetween(double x0, double y0, double x1, double y1) {
        box.set(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
    }

    private int add(int chain) {
        int at = rows.addRow();
        int[] words = rows.array();
        words[at] = Words.bits(box.left);
        words[at + 1] = Words.bits(box.top);
        words[at + 2] = Words.bits(box.right);
        words[at + 3] = Words.bits(box.bottom);
        words[at + FIRST] = chain;
        return at / WORDS;
    }

    private void linkSlanted(int clip) {
        int at = clip * WORDS;
        int[] words = rows.array();
        // Each row is measured from the side nearer the box, so that a very long rectangle keeps its precision there.
        putRow(at + ACROSS, square.d, -square.c);
        putRow(at + DOWN, -square.b, square.a);
        words[at + NEXT] = words[at + FIRST];
        words[at + FIRST] = clip;
    }

    /** Takes a row of the inverse of {@link #square}, times the determinant. */
    private void putRow(int at, double perX, double perY) {
        double x = perX / square.determinant();
        double y = perY / square.determinant();
        double offset = -(x * square.tx + y * square.ty);
        boolean fromFarSide = x * box.centreX() + y * box.centreY() + offset > 0.5;
        int[] words = rows.array();
        words[at] = Words.bits(fromFarSide ? -x : x);
        words[at + 1] = Words.bits(fromFarSide ? -y : y);
        words[at + 2] = Words.bits(fromFarSide ? 1 - offset : offset);
    }

    /** Returns the first pixel whose centre is at or past an edge, as the vertex shader does. */
    private static double snap(double edge) {
        return Math.ceil(edge - 0.5 - Quad.TIE);
    }
}
