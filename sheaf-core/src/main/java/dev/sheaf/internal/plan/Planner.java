package dev.sheaf.internal.plan;

import dev.sheaf.Stencil;
import dev.sheaf.StencilPlanes;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Cuts;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Occluders;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Section;

/**
 * Plans one view of a recording. It walks each pass in order, and hands the {@link Merger} what is left to draw, with the
 * masks that have to come first. While all of a frame's images fit the slots, long stretches of records go unseen.
 */
public final class Planner {
    /** A longer stretch than this would hardly fit beneath anything, and is taken to cover all that it might. */
    static final int STRETCH = 1024;

    /**
     * Mesa takes 11 ns for a pixel of a plain sprite, 30 for a box, and 65 with a shader for gradients too. A record of this size saves
     * 10 ms a frame, and soon pays for compiling its shader.
     */
    private static final double LEAN_AREA = 512 * 512;

    private final PlanOptions options;
    private final Occlusion occlusion;
    private final Additions additions = new Additions();
    private final ListParts parts = new ListParts();
    private final Merger merger;
    private final StencilPlanner stencils;
    private final Plots plots = new Plots();
    private final Schedule schedule = new Schedule();

    private final RecordReader reader = new RecordReader();
    private final Item item = new Item();
    private final Cuts ownCuts = new Cuts();
    private final Box needed = new Box();
    private final Box piece = new Box();

    // What is being planned.
    private Recording recording = new Recording();
    private TextureUse textures = new TextureUse();
    private ViewCull visible = new ViewCull();
    private Cuts cuts = ownCuts;

    /** The cuts of the pass that are still to come, which are taken from the end. */
    private int firstCut;

    private int endCut;
    private int compositedSide;

    /** Whether the pass is a single stretch for all that is known, so that nothing would be gained by looking closer. */
    private boolean alone;

    public Planner(PlanOptions options, StencilPlanes planes) {
        this.options = options;
        this.occlusion = new Occlusion(options.occlusion());
        this.merger = new Merger(options.merge(), options.reorder());
        this.stencils = new StencilPlanner(options.stencil(), planes, additions, merger);
    }

    /** Takes what the plan needs of a recording's lists, which may change afterwards. It has to precede each plan. */
    public void readLists(Recording source, ViewCull shown, TextureUse used) {
        parts.find(source.lists(), shown, used);
    }

    /** Says up to which side a compositor will take a pass's surface in later plans, or zero if there is none. */
    public void compositeUpTo(int side) {
        compositedSide = side;
    }

    /** Plans the visible records. The result stands until the next call. */
    public void plan(Recording newRecording, Box view, ViewCull newVisible, TextureUse newTextures) {
        Recording idle = recording;
        recording = newRecording;
        textures = newTextures;
        visible = newVisible;
        try {
            findCuts(view);
            additions.reset(recording);
            stencils.reset();
            plots.clear();
            merger.start(textures);
            Atlases atlases = textures.atlases();
            for (int surface = 0; surface < atlases.surfaces(); surface++) {
                if (atlases.isAtlas(surface)) {
                    planAtlas(atlases, surface, view);
                } else if (atlases.surfaceOf(surface) == surface) {
                    planPass(recording.passes().get(surface), view);
                } else {
                    merger.startSurface(view);
                }
            }
            merger.finish();
            plots.write(recording, view, atlases, merger, additions);
            schedule.plan(recording, merger, textures);
        } finally {
            // A batch that was kept here would keep its images alive.
            recording = idle;
        }
    }

    public Merger runs() {
        return merger;
    }

    public Schedule schedule() {
        return schedule;
    }

    public Additions additions() {
        return additions;
    }

    public Plots plots() {
        return plots;
    }

    public Atlases atlases() {
        return textures.atlases();
    }

    public ListParts parts() {
        return parts;
    }

    public StencilPlanner stencils() {
        return stencils;
    }

    /** Returns the recording's own record that one of the plan's is, or is a piece or a part of; or {@link Additions#MASK}. */
    public int sourceOf(Recording planned, int record) {
        if (record >= ListParts.FIRST) {
            return planned.lists().record(parts.draw(record - ListParts.FIRST));
        }
        return record >= Additions.FIRST ? additions.source(record) : record;
    }

