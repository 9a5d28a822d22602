package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Section;

/** Works out which {@link Features} the parts of a pass are drawn with. */
final class Shading {
    /** Fewer copies than this cost under a millisecond, and NVIDIA's OpenGL takes seconds to compile a compositor that blends. */
    private static final int MANY_BLENDS = 16;

    private Shading() {}

    /** Tells whether a section has a shader that ordinary draws never share, and should not be slowed by. */
    static boolean isSpecial(Section section) {
        return section.material() != null || (section.features() & Features.BACKDROP) != 0;
    }

    /**
     * Returns what the sections of a pass that might merge ask of a shader between them. Each gets all of it, whatever is
     * merged or hidden, because a driver may round the same arithmetic differently in two variants.
     */
    static int shared(Recording recording, Pass pass, boolean special) {
        int features = Features.NONE;
        for (int i = 0; i < pass.sectionCount(); i++) {
            features |= isSpecial(pass.section(i)) == special ? pass.section(i).features() : Features.NONE;
        }
        return (features & ~(Features.MATERIAL | Features.BACKDROP | Features.SURFACES))
                | recording.states().clipFeatures();
    }

    /** Returns what the clips of these very records need, so that a crowd of sprites does not pay for a panel's. */
    static int ofClips(Recording recording, int start, int end) {
        int features = Features.NONE;
        int all = recording.states().clipFeatures();
        for (int record = start;
                record < end && features != all;
                record = RecordReader.clipEnd(recording, record, end)) {
            features |= recording.clips().features(RecordReader.clip(recording, record));
        }
        return features;
    }

    /** Tells whether a pass has enough draws that blend in the shader to be worth a compositor's doing so. */
    static boolean blendsOften(Recording recording, Pass pass) {
        int blends = 0;
        for (int i = 0; i < pass.sectionCount() && blends < MANY_BLENDS; i++) {
            Section section = pass.section(i);
            if ((section.features() & Features.BACKDROP) != 0) {
                blends += section.isOneDraw() ? 1 : recording.passes().end(section) - section.start();
            }
        }
        return blends >= MANY_BLENDS;
    }
}
