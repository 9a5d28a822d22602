package dev.sheaf.assets.tiled;

/** A rectangle of cells. */
record CellBox(int column, int row, int columns, int rows) {
    static final CellBox EMPTY = new CellBox(0, 0, 0, 0);

    boolean isEmpty() {
        return columns == 0 || rows == 0;
    }

    boolean contains(int x, int y) {
        return x >= column && x < column + columns && y >= row && y < row + rows;
    }

    CellBox union(CellBox other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(column, other.column);
        int top = Math.min(row, other.row);
        int right = Math.max(column + columns, other.column + other.columns);
        int bottom = Math.max(row + rows, other.row + other.rows);
        return new CellBox(left, top, right - left, bottom - top);
    }
}
