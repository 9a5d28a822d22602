package dev.sheaf.internal.plan;

import dev.sheaf.Stencil;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;

/**
 * Finds the whole pixels that a draw may touch, rounded outward, and those that it is sure to cover, rounded inward. Both
 * allow for the GPU's rounding, and no more, so a tile hides exactly the one beneath it.
 */
final class Footprints {
    /** How far a rasteriser with the least precision allowed may move an edge. */
    private static final double SUBPIXEL = 1.0 / 8;

    private final RecordReader reader = new RecordReader();
    private final Matrix matrix = new Matrix();
    private final Box local = new Box();
    private final Box clip = new Box();

    /** What rounding adds to a position when the shader counts it from a corner that lies outside the picture. */
    private double cornerError;

    /** Says on which pixels the next records are drawn. */
    void startSurface(Box surface) {
        cornerError = 2e-7 * Math.max(1, -Math.min(surface.left, surface.top));
    }

    /** Finds the pixels that the item which starts with a record may touch. */
    void readOuter(Recording recording, int record, Box pixels) {
        if (RecordReader.kind(recording, record) == Kind.SPRITE && load(recording, record)) {
            snap(recording, record, 1, pixels);
            recording.clips().readPixels(RecordReader.clip(recording, record), clip);
            pixels.intersect(clip);
        } else {
            reader.readBounds(recording, record, pixels);
            pixels.grow(SUBPIXEL, SUBPIXEL);
            pixels.snap();
        }
    }

    /** Finds pixels that a record covers wholly. They may be none. */
    void readInner(Recording recording, int record, Box pixels) {
        int kind = RecordReader.kind(recording, record);
        int row = RecordReader.clip(recording, record);
        boolean upright = load(recording, record);
        float first = RecordReader.angle(recording, record);
        if (!recording.clips().stencil(row).equals(Stencil.NONE)) {
            pixels.set(0, 0, 0, 0);
        } else if (kind == Kind.SPRITE && upright) {
            snap(recording, record, -1, pixels);
        } else if (kind == Kind.SPRITE) {
            double cos = Math.cos(first);
            double sin = Math.sin(first);
            matrix.concat(cos, sin, -sin, cos, local.centreX(), local.centreY());
            local.translate(-local.centreX(), -local.centreY());
            pixels.setInside(matrix, local, 0, 0);
            // The shader reduces an angle with a float's precision.
            double swing =
                    1e-6 * Math.abs(first) * (matrix.scaleX() + matrix.scaleY()) * (local.width() + local.height());
            pixels.grow(-swing, -swing);
            pixels.roundIn();
        } else if (kind == Kind.OVAL) {
            pixels.setInside(matrix, local, local.width() / 2, local.height() / 2);
        } else {
            double radius = kind == Kind.BOX
                    ? RecordReader.floatAt(recording, record, Quad.SOURCE)
                    : largestRadius(recording, record);
            pixels.setInside(matrix, local, radius, radius);
        }
        recording.clips().readInner(row, clip);
        pixels.intersect(clip);
    }

    /**
     * Tells whether a record looks the same in pieces that the vertex shader cuts. Its quad has to be upright, and shaded from
     * the pixel's position alone. A sprite's texels are interpolated, which would round differently.
     *
     * @param exactly whether that rounding matters
     */
    boolean canCut(Recording recording, int record, boolean exactly) {
        int kind = RecordReader.kind(recording, record);
        if (kind == Kind.LINE || kind >= Kind.TRIANGLES) {
            return false;
        }
        return load(recording, record)
                && (kind != Kind.SPRITE
                        || !exactly
                        || recording.regions().isOneTexel(RecordReader.region(recording, record)));
    }

    /** Reads a record's transform and corners, and tells whether its quad is upright. */
    private boolean load(Recording recording, int record) {
        recording.states().readMatrix(RecordReader.state(recording, record), matrix);
        local.setBetween(
                RecordReader.floatAt(recording, record, Quad.CORNERS),
                RecordReader.floatAt(recording, record, Quad.CORNERS + 1),
                RecordReader.floatAt(recording, record, Quad.CORNERS + 2),
                RecordReader.floatAt(recording, record, Quad.CORNERS + 3));
        return matrix.keepsAxes()
                && (RecordReader.kind(recording, record) != Kind.SPRITE || RecordReader.angle(recording, record) == 0);
    }

    /** Snaps an upright sprite as the vertex shader does, with any doubt settled outward (1) or inward (-1). */
    private void snap(Recording recording, int record, int side, Box pixels) {
        pixels.setMapped(matrix, local);
        if ((RecordReader.word(recording, record, Quad.SOURCE) & Quad.TIES_DOWN) != 0) {
            pixels.translate(2 * Quad.TIE, 2 * Quad.TIE);
        }
        // A corner takes only a few roundings. On a screen that is less than a tie, so tiles on half pixels still meet.
        double doubt = side * (matrix.floatError(local) / 2 + cornerError);
        pixels.grow(doubt, doubt);
        pixels.snap();
    }

    private static double largestRadius(Recording recording, int record) {
        int box = RecordReader.word(recording, record, Quad.SOURCE);
        float largest = 0;
        for (int i = 0; i < 2 * DataTable.WORDS; i++) {
            largest = Math.max(largest, recording.data().floatAt(box + 1, i));
        }
        return largest;
    }
}
