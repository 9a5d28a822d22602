package dev.sheaf.gpu;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;

/** Finds the part of its target that a recording reads or changes. */
final class Footprint {

    /** More records than this are taken to reach everywhere, which spares a pass over them. */
    private static final int MOST_RECORDS = 8192;

    private final RecordReader reader = new RecordReader();
    private final Box whole = new Box();
    private final Box section = new Box();
    private final Box reached = new Box();

    void tell(Recording recording, Underlay underlay) {
        whole.set(0, 0, recording.width(), recording.height());
        reached.set(whole);
        if (!recording.isCleared() && recording.size() <= MOST_RECORDS) {
            recording.finish();
            reached.setNowhere();
            Pass root = recording.passes().get(Pass.ROOT);
            for (int i = 0; i < root.sectionCount(); i++) {
                reader.readBounds(recording, root.section(i), whole, section);
                reached.include(section);
            }
        }
        if (!reached.isEmpty()) {
            reached.roundOut();
            underlay.supply((int) reached.left, (int) reached.top, (int) reached.width(), (int) reached.height());
        }
    }
}
