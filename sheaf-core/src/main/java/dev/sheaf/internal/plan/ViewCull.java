package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import java.util.BitSet;

/**
 * Finds the records that can show in a view, and the regions that they sample.
 *
 * <p>The canvas has already dropped what lies outside the picture, while each draw was in registers. So a view of the
 * whole picture needs no pass over the records.
 */
public final class ViewCull {
    private final Ranges visible = new Ranges();
    private final BitSet regions = new BitSet();
    private final Matrix scratch = new Matrix();
    private final Box bounds = new Box();

    /** Takes every record. */
    public void keepAll(Recording recording) {
        visible.clear();
        visible.add(0, recording.size());
        regions.clear();
        regions.set(0, recording.regions().size());
    }

    /** Takes the records that can show in a part of the picture. */
    public void cull(Recording recording, Box view) {
        if (view.width() == recording.width() && view.height() == recording.height()) {
            keepAll(recording);
            return;
        }
        visible.clear();
        regions.clear();
        for (int record = 0; record < recording.size(); record++) {
            recording.readBounds(record, scratch, bounds);
            if (view.mayShow(bounds)) {
                visible.add(record, record + 1);
                regions.set(recording.regionOf(record));
            }
        }
    }

    public Ranges visible() {
        return visible;
    }

    /** Returns the first sampled region at or after an index, or -1. */
    public int nextRegion(int from) {
        return regions.nextSetBit(from);
    }
}
