package dev.sheaf.internal.plan;

import dev.sheaf.BlendFactors;
import dev.sheaf.Stencil;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.HardClip;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Section;
import dev.sheaf.internal.recording.Words;
import java.util.Arrays;

/**
 * Finds the passes that could be drawn in an {@linkplain Atlases atlas}, and sorts them into classes that can share one.
 *
 * <p>Such a pass is small, needs only the usual pipeline, and looks the same wherever in a texture it is drawn. It samples no
 * surface but those of its like, since an atlas is drawn before the turn of most of its passes, when a backdrop would not be
 * ready. No view is consulted, so each piece of a large picture gets the same shaders.
 */
final class AtlasSurvey {
    /** In place of a class. */
    static final int UNFIT = -1;

    // A class tells whether a pass is a kernel's, and whether it lies in a plane of its own. Above that is its depth,
    // which is the length of the chain of passes that lead to it.
    private static final int KERNEL = 1;
    private static final int IN_PLANE = 2;
    private static final int DEPTH_SHIFT = 2;
    private static final int DEPTHS = 32;
    static final int CLASSES = DEPTHS << DEPTH_SHIFT;

    // A pass of its own takes an H100 about 16 µs, which matters little beside more pixels or quads than these.
    private static final double MAX_AREA = 1 << 17;
    private static final int MAX_QUADS = 256;

    private static final int UNSEEN = -2;
    private static final int UNUSUAL = Features.RASTERISED | Features.BACKDROP;
    private static final int NOT_PLAIN = Quad.MIPMAP | Quad.FLIP_X | Quad.FLIP_Y | Quad.TRANSPOSE;

    private final boolean exact;
    private final long storageRange;
    private final RecordReader reader = new RecordReader();
    private final Matrix matrix = new Matrix();

    /** For each pass, its class and the quads that it draws. */
    private final Words passes = new Words("layers", 2, 1 << 28);

    private final int[] featuresOfClass = new int[CLASSES];

    AtlasSurvey(boolean exact, long storageRange) {
        this.exact = exact;
        this.storageRange = storageRange;
    }

    /** Judges the passes of a finished recording, and returns how many are fit. */
    int take(Recording recording, int maxSide) {
        passes.clear();
        passes.addRows(recording.passes().count());
        Arrays.fill(passes.array(), 0, passes.length(), UNSEEN);
        Arrays.fill(featuresOfClass, Features.ATLAS);
        int room = roomForQuads(recording);
        int fit = 0;
        // A surface gets its first region once it is drawn, and so after those that it samples.
        RegionTable regions = recording.regions();
        for (int region = 0; region < regions.size(); region++) {
            int pass = regions.pass(region);
            if (pass != Pass.NONE && passes.array()[2 * pass] == UNSEEN) {
                int found = judge(recording, recording.passes().get(pass), maxSide, Math.min(room, MAX_QUADS));
                passes.array()[2 * pass] = found;
                room -= found == UNFIT ? 0 : quads(pass);
                fit += found == UNFIT ? 0 : 1;
            }
        }
        return fit;
    }

    int classOf(int pass) {
        return Math.max(passes.array()[2 * pass], UNFIT);
    }

    int quads(int pass) {
        return passes.array()[2 * pass + 1];
    }

    /** Returns what the passes of a class ask of a shader between them. Each gets all of it, however they are packed. */
    int features(int ofClass) {
        return featuresOfClass[ofClass];
    }

    /**
     * Each quad takes a row of data, and so may each piece that occlusion makes, beside the rows of its clip. They go past the limit on a
     * recording's data if the device can see that far, as most can.
     */
    private int roomForQuads(Recording recording) {
        long free = storageRange - (long) recording.data().rows().rows() * DataTable.ROW_BYTES;
        return (int) Math.min(free, Words.MAX_BINDING_BYTES) / DataTable.ROW_BYTES
                - Occlusion.MAX_PIECES * (ClipTable.HEADER_ROWS + 1);
    }

    private int judge(Recording recording, Pass pass, int maxSide, int maxQuads) {
        if (pass.copyOf != Pass.NONE
                || pass.bounds.area() > MAX_AREA
                || Math.max(pass.bounds.width(), pass.bounds.height()) > maxSide) {
            return UNFIT;
        }
        int features = Features.NONE;
        int quads = 0;
        int depth = 0;
        for (int i = 0; i < pass.sectionCount(); i++) {
            Section section = pass.section(i);
            int end = recording.passes().end(section);
            if (!isUsual(section) || end - section.start() > maxQuads) {
                return UNFIT;
            }
            features |= section.features();
            for (int record = section.start(); record < end; record++) {
                quads += quadsOf(recording, record);
                depth = Math.max(depth, depthOf(recording, record));
                if (quads > maxQuads || depth >= DEPTHS || !canMove(recording, record)) {
                    return UNFIT;
                }
            }
        }
        int found = depth << DEPTH_SHIFT
                | ((features & Features.KERNELS) == 0 ? 0 : KERNEL)
                | (pass.liesOnPicture() ? 0 : IN_PLANE);
        // A turned quad may reach past its plot, where only the test of its clip's box stops it.
        featuresOfClass[found] |= features | recording.states().clipFeatures() | Features.CLIP_BOXES;
        passes.array()[2 * pass.number() + 1] = quads;
        return found;
    }

