package dev.sheaf.internal.plan;

import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.PassTable;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The steps that draw a plan. A surface is drawn just before the first run that samples it, and given up after the last.
 * So a thousand layers need only a few textures, one that nothing samples is never drawn, and a copy of a backdrop is
 * taken when all that lies beneath has been drawn.
 */
public final class Schedule {
    /** Draws a run, with the pipeline of the step before. */
    public static final int DRAW = 0;

    /** Draws a run that has another pipeline or surface than the run before, or follows a copy. */
    public static final int BIND_AND_DRAW = 1;

    /** Clears a surface that has no runs. */
    public static final int CLEAR = 2;

    /** Fills the surface of a pass that is a {@linkplain Pass#copyOf copy}. */
    public static final int COPY = 3;

    /** Gives up a surface. */
    public static final int RELEASE = 4;

    /** Runs a program's own GPU code. */
    public static final int CODE = 5;

    private static final int NOT_STARTED = -1;

    private final Words steps = new Words("steps", 2, 1 << 28);

    // For each surface: its next run; the surface that is waiting for it; and the runs that have yet to sample it.
    private int[] nextRun = new int[0];
    private int[] waiting = new int[0];
    private int[] uses = new int[0];

    /** The run whose pipeline is still bound. */
    private @Nullable Run bound;

    public void plan(Recording recording, Merger plan, TextureUse textures) {
        reset(textures.atlases().surfaces());
        for (int index = 0; index < plan.runCount(); index++) {
            countUses(plan.run(index), textures, 1);
        }
        for (int surface = start(recording, plan, Pass.ROOT, Pass.NONE); surface != Pass.NONE; ) {
            if (nextRun[surface] == plan.firstRun(surface + 1)) {
                surface = waiting[surface];
                continue;
            }
            Run run = plan.run(nextRun[surface]);
            int input = undrawnInput(run, textures);
            if (input != Pass.NONE) {
                surface = start(recording, plan, input, surface);
            } else {
                boolean binds = bound == null
                        || bound.surface() != surface
                        || run.blendsInShader()
                        || !bound.sharesPipeline(run);
                add(run.isCode() ? CODE : binds ? BIND_AND_DRAW : DRAW, nextRun[surface]++);
                bound = run;
                countUses(run, textures, -1);
            }
        }
    }

    public int count() {
        return steps.rows();
    }

    public int action(int step) {
        return steps.array()[2 * step];
    }

    /** Tells whether a step draws a run, or runs its code. */
    public boolean draws(int step) {
        return action(step) == DRAW || action(step) == BIND_AND_DRAW || action(step) == CODE;
    }

    /** Returns the runs that are drawn, in that order. It allocates, so it is for inspections. */
    public IntStream runs() {
        return IntStream.range(0, count()).filter(this::draws).map(this::subject);
    }

    /** Returns the run of a step that draws or runs code, and the surface of any other. */
    public int subject(int step) {
        return steps.array()[2 * step + 1];
    }

    private void reset(int surfaces) {
        if (uses.length < surfaces) {
            nextRun = new int[2 * surfaces];
            waiting = new int[2 * surfaces];
            uses = new int[2 * surfaces];
        }
        Arrays.fill(nextRun, 0, surfaces, NOT_STARTED);
        Arrays.fill(uses, 0, surfaces, 0);
        steps.clear();
        bound = null;
    }

    private int start(Recording recording, Merger plan, int surface, int parent) {
        nextRun[surface] = plan.firstRun(surface);
        waiting[surface] = parent;
        if (nextRun[surface] == plan.firstRun(surface + 1)) {
            PassTable table = recording.passes();
            add(surface < table.count() && table.get(surface).copyOf != Pass.NONE ? COPY : CLEAR, surface);
            bound = null;
        }
        return surface;
    }

    private int undrawnInput(Run run, TextureUse textures) {
        for (int slot = 0; slot < run.slotsUsed(); slot++) {
            if (textures.isSurface(run.texture(slot)) && nextRun[run.texture(slot)] == NOT_STARTED) {
                return run.texture(slot);
            }
        }
        return Pass.NONE;
    }

    private void countUses(Run run, TextureUse textures, int change) {
        for (int slot = 0; slot < run.slotsUsed(); slot++) {
            int texture = run.texture(slot);
            if (textures.isSurface(texture)) {
                uses[texture] += change;
                if (uses[texture] == 0) {
                    add(RELEASE, texture);
                }
            }
        }
    }

    private void add(int action, int subject) {
        int at = steps.addRow();
        steps.array()[at] = action;
        steps.array()[at + 1] = subject;
    }
}
