package dev.sheaf.internal.plan;

import dev.sheaf.Stencil;
import dev.sheaf.StencilPlanes;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.HardClip;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import java.util.OptionalInt;

/**
 * Chooses how each pass applies its {@linkplain HardClip hard clips}, and adds the masks for that.
 *
 * <p>If the content of each clip is drawn in one go, the stencil counts depth. If the order jumps, that would draw masks
 * again and again, so the first eight clips get a plane each. The shader works out whatever the stencil does not take,
 * from the same cells, so the pixels are the same. That is all of them where there is no stencil, or a program uses it.
 */
public final class StencilPlanner {
    private enum Way {
        SHADER,
        DEPTH,
        PLANES
    }

    private final boolean allowed;
    private final StencilPlanes planes;
    private final Additions additions;
    private final Merger merger;
    private final ClipSurvey survey = new ClipSurvey();
    private final Item mask = new Item();

    private boolean active;
    private Way way = Way.SHADER;

    /** For depth counting: the innermost clip that the stencil now holds. */
    private int current;

    /** The clips that own the planes, and as bits those whose masks have been drawn. */
    private final int[] owners = new int[StencilPlanes.COUNT];

    private int marked;

    /** The record that masks are being placed for. */
    private int content;

    private int stencilled;
    private int shaded;
    private int leftOut;

    StencilPlanner(boolean allowed, StencilPlanes planes, Additions additions, Merger merger) {
        this.allowed = allowed;
        this.planes = planes;
        this.additions = additions;
        this.merger = merger;
        mask.features = Features.CLIP_STENCIL;
    }

    /** Returns how many of the plan's hard clips use the stencil. */
    public int stencilled() {
        return stencilled;
    }

    /** Returns how many the shader works out. */
    public int shaded() {
        return shaded;
    }

    /** Returns how many got no plane, and were expendable. */
    public int leftOut() {
        return leftOut;
    }

    void reset() {
        stencilled = 0;
        shaded = 0;
        leftOut = 0;
    }

    void startPass(Recording recording, Pass pass) {
        way = Way.SHADER;
        current = HardClip.NONE;
        if (recording.clips().usesStencil()) {
            survey.take(recording, pass);
            choose(recording.clips());
        }
        active = recording.clips().usesStencil() && (way != Way.SHADER || survey.hasRoles());
    }

    /** Tells whether any draw of the pass may use the stencil. */
    boolean isActive() {
        return active;
    }

    /** Returns the first record, from one up to a limit, that needs another stencil than that one; or else the limit. */
    int sameUntil(Recording recording, int start, int limit) {
        ClipTable clips = recording.clips();
        int first = RecordReader.clip(recording, start);
        for (int record = start; record < limit; record = RecordReader.clipEnd(recording, record, limit)) {
            int clip = RecordReader.clip(recording, record);
            if (clips.hardNumber(clip) != clips.hardNumber(first)
                    || !clips.stencil(clip).equals(clips.stencil(first))) {
                return record;
            }
        }
        return limit;
    }

    /** Places the masks that a record needs, and returns its role. */
    Stencil prepare(Recording recording, int record) {
        if (!active) {
            return Stencil.NONE;
        }
        ClipTable clips = recording.clips();
        int clip = RecordReader.clip(recording, record);
        int hard = clips.hardNumber(clip);
        if (way == Way.SHADER || hard == HardClip.NONE) {
            return clips.stencil(clip);
        }
        content = record;
        return way == Way.DEPTH ? count(recording, hard) : inherit(recording, hard);
    }

    private void choose(ClipTable clips) {
        if (survey.count() == 0 || survey.hasRoles()) {
            shaded += survey.count();
        } else if (survey.jumps()) {
            way = allowed ? Way.PLANES : Way.SHADER;
            allocatePlanes(clips);
        } else if (allowed) {
            way = Way.DEPTH;
            stencilled += survey.count();
            merger.stencilClips(Integer.MAX_VALUE, Integer.MAX_VALUE);
        } else {
            shaded += survey.count();
        }
    }

    /**
     * A parent comes before its children, so the clips with planes are the outermost of any chain. With no stencil the same
     * expendable clips are left out, since that is part of the picture.
     */
    private void allocatePlanes(ClipTable clips) {
        planes.reset();
        marked = 0;
        for (int i = 0; i < survey.count(); i++) {
            HardClip clip = clips.hard(survey.clip(i));
            OptionalInt plane = allowed || i < StencilPlanes.COUNT ? planes.allocate(clip) : OptionalInt.empty();
            if (plane.isPresent()) {
                owners[plane.getAsInt()] = survey.clip(i);
            }
            if (plane.isEmpty() && clip.isExpendable()) {
                leftOut++;
            } else if (plane.isPresent() && allowed) {
                stencilled++;
            } else {
                shaded++;
            }
        }
        int last = clips.hard(owners[planes.used() - 1]).row();
        merger.stencilClips(allowed ? last : ClipTable.NONE, last);
    }

    private Stencil count(Recording recording, int hard) {
        ClipTable clips = recording.clips();
        if (hard != current) {
            int common = ClipSurvey.commonAncestor(clips, current, hard);
            for (; current != common; current = clips.hard(current).parent()) {
                placeMask(
                        recording,
                        current,
                        ClipTable.NONE,
                        Stencil.widen(clips.hard(current).depth()));
            }
            narrowTo(recording, hard);
        }
        return Stencil.content(clips.hard(hard).depth());
    }

    private void narrowTo(Recording recording, int hard) {
        if (hard != current) {
            HardClip clip = recording.clips().hard(hard);
            narrowTo(recording, clip.parent());
            placeMask(recording, hard, clip.row(), Stencil.narrow(clip.depth() - 1));
            current = hard;
        }
    }

    private Stencil inherit(Recording recording, int hard) {
        ClipTable clips = recording.clips();
        int bits = 0;
        int number = hard;
        for (int plane = planes.used() - 1; plane >= 0; plane--) {
            while (number > owners[plane]) {
                number = clips.hard(number).parent();
            }
            if (number == owners[plane]) {
                bits |= 1 << plane;
                if ((marked & 1 << plane) == 0) {
                    placeMask(recording, number, clips.hard(number).row(), Stencil.markPlane(plane));
                }
            }
        }
        marked |= bits;
        return bits == 0 ? Stencil.NONE : Stencil.withinPlanes(bits);
    }

    /** A mask is drawn only where its content is, and so leaves the stencil as it was for the draws around it. */
    private void placeMask(Recording recording, int hard, int shape, Stencil role) {
        survey.readContent(hard, mask.bounds);
        if (!mask.bounds.isEmpty()) {
            int record = additions.addMask(mask.bounds, shape);
            mask.start(record, record + 1, role);
            mask.source = content;
            mask.boundsKnown = true;
            merger.place(mask, recording);
        }
    }
}
