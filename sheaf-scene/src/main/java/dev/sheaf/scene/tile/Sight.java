package dev.sheaf.scene.tile;

import dev.sheaf.Canvas;

/** Finds the lines and the slots whose tiles can show on a canvas. */
final class Sight {
    final Span lines = new Span();
    final Span slots = new Span();

    private final TileGrid grid;
    private final Reach reach;

    Sight(TileGrid grid, Reach reach) {
        this.grid = grid;
        this.reach = reach;
    }

    void findLines(Canvas canvas) {
        if (canvas.isCulling()) {
            grid.findLines(canvas.visibleTop(), canvas.visibleBottom(), reach, lines);
        } else {
            lines.set(-Span.OUTSIDE, Span.OUTSIDE, 0);
        }
    }

    /** Finds the slots for some lines. Under a rotation those are far fewer than for all. */
    void findSlots(Canvas canvas, int firstLine, int lastLine) {
        if (canvas.isCulling()) {
            double top = Math.min(grid.lineBottom(firstLine), grid.lineBottom(lastLine)) + reach.top;
            double bottom = Math.max(grid.lineBottom(firstLine), grid.lineBottom(lastLine)) + reach.bottom;
            grid.findSlots(canvas.visibleLeft(top, bottom), canvas.visibleRight(top, bottom), reach, slots);
        } else {
            slots.set(-Span.OUTSIDE, Span.OUTSIDE, 0);
        }
    }
}
