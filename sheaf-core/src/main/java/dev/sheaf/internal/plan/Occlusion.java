package dev.sheaf.internal.plan;

import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Cuts;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Occluders;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Section;

/**
 * Finds what later opaque draws hide. It walks each pass from its last draw to its first, cuts each draw to what still
 * shows of it, and then hides what that draw covers.
 *
 * <p>The walk pays its way. Each step costs, and each hidden pixel earns. When it has spent what it has, it skips ever more
 * records between tries, stopping only for large occluders. So a scene with nothing to hide costs next to nothing, however
 * many draws it has. Every such limit leaves more drawn, never less.
 */
public final class Occlusion {
    /** The steps that a frame may take for nothing, which is enough for a few dozen draws. */
    private static final double ALLOWANCE = 6000;

    /** The steps that it takes to find a record's pixels. */
    private static final double STEPS_PER_RECORD = 70;

    private static final int FIRST_GAP = 8;
    private static final int MAX_GAP = 4096;

    // What a further piece has to hide: in the same draw call; and with a scissor, which takes up to two more calls.
    private static final int PIECE_PIXELS = 256;
    private static final int SCISSOR_PIXELS = 32_768;

    /** A program that asks for occlusion itself gets this many scissors for as little as a piece in place has to hide. */
    private static final int CHEAP_SCISSORS = 32;

    /** What it costs to run a record's vertices again, in pixels. */
    private static final int RECORD_PIXELS = 64;

    static final int MAX_PIECES = 1 << 16;

    private final PlanOptions.Effort effort;
    private final HiddenGrid grid = new HiddenGrid();
    private final Pieces pieces = new Pieces();
    private final Footprints footprints = new Footprints();
    private final Box surface = new Box();
    private final Box box = new Box();
    private final Box part = new Box();

    private Cuts cuts = new Cuts();
    private int maxPieces;
    private int cheapScissors;

    /** In pixels. */
    private double credit;

    private int gap;
    private boolean anyHidden;

    /** The latest of the recording's occluders that the walk has not passed. */
    private int occluder;

    public Occlusion(PlanOptions.Effort effort) {
        this.effort = effort;
    }

    /** Finds the cuts for a view of a recording. */
    public void find(Recording recording, Box view, Cuts found) {
        cuts = found;
        cuts.clear();
        if (effort == PlanOptions.Effort.NONE || recording.occluders().count() == 0) {
            return;
        }
        maxPieces = Math.min(MAX_PIECES, Additions.room(recording));
        cheapScissors = effort == PlanOptions.Effort.UNLIMITED ? CHEAP_SCISSORS : 0;
        credit = ALLOWANCE * effort.pixelsPerStep;
        for (int number = 0; number < recording.passes().count(); number++) {
            Pass pass = recording.passes().get(number);
            cuts.startPass();
            pass.readNeeded(view, surface);
            if (pass.occluders() > 0 && !surface.isEmpty() && HiddenGrid.suits(surface)) {
                walk(recording, pass);
            }
        }
    }

    private void walk(Recording recording, Pass pass) {
        // Occluders earn nothing until the walk reaches what they hide, so an overlap that is certain is paid in
        // advance.
        if (pass.opaqueOverlap() > 2 * STEPS_PER_RECORD * pass.occluders() * effort.pixelsPerStep) {
            credit += pass.opaqueOverlap() * surface.area() / pass.bounds.area();
        }
        gap = FIRST_GAP;
        anyHidden = false;
        footprints.startSurface(surface);
        for (int i = pass.sectionCount() - 1; i >= 0; i--) {
            Section section = pass.section(i);
            int end = recording.passes().end(section);
            cuts.startSection();
            occluder = recording.occluders().lastBefore(end);
            if (!section.isOneDraw()) {
                walk(recording, pass, section, end);
            } else if (anyHidden && section.start() < end && cut(recording, section, section.start(), end)) {
                grid.reveal(section.reads());
            }
        }
    }

