package dev.sheaf.scene.tile;

/** The order in which an orthogonal grid is drawn: row by row, which shows where tiles overlap. */
public enum RenderOrder {
    /** Each row from left to right, starting with the top row. */
    RIGHT_DOWN(1, 1),
    /** Each row from left to right, starting with the bottom row. */
    RIGHT_UP(1, -1),
    /** Each row from right to left, starting with the top row. */
    LEFT_DOWN(-1, 1),
    /** Each row from right to left, starting with the bottom row. */
    LEFT_UP(-1, -1);

    final int slotStep;
    final int lineStep;

    RenderOrder(int slotStep, int lineStep) {
        this.slotStep = slotStep;
        this.lineStep = lineStep;
    }
}