    private static boolean isUsual(Section section) {
        return section.blend().equals(BlendFactors.OVER)
                && section.material() == null
                && !section.readsTarget()
                && (section.features() & UNUSUAL) == 0;
    }

    private static int quadsOf(Recording recording, int record) {
        if (RecordReader.kind(recording, record) != Kind.LIST) {
            return 1;
        }
        int draw = RecordReader.word(recording, record, Quad.SOURCE);
        return recording.lists().to(draw) - recording.lists().from(draw);
    }

    /** Returns how many atlases have to be drawn in turn before a record can be. That is too many if it samples any other surface. */
    private int depthOf(Recording recording, int record) {
        int depth = 0;
        for (int i = reader.readRegions(recording, record) - 1; i >= 0; i--) {
            int input = recording.regions().pass(reader.region(i));
            if (input != Pass.NONE) {
                depth = Math.max(depth, classOf(input) == UNFIT ? DEPTHS : (classOf(input) >> DEPTH_SHIFT) + 1);
            }
        }
        return depth;
    }

    /** All but a sprite's texels is shaded from the pixel's position, which is exact. */
    private boolean canMove(Recording recording, int record) {
        int clip = RecordReader.clip(recording, record);
        if (recording.clips().hardNumber(clip) != HardClip.NONE
                || !recording.clips().stencil(clip).equals(Stencil.NONE)) {
            return false;
        }
        int kind = RecordReader.kind(recording, record);
        if (kind == Kind.LIST) {
            ListDraws lists = recording.lists();
            int draw = RecordReader.word(recording, record, Quad.SOURCE);
            return !exact || lists.firstRegion(draw) == lists.endRegion(draw);
        }
        return !exact || kind != Kind.SPRITE || isOnGrid(recording, record);
    }

    /**
     * Tells whether a sprite is upright, and samples only at multiples of 1/256 of a texel. The shader rounds to those, which
     * undoes the errors of interpolation that vary with the place in a texture.
     */
    private boolean isOnGrid(Recording recording, int record) {
        recording.states().readMatrix(RecordReader.state(recording, record), matrix);
        if (matrix.b != 0 || matrix.c != 0 || RecordReader.angle(recording, record) != 0) {
            return false;
        }
        RegionTable regions = recording.regions();
        int region = RecordReader.region(recording, record);
        if (regions.isOneTexel(region)) {
            return true;
        }
        double left = matrix.a * RecordReader.floatAt(recording, record, Quad.CORNERS);
        double top = matrix.d * RecordReader.floatAt(recording, record, Quad.CORNERS + 1);
        double width = matrix.a * RecordReader.floatAt(recording, record, Quad.CORNERS + 2) - left;
        double height = matrix.d * RecordReader.floatAt(recording, record, Quad.CORNERS + 3) - top;
        long origin = 0;
        long size;
        if (regions.pass(region) != Pass.NONE) {
            Pass surface = recording.passes().get(regions.pass(region));
            size = RegionTable.pack(surface.bounds.width(), surface.bounds.height());
        } else if ((RecordReader.word(recording, record, Quad.STATE) & Quad.CUTOUT) != 0) {
            int cutout = RecordReader.word(recording, record, Quad.ANGLE);
            size = RegionTable.pack(Quad.cutoutWidth(cutout), Quad.cutoutHeight(cutout));
        } else {
            origin = regions.origin(region);
            size = regions.extent(region);
        }
        int flags = RecordReader.word(recording, record, Quad.SOURCE);
        boolean nearest = (flags & Quad.NEAREST) != 0;
        return (flags & NOT_PLAIN) == 0
                && isOnGrid(left + matrix.tx, RegionTable.first(origin), RegionTable.first(size) / width, nearest)
                && isOnGrid(top + matrix.ty, RegionTable.second(origin), RegionTable.second(size) / height, nearest);
    }

    /** Nearest sampling leans by a part of a step, which leaves the grid unless that is one texel. */
    private static boolean isOnGrid(double edge, double firstTexel, double step, boolean nearest) {
        return (step == 1 || (step > 0 && step < 1 && !nearest))
                && 128 * step % 1 == 0
                && 256 * (edge * step - firstTexel) % 1 == 0;
    }
}
