package dev.sheaf.internal.recording;

import dev.sheaf.BlendFactors;
import dev.sheaf.GpuCode;
import dev.sheaf.internal.material.MaterialCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says which pass and pipeline each record belongs to, by cutting the records into sections. One section is always open,
 * and takes whatever is appended, so a plain draw never calls this class.
 */
public final class PassTable {
    private final Words quads;
    private final List<Pass> passes = new ArrayList<>(List.of(new Pass(Pass.ROOT)));
    private int count;
    private Pass current = passes.get(Pass.ROOT);
    private Section open = current.addSection();

    PassTable(Words quads) {
        this.quads = quads;
    }

    public int count() {
        return count;
    }

    public Pass get(int number) {
        return passes.get(number);
    }

    public Pass current() {
        return current;
    }

    /** Returns the record just past a section. */
    public int end(Section section) {
        return section.end == Section.OPEN ? size() : section.end;
    }

    /** Adds a pass with no records. */
    public Pass add() {
        if (count == passes.size()) {
            passes.add(new Pass(count));
        }
        Pass pass = passes.get(count++);
        pass.reset();
        return pass;
    }

    /** Sends later records to a pass, with the usual pipeline. */
    public void enter(Pass pass) {
        close();
        current = pass;
        begin(BlendFactors.OVER, null, false);
    }

    /** Gives later records another pipeline, and returns their section. */
    public Section use(BlendFactors blend, @Nullable MaterialCode material, boolean readsTarget) {
        close();
        begin(blend, material, readsTarget);
        return open;
    }

    /**
     * Ends a draw for which {@link #use} was called. One that blends a single quad in the shader joins the section of those before
     * it, so that a million of them are no million objects.
     */
    public void endDraw() {
        if (open.readsTarget && size() == open.start + 1 && isPlainQuad(open)) {
            open.ofSingles = true;
            Section last = current.sectionCount() < 2 ? null : current.section(current.sectionCount() - 2);
            if (last != null && last.ofSingles && last.end == open.start) {
                last.features |= open.features;
                last.richEnd = size();
                current.dropLastSection();
                open = last;
            }
        }
        use(BlendFactors.OVER, null, false);
    }

    /** Makes the open section, which reads its target, stand for GPU code. */
    public void setCode(GpuCode code, Matrix transform, double[] arguments) {
        open.code = code;
        open.setArguments(arguments, arguments.length);
        open.codeTransform.set(transform);
    }

    /** Notes that the records from this one to the last need {@link Features}. */
    public void require(int first, int features) {
        if (first - open.richEnd + open.hiddenInTail >= Section.LEAN_RUN) {
            open.end = first;
            add(first, open.blend, open.material, false);
        }
        open.features |= features;
        open.richEnd = size();
        open.hiddenInTail = 0;
    }

    /** Notes that the latest record, which needs no features, stands for this many more. */
    public void addHidden(int primitives) {
        open.hiddenInTail += primitives;
    }

    /** Forgets the records of the current pass. */
    public void clearCurrent() {
        current.dropSections();
        begin(BlendFactors.OVER, null, false);
    }

    void reset(int width, int height) {
        count = 0;
        current = add();
        current.bounds.set(0, 0, width, height);
        clearCurrent();
    }

    void set(PassTable other) {
        count = 0;
        for (int number = 0; number < other.count; number++) {
            add().set(other.get(number));
        }
        current = get(other.current.number);
        open = current.section(current.sectionCount() - 1);
    }

    private boolean isPlainQuad(Section section) {
        int kind = Quad.kind(quads.array()[section.start * Quad.WORDS + Quad.STATE]);
        return kind < Kind.LIST && section.material == null && section.reads.isEmpty();
    }

    private void close() {
        open.end = size();
        if (open.end == open.start) {
            current.dropLastSection();
        }
    }

    private void begin(BlendFactors blend, @Nullable MaterialCode material, boolean readsTarget) {
        if (current.sectionCount() > 0 && !readsTarget) {
            Section last = current.section(current.sectionCount() - 1);
            if (last.end == size()
                    && !last.readsTarget
                    && last.blend.equals(blend)
                    && Objects.equals(last.material, material)) {
                open = last;
                open.end = Section.OPEN;
                return;
            }
        }
        add(size(), blend, material, readsTarget);
    }

    private void add(int start, BlendFactors blend, @Nullable MaterialCode material, boolean readsTarget) {
        open = current.addSection();
        open.start = start;
        open.richEnd = start;
        open.hiddenInTail = 0;
        open.end = Section.OPEN;
        open.features = Features.NONE;
        open.blend = blend;
        open.material = material;
        open.code = null;
        open.readsTarget = readsTarget;
        open.ofSingles = false;
        open.reads.set(0, 0, 0, 0);
    }

    private int size() {
        return quads.length() / Quad.WORDS;
    }
}
