package dev.sheaf;

import dev.sheaf.internal.coverage.CoverageCache;
import dev.sheaf.internal.coverage.Grids;
import dev.sheaf.internal.path.PathData;
import dev.sheaf.internal.path.PathQueries;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shape made of lines, curves and arcs. Paths are immutable and safe to share between threads, and none of their
 * methods needs a device.
 *
 * <p>A path that is not {@linkplain #isFinite finite} is not drawn, and answers as an empty one does: its bounds and
 * length are zero, it contains nothing, and it lies at the origin, heading along x. Having no pixels to go by, the
 * methods here take a hairline to be one unit wide.
 */
public final class VectorPath {
    final PathData data;
    private final FillRule fillRule;

    /** Worked out when first asked for. Threads may race to do so, as a record is safe to publish. */
    private @Nullable Rect bounds;

    private @Nullable StrokeBounds strokeBounds;

    private @Nullable Grids grids;
    private @Nullable CoverageCache coverage;
    private boolean drawn;

    private record StrokeBounds(Stroke stroke, Rect bounds) {}

    VectorPath(PathData data, FillRule fillRule) {
        this.data = data;
        this.fillRule = Objects.requireNonNull(fillRule, "fillRule");
    }

    public static PathBuilder builder() {
        return new PathBuilder();
    }

    public FillRule fillRule() {
        return fillRule;
    }

    public VectorPath withFillRule(FillRule fillRule) {
        return fillRule == this.fillRule ? this : new VectorPath(data, fillRule);
    }

    /** Tells whether the path has no segments. A move alone is not one. */
    public boolean isEmpty() {
        return data.isEmpty();
    }

    /** Tells whether the path was built with no NaN and no infinity. */
    public boolean isFinite() {
        return data.isFinite();
    }

    /** Returns the smallest rectangle that holds the path. Control points may lie outside it. */
    public Rect bounds() {
        Rect known = bounds;
        if (known == null) {
            known = PathQueries.bounds(data);
            bounds = known;
        }
        return known;
    }

    /**
     * Returns the bounds of the path's stroke, with its caps and joins, to within about 1/50,000 of their size. For a
     * dashed stroke they hold the dashes wherever they may fall.
     */
    public Rect bounds(Stroke stroke) {
        StrokeBounds known = strokeBounds;
        if (known == null || !known.stroke.equals(stroke)) {
            known = new StrokeBounds(stroke, PathQueries.strokeBounds(data, bounds(), stroke));
            strokeBounds = known;
        }
        return known.bounds;
    }

    /** Tells whether filling the path covers a point. As in a {@link Rect}, left and top edges count as inside. */
    public boolean contains(double x, double y) {
        return PathQueries.contains(data, fillRule, x, y);
    }

    /** Tells whether stroking the path covers a point, to within about 1/5,000 of the stroke's width. */
    public boolean strokeContains(Stroke stroke, double x, double y) {
        return PathQueries.strokeContains(data, stroke, x, y);
    }

    /** Returns the length of all the subpaths, with the lines that close them but without the moves between them. */
    public double length() {
        return data.measure().length();
    }

    /** Returns the point at a distance along the path, which is clamped to its {@linkplain #length length}. */
    public Point pointAt(double distance) {
        return data.measure().pointAt(distance);
    }

    /** Returns the direction of travel at {@link #pointAt}, as a unit vector. At a corner it is the one that leaves. */
    public Point tangentAt(double distance) {
        return data.measure().tangentAt(distance);
    }

    public VectorPath transformed(Transform transform) {
        return new VectorPath(data.transformed(transform), fillRule);
    }

    /**
     * Returns the outline of the path's stroke, as polygons with the non-zero rule, which may overlap.
     *
     * @param tolerance how far the polygons may stray from the true outline. Dashes that repeat within five times this
     *     may be replaced by coarser ones that cover as much.
     * @throws IllegalArgumentException if the outline would have more than about four million points
     */
    public VectorPath stroked(Stroke stroke, double tolerance) {
        return new VectorPath(PathQueries.stroked(data, stroke, tolerance), FillRule.NON_ZERO);
    }

    /** Tells a visitor the path's segments. */
    public void accept(PathVisitor visitor) {
        data.accept(visitor);
    }

    @Override
    public String toString() {
        return "VectorPath[bounds=%s, fillRule=%s]".formatted(bounds(), fillRule);
    }

    /** Returns the cells with which lists draw the path. */
    Grids grids() {
        Grids known = grids;
        if (known == null) {
            known = new Grids();
            grids = known;
        }
        return known;
    }

    /** Returns where to keep the path's cells, or null for its first draw, which may well be its last. */
    @Nullable
    CoverageCache coverage() {
        CoverageCache cache = coverage;
        if (cache == null && drawn) {
            cache = new CoverageCache();
            coverage = cache;
        }
        drawn = true;
        return cache;
    }
}
