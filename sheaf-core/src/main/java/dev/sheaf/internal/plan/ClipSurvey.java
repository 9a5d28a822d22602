package dev.sheaf.internal.plan;

import dev.sheaf.Stencil;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.HardClip;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the hard clips of a pass that have content, where that lies, and whether its order jumps between them. It goes by
 * the whole picture, and by the records that can show in it, so neither culling nor occlusion changes the answer.
 */
final class ClipSurvey {
    private final RecordReader reader = new RecordReader();
    private final Box bounds = new Box();
    private final Box span = new Box();

    /** The numbers of the clips, ascending. */
    private final Words used = new Words("clips", 1);

    /** For each number: the pixels of its content, which are none unless it is in use. */
    private final List<Box> contents = new ArrayList<>();

    private final BitSet seen = new BitSet();
    private int current;
    private boolean jumps;
    private boolean roles;

    /** Returns the innermost hard clip that two lie in, or are. */
    static int commonAncestor(ClipTable clips, int first, int second) {
        int low = Math.min(first, second);
        int high = Math.max(first, second);
        while (low != high) {
            int parent = clips.hard(high).parent();
            high = Math.max(low, parent);
            low = Math.min(low, parent);
        }
        return low;
    }

    void take(Recording recording, Pass pass) {
        ClipTable clips = recording.clips();
        reset(clips.hardCount());
        for (int i = 0; i < pass.sectionCount(); i++) {
            int end = recording.passes().end(pass.section(i));
            for (int from = pass.section(i).start(), to; from < end; from = to) {
                to = RecordReader.clipEnd(recording, from, end);
                int clip = RecordReader.clip(recording, from);
                roles |= !clips.stencil(clip).equals(Stencil.NONE);
                if (clips.hardNumber(clip) != HardClip.NONE && findSpan(recording, from, to, pass.bounds)) {
                    enter(clips, clips.hardNumber(clip));
                }
            }
        }
        Arrays.sort(used.array(), 0, count());
        for (int i = count() - 1; i >= 0; i--) {
            HardClip clip = clips.hard(clip(i));
            Box content = contents.get(clip(i));
            if (clip.parent() != HardClip.NONE) {
                contents.get(clip.parent()).include(content);
            }
            content.intersect(clip.pixels);
        }
    }

    int count() {
        return used.rows();
    }

    int clip(int index) {
        return used.array()[index];
    }

    /** Tells whether depth counting would have to draw a mask more than once. */
    boolean jumps() {
        return jumps;
    }

    /** Tells whether a program has given any draw a role. */
    boolean hasRoles() {
        return roles;
    }

    /** Finds the whole pixels in which a clip has content and can keep it. */
    void readContent(int number, Box pixels) {
        pixels.set(contents.get(number));
    }

    private void reset(int clips) {
        for (int i = 0; i < count(); i++) {
            contents.get(clip(i)).set(0, 0, 0, 0);
            seen.clear(clip(i));
        }
        while (contents.size() < clips) {
            contents.add(new Box());
        }
        used.clear();
        current = HardClip.NONE;
        jumps = false;
        roles = false;
    }

    /** Finds the pixels of an area that some records with one clip may touch, and tells whether there are any. */
    private boolean findSpan(Recording recording, int start, int end, Box area) {
        span.set(0, 0, 0, 0);
        int shown = 0;
        for (int record = start;
                record < end && shown <= Planner.STRETCH;
                record = RecordReader.itemEnd(recording, record, end)) {
            reader.readBounds(recording, record, bounds);
            if (!bounds.isEmpty() && area.mayShow(bounds)) {
                span.include(bounds);
                shown++;
            }
        }
        if (shown > Planner.STRETCH) {
            recording.clips().readPixels(RecordReader.clip(recording, start), span);
        }
        span.intersect(area);
        span.roundOut();
        return shown > 0;
    }

    private void enter(ClipTable clips, int hard) {
        int common = commonAncestor(clips, current, hard);
        for (int number = hard; number != common; number = clips.hard(number).parent()) {
            if (seen.get(number)) {
                jumps = true;
                break;
            }
            seen.set(number);
            int at = used.addRow();
            used.array()[at] = number;
        }
        current = hard;
        contents.get(hard).include(span);
    }
}