    /** Returns how many draws occlusion narrowed or dropped. */
    public int occluded() {
        return cuts.draws();
    }

    private void findCuts(Box view) {
        Cuts known = options.occlusion() == PlanOptions.Effort.NONE ? null : recording.cuts();
        cuts = known == null ? ownCuts : known;
        if (known == null) {
            occlusion.find(recording, view, ownCuts);
        }
    }

    private void planAtlas(Atlases atlases, int atlas, Box view) {
        merger.startSurface(view);
        item.mayComposite = false;
        alone = false;
        for (int number = atlases.firstPass(atlas); number != Pass.NONE; number = atlases.nextPass(number)) {
            Pass pass = recording.passes().get(number);
            int before = merger.placed();
            startPass(pass);
            for (int i = 0; i < pass.sectionCount(); i++) {
                item.section = pass.section(i);
                placeShaded(item.section.start(), recording.passes().end(item.section), atlases.features(atlas), false);
            }
            plots.add(number, merger.placed() - before);
        }
    }

    private void startPass(Pass pass) {
        stencils.startPass(recording, pass);
        firstCut = cuts.first(pass.number());
        endCut = cuts.first(pass.number() + 1);
    }

    private void planPass(Pass pass, Box view) {
        pass.readNeeded(view, needed);
        item.mayComposite =
                Math.max(needed.width(), needed.height()) <= compositedSide && Shading.blendsOften(recording, pass);
        merger.startSurface(needed);
        startPass(pass);
        // A stretch binds every image, which a small pass among many should not pay for.
        alone = pass.sectionCount() == 1
                && !stencils.isActive()
                && (textures.images() == 0 || recording.passes().count() == 1);
        int usualFeatures = Shading.shared(recording, pass, false);
        int specialFeatures = Shading.shared(recording, pass, true);
        for (int i = 0; i < pass.sectionCount(); i++) {
            Section section = pass.section(i);
            int end = recording.passes().end(section);
            int shared = Shading.isSpecial(section) ? specialFeatures : usualFeatures;
            int richEnd = section.readsTarget() ? end : section.richEnd();
            item.section = section;
            placeRich(section.start(), richEnd, section.features() | shared);
            if (end - richEnd + section.hiddenInTail() >= Section.LEAN_RUN) {
                placeShaded(richEnd, end, Shading.ofClips(recording, richEnd, end), true);
            } else {
                placeRich(richEnd, end, shared);
            }
        }
    }

    /** Places records with a shader that suits them all, but for large opaque ones in a plain colour, which may get their own. */
    private void placeRich(int start, int end, int features) {
        int from = start;
        if (options.software()
                && features != Features.NONE
                && !Shading.isSpecial(item.section)
                && !item.section.readsTarget()) {
            Occluders opaque = recording.occluders();
            for (int i = opaque.lastBefore(start) + 1; i < opaque.count() && opaque.record(i) < end; i++) {
                int record = opaque.record(i);
                if (isLargeAndPlain(record)) {
                    int kind = RecordReader.kind(recording, record);
                    int own = kind == Kind.SPRITE ? features & Features.SURFACES : Features.ofShape(kind);
                    placeShaded(from, record, features, false);
                    placeShaded(record, record + 1, own | Shading.ofClips(recording, record, record + 1), true);
                    from = record + 1;
                }
            }
        }
        placeShaded(from, end, features, false);
    }

    private boolean isLargeAndPlain(int record) {
        reader.readBounds(recording, record, piece);
        return !piece.isEmpty()
                && piece.area() >= LEAN_AREA
                && recording.states().paint(RecordReader.state(recording, record)) == PaintRows.PLAIN;
    }

    private void placeShaded(int start, int end, int features, boolean lean) {
        item.features = features;
        item.lean = lean;
        placeUncut(start, end);
    }

    /** Places what occlusion leaves of some records. */
    private void placeUncut(int start, int end) {
        for (int from = start, to; from < end; from = to) {
            int cut = endCut - 1;
            if (cut < firstCut || cuts.start(cut) > from) {
                to = cut < firstCut ? end : Math.min(end, cuts.start(cut));
                placeVisible(from, to);
            } else {
                to = Math.min(end, cuts.end(cut));
                placePieces(cut);
                endCut -= to == cuts.end(cut) ? 1 : 0;
            }
        }
    }

