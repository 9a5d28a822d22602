package dev.sheaf.scene.tile;

/** The order in which an orthogonal grid is drawn: row by row, which shows where tiles overlap. */
public enum RenderOrder {
    /** Each row from left to right, starting with the top row. */
    RIGHT_DOWN(0, 0),
    /** Each row from left to right, starting with the bottom row. */
    RIGHT_UP(0, -1),
    /** Each row from right to left, starting with the top row. */
    LEFT_DOWN(-1, 0),
    /** Each row from right to left, starting with the bottom row. */
    LEFT_UP(-1, -1);

    // An exclusive or with these turns a number from the left or the top into one in the order of drawing, and back.
    final int slotMirror;
    final int lineMirror;

    RenderOrder(int slotMirror, int lineMirror) {
        this.slotMirror = slotMirror;
        this.lineMirror = lineMirror;
    }
}