    private void walk(Recording recording, Pass pass, Section section, int sectionEnd) {
        int first = section.start();
        for (int end = skip(recording, first, sectionEnd), start; end > first; end = skip(recording, first, start)) {
            if (anyHidden && grid.hidesAll() && !recording.clips().hasRoles()) {
                cuts.drop(first, end, recording.hasMeshes() ? RecordReader.items(recording, first, end) : end - first);
                return;
            }
            // A skip may end inside a mesh, whose later records then just stay.
            start = RecordReader.itemStart(recording, end - 1, first);
            boolean whole = RecordReader.itemEnd(recording, end - 1, Math.min(end + 1, sectionEnd)) == end;
            boolean shows = !anyHidden || !whole || cut(recording, section, start, end);
            if (shows
                    && recording.occluders().record(occluder) == start
                    && start > pass.section(0).start()) {
                hide(recording, start);
            }
        }
    }

    /** Returns the end of the next records to look at, going back from one end. */
    private int skip(Recording recording, int first, int end) {
        Occluders all = recording.occluders();
        int next = end;
        if (credit < 0 && end > first && !(anyHidden && grid.hidesAll())) {
            Occluders large = recording.largeOccluders();
            next = Math.max(Math.max(first, end - gap), large.record(large.lastBefore(end)) + 1);
            occluder = all.lastBefore(next);
            gap = Math.min(2 * gap, MAX_GAP);
            credit = 0;
        } else if (all.record(occluder) >= end) {
            occluder--;
        }
        return anyHidden ? next : all.record(occluder) + 1;
    }

    private void hide(Recording recording, int record) {
        footprints.readInner(recording, record, box);
        if (!box.isEmpty()) {
            if (!anyHidden) {
                grid.reset(surface);
                anyHidden = true;
            }
            grid.hide(box);
        }
        pay();
    }

    /** Cuts one draw, and tells whether any of it is left. */
    private boolean cut(Recording recording, Section section, int start, int end) {
        if (recording.clips().stencil(RecordReader.clip(recording, start)).isMask() || section.code() != null) {
            return true;
        }
        box.set(0, 0, 0, 0);
        for (int record = start; record < end; record = RecordReader.itemEnd(recording, record, end)) {
            footprints.readOuter(recording, record, part);
            box.include(part);
        }
        box.intersect(surface);
        if (box.isEmpty()) {
            pay();
            return true;
        }
        grid.findShowing(box, pieces);
        pay();
        if (pieces.count() == 0) {
            cuts.drop(start, end, 1);
            earn(box.area());
            return false;
        }
        // On some drivers, a material's derivatives depend on where the edges of triangles lie.
        boolean inPlace = !section.readsTarget()
                && section.material() == null
                && footprints.canCut(recording, start, effort != PlanOptions.Effort.FOR_COMPOSITOR);
        // Each piece of a list would run all of its vertices.
        if (RecordReader.kind(recording, start) != Kind.LIST) {
            narrow(start, end, inPlace);
        }
        return true;
    }

    /** Cuts a draw to its pieces, to their bounds, or not at all, whichever costs least. */
    private void narrow(int start, int end, boolean inPlace) {
        int perScissor = pieces.count() <= cheapScissors ? PIECE_PIXELS : SCISSOR_PIXELS;
        double perPiece = inPlace ? PIECE_PIXELS : perScissor + (double) RECORD_PIXELS * (end - start - 1);
        double apart = pieces.pixels() + perPiece * (pieces.count() - 1);
        if (pieces.readBounds(part).area() <= apart) {
            pieces.join();
        }
        // One piece in place is no dearer than the whole, and one under a scissor is.
        double saved = box.area() - pieces.pixels() - perPiece * (pieces.count() - (inPlace ? 1 : 0));
        if (saved > 0 && cuts.pieces() + pieces.count() <= maxPieces) {
            for (int i = 0; i < pieces.count(); i++) {
                Area piece = pieces.get(i);
                cuts.addPiece(piece.left, piece.top, piece.right, piece.bottom);
            }
            cuts.narrow(start, end, !inPlace);
            cheapScissors -= inPlace ? 0 : pieces.count();
            earn(saved);
        }
    }

    private void pay() {
        credit -= (STEPS_PER_RECORD + grid.takeSteps()) * effort.pixelsPerStep;
    }

    private void earn(double pixels) {
        credit += pixels;
        gap = credit < 0 ? gap : FIRST_GAP;
    }
}
