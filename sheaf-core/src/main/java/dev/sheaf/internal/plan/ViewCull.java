package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Section;
import java.util.BitSet;

/**
 * Finds the records that can show in a view, and the regions that they sample.
 *
 * <p>The canvas has already dropped what lies outside the picture, while each draw was in registers. So a view of the
 * whole picture needs no pass over the records.
 */
public final class ViewCull {
    private final BitSet records = new BitSet();
    private final BitSet regions = new BitSet();
    private final RecordReader reader = new RecordReader();
    private final Box needed = new Box();
    private final Box bounds = new Box();
    private boolean all;

    /** Takes every record. */
    public void keepAll(Recording recording) {
        all = true;
        regions.clear();
        regions.set(0, recording.regions().size());
    }

    /** Takes the records that can show in a part of the picture. */
    public void cull(Recording recording, Box view) {
        if (view.contains(recording.passes().get(Pass.ROOT).bounds)) {
            keepAll(recording);
            return;
        }
        all = false;
        records.clear();
        regions.clear();
        for (int number = 0; number < recording.passes().count(); number++) {
            Pass pass = recording.passes().get(number);
            pass.readNeeded(view, needed);
            for (int i = 0; i < pass.sectionCount(); i++) {
                cull(recording, pass.section(i));
            }
        }
        ListDraws lists = recording.lists();
        for (int draw = 0; draw < lists.count(); draw++) {
            for (int at = lists.firstRegion(draw); at < lists.endRegion(draw) && shows(lists.record(draw)); at++) {
                regions.set(lists.slots().array()[at]);
            }
        }
    }

    /** Returns the first sampled region at or after an index, or -1. */
    public int nextRegion(int from) {
        return regions.nextSetBit(from);
    }

    public boolean shows(int record) {
        return all || records.get(record);
    }

    /** Returns the first record, from an index up to a limit, that is visible or hidden as asked; or else the limit. */
    int next(boolean visible, int from, int limit) {
        if (all) {
            return visible ? from : limit;
        }
        int at = from;
        while (at < limit && records.get(at) != visible) {
            at++;
        }
        return at;
    }

    private void cull(Recording recording, Section section) {
        int end = recording.passes().end(section);
        for (int record = section.start(), next; record < end; record = next) {
            next = RecordReader.itemEnd(recording, record, end);
            reader.readBounds(recording, record, bounds);
            if (needed.mayShow(bounds)) {
                records.set(record, next);
                for (int i = reader.readRegions(recording, record) - 1; i >= 0; i--) {
                    regions.set(reader.region(i));
                }
            }
        }
    }
}
