package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import java.util.EnumMap;
import java.util.Map;

/** Splits a sprite's paint in two: what its entry of a list holds, and what the range of entries is drawn with. */
final class PackedPaints {
    private static final Map<Sampling, Paint> SAMPLED = new EnumMap<>(Sampling.class);

    static {
        for (Sampling sampling : Sampling.values()) {
            Paint paint = Paint.DEFAULT.withSampling(sampling);
            SAMPLED.put(sampling, QuadList.holds(paint) ? paint : Paint.DEFAULT);
        }
    }

    private PackedPaints() {}

    static Paint ofEntry(Paint paint) {
        return QuadList.holds(paint) ? paint : requireNonNull(SAMPLED.get(paint.sampling()));
    }

    static Paint ofRange(Paint paint) {
        return QuadList.holds(paint) ? Paint.DEFAULT : paint;
    }
}
