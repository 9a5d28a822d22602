package dev.sheaf.gpu.inspect;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipRows;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.HardClip;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import java.util.List;
import java.util.Optional;

/** Reads a recording's clips back from their {@link ClipRows}. */
final class ClipReader {
    private final ClipTable clips;
    private final DataTable data;
    private final RegionTable regions;

    ClipReader(Recording recording) {
        this.clips = recording.clips();
        this.data = recording.data();
        this.regions = recording.regions();
    }

    String nameOfShape(int row) {
        return switch (kind(row)) {
            case ClipRows.CELLS -> "path or mesh";
            case ClipRows.IMAGE -> isSurface(row) ? "chain of clips" : "image";
            case ClipRows.UNEVEN_BOX -> "rectangle with unlike corners";
            default -> radius(row, 0) == 0 ? "rectangle" : isOval(row) ? "ellipse" : "rounded rectangle";
        };
    }

    private boolean isOval(int row) {
        return radius(row, 0) >= extent(row, 2) && radius(row, 1) >= extent(row, 3);
    }

    List<Double> outline(int row) {
        int frame = row + ClipRows.FRAME;
        Matrix toAxes = new Matrix();
        toAxes.set(
                data.floatAt(frame, 0), data.floatAt(frame, 1), data.floatAt(frame, 2), data.floatAt(frame, 3), 0, 0);
        Matrix axes = new Matrix();
        axes.setInverse(toAxes);
        return List.of(
                axes.a,
                axes.b,
                axes.c,
                axes.d,
                extent(row, 0),
                extent(row, 1),
                extent(row, 2),
                extent(row, 3),
                radius(row, 0),
                radius(row, 1));
    }

    /** Returns the hard clip that a row adds, if it is one that the stencil could take. */
    Optional<HardClip> hardClip(int row) {
        return head(row, 1) == row ? Optional.of(clips.hard(clips.hardNumber(row))) : Optional.empty();
    }

    boolean isSurface(int row) {
        return row != ClipTable.NONE && kind(row) == ClipRows.IMAGE && passOf(row) != Pass.NONE;
    }

    int passOf(int image) {
        return regions.pass(shape(image, 2));
    }

    private double radius(int row, int axis) {
        return kind(row) == ClipRows.ROUND_BOX ? data.floatAt(row + ClipRows.SHAPE, 2 + axis) : 0;
    }

    private double extent(int row, int column) {
        return data.floatAt(row + ClipRows.EXTENT, column);
    }

    /** Returns the clip that a shape was added to. */
    int parent(int row) {
        return data.intAt(row + ClipRows.KIN, 1);
    }

    int kind(int row) {
        return shape(row, 0) & ClipRows.KIND_MASK;
    }

    int shape(int row, int column) {
        return data.intAt(row + ClipRows.SHAPE, column);
    }

    /** Returns the innermost shape of a clip's ordinary chain (0) or its hard one (1). */
    int head(int clip, int chain) {
        return data.intAt(clip + ClipRows.CHAINS, chain);
    }

    Box box(int clip) {
        Box box = new Box();
        data.readBox(clip, box);
        return box;
    }
}