    private void placeVisible(int start, int end) {
        for (int from = visible.next(true, start, end), to; from < end; from = visible.next(true, to, end)) {
            if (item.section.isOneDraw()) {
                to = end;
                placeDraw(from, to, Item.UNSCISSORED);
            } else if (RecordReader.kind(recording, from) == Kind.LIST) {
                to = from + 1;
                placeList(from);
            } else {
                to = recording.lists().nextRecord(from, Math.min(end, from + Run.MAX_SIZE));
                to = visible.next(false, from, to);
                to = stencils.isActive() ? stencils.sameUntil(recording, from, to) : to;
                placeAlike(from, to);
            }
        }
    }

    /** Places visible records that have the same role. */
    private void placeAlike(int start, int end) {
        if (options.merge()
                && (alone || end - start > STRETCH)
                && textures.images() <= Run.SLOTS
                && (item.features & Features.SURFACES) == 0
                && !recording.hasScissors()
                && (!item.section.readsTarget() || (item.mayBlendInPlace() && !stencils.isActive()))) {
            item.start(start, end, stencils.prepare(recording, start));
            for (int image = 0; image < textures.images(); image++) {
                item.addTexture(textures.image(image));
            }
            item.setBounds(needed);
            merger.place(item, recording);
            return;
        }
        for (int from = start, to; from < end; from = to) {
            to = RecordReader.itemEnd(recording, from, end);
            placeDraw(from, to, Item.UNSCISSORED);
        }
    }

    private void placeList(int record) {
        Stencil stencil = stencils.prepare(recording, record);
        int draw = RecordReader.word(recording, record, Quad.SOURCE);
        for (int part = parts.first(draw); part < parts.first(draw + 1); part++) {
            parts.describe(part, stencil, item);
            item.source = record;
            addTextures(record);
            merger.place(item, recording);
        }
    }

    private void placePieces(int cut) {
        int start = cuts.start(cut);
        if (cuts.firstPiece(cut) == cuts.endPiece(cut) || visible.next(true, start, cuts.end(cut)) == cuts.end(cut)) {
            return;
        }
        if (cuts.isScissored(cut) && (item.features & Features.ATLAS) != 0) {
            placeVisible(start, cuts.end(cut));
            return;
        }
        for (int index = cuts.firstPiece(cut); index < cuts.endPiece(cut); index++) {
            cuts.readPiece(index, piece);
            if (cuts.isScissored(cut)) {
                placeDraw(visible.next(true, start, cuts.end(cut)), cuts.end(cut), piece);
            } else {
                Stencil stencil = stencils.prepare(recording, start);
                int added = additions.addPiece(recording, start, piece);
                item.start(added, added + 1, stencil);
                item.source = start;
                item.setBounds(piece);
                addTextures(start);
                merger.place(item, recording);
            }
        }
    }

    /**
     * Places a record, a mesh, or a draw that reads its target, whose records stay together since all of them have to see
     * the same pixels.
     */
    private void placeDraw(int start, int end, Box scissor) {
        Stencil stencil = stencils.prepare(recording, start);
        for (int from = start; from < end; from = item.end) {
            item.start(from, Math.min(end, from + Run.MAX_SIZE), stencil);
            item.scissor.set(scissor);
            reader.narrowToScissor(recording, from, item.scissor);
            addTextures(from);
            if (item.section.readsTarget()) {
                for (int record = visible.next(true, from + 1, item.end);
                        record < item.end;
                        record = visible.next(true, record + 1, item.end)) {
                    addTextures(record);
                }
                item.bounds.set(item.section.reads());
                reader.include(recording, start, end, needed, item.bounds);
                item.bounds.intersect(item.section.reads().isEmpty() ? item.scissor : needed);
                item.boundsKnown = true;
            }
            merger.place(item, recording);
        }
    }

    private void addTextures(int record) {
        int count = reader.readRegions(recording, record);
        // A material never samples its sprite, and may need that slot.
        int first = item.section.material() != null && RecordReader.kind(recording, record) == Kind.SPRITE ? 1 : 0;
        for (int i = count - 1; i >= first; i--) {
            item.addTexture(textures.base(reader.region(i)));
            item.addTexture(textures.mipmaps(reader.region(i)));
        }
    }
}
