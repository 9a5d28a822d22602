package dev.sheaf.awt;

import dev.sheaf.FillRule;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a small outline that is drawn again and again in different places, as a chart's markers are. Each comes as a
 * new shape, but as one immutable path its coverage is worked out once.
 */
final class Markers {
    private static final int SLOTS = 256;
    private static final int MAX_NUMBERS = 160;

    /** Outlines are alike if their points, counted from the first, round to the same so many parts of a pixel. */
    private static final double STEPS = 1024;

    /** Anything larger is no marker, and might not fit an int. */
    private static final double MAX_SIZE = 256;

    @SuppressWarnings("ArrayRecordComponent") // markers are never compared whole
    private record Marker(
            int[] offsets,
            byte[] verbs,
            FillRule rule,
            @Nullable Stroke stroke,
            VectorPath path) {}

    private final int[] offsets = new int[MAX_NUMBERS];

    /** The hash that each slot met last. It only decides when a marker is made, and never which one is drawn. */
    private int @Nullable [] met;

    private @Nullable Marker[] markers = {};

    /** Returns a path that starts at the origin and is otherwise the outline, if one like it came by lately. */
    @Nullable
    VectorPath find(Outline outline, @Nullable Stroke stroke) {
        int length = outline.length;
        if (length == 0 || length > MAX_NUMBERS) {
            return null;
        }
        int hash = Objects.hashCode(stroke);
        for (int i = 0; i < length; i++) {
            double offset = outline.points[i] - outline.points[i & 1];
            if (!(Math.abs(offset) < MAX_SIZE)) {
                return null;
            }
            offsets[i] = (int) Math.rint(offset * STEPS);
            hash = 31 * hash + offsets[i];
        }
        if (met == null) {
            met = new int[SLOTS];
            markers = new Marker[SLOTS];
        }
        int slot = (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
        Marker known = markers[slot];
        if (known != null
                && Arrays.equals(known.offsets, 0, known.offsets.length, offsets, 0, length)
                && Arrays.equals(known.verbs, 0, known.verbs.length, outline.verbs, 0, outline.verbCount)
                && known.rule == outline.rule
                && Objects.equals(known.stroke, stroke)) {
            return known.path;
        }
        if (met[slot] == hash) {
            VectorPath path = outline.addTo(new PathBuilder())
                    .build()
                    .transformed(Transform.translation(-outline.points[0], -outline.points[1]));
            markers[slot] = new Marker(
                    Arrays.copyOf(offsets, length),
                    Arrays.copyOf(outline.verbs, outline.verbCount),
                    outline.rule,
                    stroke,
                    path);
        }
        met[slot] = hash;
        return null;
    }
}
