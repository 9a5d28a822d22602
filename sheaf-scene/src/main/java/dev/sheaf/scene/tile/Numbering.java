package dev.sheaf.scene.tile;

import java.util.function.IntBinaryOperator;

/** Turns a column and a row into a line, from the top down, and a slot on it, from left to right; and back. */
record Numbering(IntBinaryOperator line, IntBinaryOperator slot, IntBinaryOperator column, IntBinaryOperator row) {
    static final Numbering ROWS =
            new Numbering((column, row) -> row, (column, row) -> column, (line, slot) -> slot, (line, slot) -> line);

    static final Numbering DIAGONALS = new Numbering(
            Integer::sum,
            (column, row) -> (column - row) >> 1,
            (line, slot) -> ((line + 1) >> 1) + slot,
            (line, slot) -> (line >> 1) - slot);

    /** Each row makes two lines: its columns that stay, and then those that move down. */
    static Numbering zigzagRows(Stagger stagger) {
        int evenColumnsLine = stagger.moves(0) ? 1 : 0;
        return new Numbering(
                (column, row) -> 2 * row + ((column ^ evenColumnsLine) & 1),
                (column, row) -> column >> 1,
                (line, slot) -> 2 * slot + ((line ^ evenColumnsLine) & 1),
                (line, slot) -> line >> 1);
    }
}
