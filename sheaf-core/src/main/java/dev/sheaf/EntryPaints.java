package dev.sheaf;

import dev.sheaf.internal.recording.Quad;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The paints and strokes with which a canvas draws the entries of a {@link QuadList} one by one, to the same effect as the GPU draws them
 * together. Those for the latest few paints of lists are kept, so that steady frames allocate nothing.
 */
final class EntryPaints {
    private static final int KEPT = 16;
    private static final Sampling[] SAMPLINGS = Sampling.values();
    private static final int SAMPLING_FLAGS = Quad.MIPMAP | Quad.NEAREST | Quad.TIES_DOWN;

    /** For each paint that is kept, a row of what it becomes, by the flags from MIPMAP to ADDITIVE. */
    private final @Nullable Paint[][] variants = new Paint[KEPT][2 * Quad.ADDITIVE / Quad.MIPMAP];

    private final @Nullable Paint[] kept = new Paint[KEPT];
    private int latest;

    private final @Nullable Stroke[] strokes = new Stroke[KEPT];
    private int nextStroke;

    // Paints that were given a brush, by its hash, and what they were before.
    private final @Nullable Paint[] brushed = new Paint[4 * KEPT];
    private final @Nullable Paint[] unbrushed = new Paint[4 * KEPT];

    /** Returns the tint that goes with {@link #of}. */
    int tint(Paint ofList, int tint) {
        return ofList.isBare() ? ofList.tinted(tint) : tint;
    }

    /** Returns the paint for an entry with these {@link Quad} flags, in a list that is drawn with a paint. */
    Paint of(Paint ofList, int flags, boolean additive) {
        // Any number of plain paints share one row, since their colour is in the tint.
        Paint base = ofList.isBare() ? Paint.DEFAULT : ofList;
        Sampling sampling = base.sampling() == Sampling.BICUBIC ? Sampling.BICUBIC : samplingOf(flags);
        boolean adds = ofList.method.isUsual() && (additive || ofList.method.additive());
        if (sampling == base.sampling() && (!adds || base.method.additive())) {
            return base;
        }
        @Nullable Paint[] row = rowOf(base);
        int at = (sampling.spriteFlags | (adds ? Quad.ADDITIVE : 0)) / Quad.MIPMAP;
        Paint paint = row[at];
        if (paint == null) {
            paint = base.withSampling(sampling).withBlend(adds ? Blend.ADDITIVE : base.blend());
            row[at] = paint;
        }
        return paint;
    }

    /** Returns such a paint with an entry's own brush, if it has one. */
    Paint withBrush(Paint paint, @Nullable Brush brush) {
        if (brush == null) {
            return paint;
        }
        int at = System.identityHashCode(brush) % brushed.length;
        Paint known = brushed[at];
        if (known == null || !brush.equals(known.brush) || !paint.equals(unbrushed[at])) {
            known = paint.withBrush(brush);
            brushed[at] = known;
            unbrushed[at] = paint;
        }
        return known;
    }

    /** Returns the stroke for an entry's border. */
    Stroke stroke(double width, boolean round) {
        Stroke.Join join = round ? Stroke.Join.ROUND : Stroke.Join.MITER;
        for (Stroke stroke : strokes) {
            if (stroke != null && stroke.width() == width && stroke.join() == join) {
                return stroke;
            }
        }
        Stroke stroke = Stroke.of(width).withJoin(join);
        strokes[nextStroke] = stroke;
        nextStroke = (nextStroke + 1) % KEPT;
        return stroke;
    }

    private @Nullable Paint[] rowOf(Paint base) {
        for (int i = 0; i < KEPT; i++) {
            if (base.equals(kept[i])) {
                return variants[i];
            }
        }
        latest = (latest + 1) % KEPT;
        kept[latest] = base;
        Arrays.fill(variants[latest], null);
        return variants[latest];
    }

    private static Sampling samplingOf(int flags) {
        for (Sampling sampling : SAMPLINGS) {
            if (sampling.spriteFlags == (flags & SAMPLING_FLAGS)) {
                return sampling;
            }
        }
        throw new IllegalStateException("An entry has no sampling");
    }
}
