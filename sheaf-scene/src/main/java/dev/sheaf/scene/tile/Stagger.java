package dev.sheaf.scene.tile;

/** Which cells of a staggered or hexagonal grid are moved by half a cell. */
public enum Stagger {
    /** Odd rows move right. Hexagons have a corner at the top. */
    ODD_ROWS,
    /** Even rows move right. Hexagons have a corner at the top. */
    EVEN_ROWS,
    /** Odd columns move down. Hexagons have a flat top. */
    ODD_COLUMNS,
    /** Even columns move down. Hexagons have a flat top. */
    EVEN_COLUMNS;

    /** Returns whether columns move, rather than rows. */
    public boolean movesColumns() {
        return this == ODD_COLUMNS || this == EVEN_COLUMNS;
    }

    /** Returns whether the row or column with this index is one of those that move. */
    public boolean moves(int index) {
        boolean odd = (index & 1) == 1;
        return odd == (this == ODD_ROWS || this == ODD_COLUMNS);
    }
}
