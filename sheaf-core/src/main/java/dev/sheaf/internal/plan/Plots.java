package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.Arrays;

/**
 * Tells which pass each quad in an {@linkplain Atlases atlas} is of. The shaders get a row of data for each: the corner of the
 * pass's pixels in the picture, as floats, and their box in the atlas, with a word for each axis.
 */
public final class Plots {
    /** The pass of each quad, in the order of the atlases' runs. */
    private final Words passes = new Words("primitives in layers", 1);

    private final Box needed = new Box();
    private int firstRow;

    /** Returns the pass that a run's quad is of, counting from the run's first. */
    public int passOf(Run run, int quad) {
        return run.plotRow() == Run.NO_PLOTS ? run.surface() : passes.array()[run.plotRow() - firstRow + quad];
    }

    void clear() {
        passes.clear();
    }

    /** Notes the next quads to be placed in an atlas. */
    void add(int pass, int quads) {
        int at = passes.addRows(quads);
        Arrays.fill(passes.array(), at, at + quads, pass);
    }

    /** Adds the rows to a finished plan. */
    void write(Recording recording, Box view, Atlases atlases, Merger plan, Additions additions) {
        firstRow = additions.nextRow();
        for (int index = plan.firstRun(recording.passes().count()), row = firstRow; index < plan.runCount(); index++) {
            plan.run(index).plotRow = row;
            row += plan.run(index).size();
        }
        int at = additions.data().addRows(passes.rows());
        int[] words = additions.data().array();
        for (int quad = 0; quad < passes.rows(); quad++) {
            int pass = passes.array()[quad];
            recording.passes().get(pass).readNeeded(view, needed);
            words[at++] = Words.bits(needed.left);
            words[at++] = Words.bits(needed.top);
            words[at++] = atlases.left(pass) | (atlases.left(pass) + (int) needed.width()) << 16;
            words[at++] = atlases.top(pass) | (atlases.top(pass) + (int) needed.height()) << 16;
        }
    }
}
