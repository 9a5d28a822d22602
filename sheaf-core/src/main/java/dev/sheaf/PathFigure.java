package dev.sheaf;

import dev.sheaf.internal.coverage.Grids;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Payload;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The fill or the stroke of a path, at the levels of scale that its entry's own transform has along each of its axes. Its cells
 * lie along those axes too, so moving or turning it changes nothing here.
 */
record PathFigure(VectorPath path, @Nullable Stroke stroke, Rect bounds, int levelX, int levelY) implements Figure {
    /** Returns the figure for a path under a transform, which is the entry's present one if that serves. */
    static PathFigure of(VectorPath path, @Nullable Stroke stroke, Matrix own, @Nullable Figure present) {
        boolean square = Math.abs(own.a * own.c + own.b * own.d) < 1e-6 * Math.abs(own.determinant());
        int levelX = square ? Grids.levelOfSquare(own.a * own.a + own.b * own.b) : Grids.NO_LEVEL;
        int levelY = square ? Grids.levelOfSquare(own.c * own.c + own.d * own.d) : Grids.NO_LEVEL;
        if (present instanceof PathFigure old && path.equals(old.path) && Objects.equals(stroke, old.stroke)) {
            return levelX == old.levelX && levelY == old.levelY
                    ? old
                    : new PathFigure(path, stroke, old.bounds, levelX, levelY);
        }
        return new PathFigure(path, stroke, stroke == null ? path.bounds() : path.bounds(stroke), levelX, levelY);
    }

    @Override
    public boolean fits(int level) {
        return level != Grids.NO_LEVEL
                && levelX != Grids.NO_LEVEL
                && Grids.fits(bounds, level + levelX, level + levelY);
    }

    @Override
    public Payload rows(int level) {
        boolean evenOdd = stroke == null && path.fillRule() == FillRule.EVEN_ODD;
        return path.grids().rows(path.data, evenOdd, stroke, bounds, level + levelX, level + levelY);
    }
}
