package dev.sheaf.gpu.inspect;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Stencil;
import dev.sheaf.gpu.inspect.Report.Way;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipRows;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.HardClip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the clips that a plan's quads lie in, and the way that each was applied, by following the chains that the shader follows. */
final class ClipWays {
    private static final int LISTED_CALLS = 12;

    /** A shape is known by its row. Rectangles fold into a box, which many rows may repeat, so they are known by that. */
    private record Key(int surface, int shape, List<Double> box) {}

    private record Method(Way way, String how) {}

    private static final class Use {
        final Run run;
        final int row;
        final Set<Integer> calls = new LinkedHashSet<>();
        long quads;

        Use(Run run, int row) {
            this.run = run;
            this.row = row;
        }
    }

    private final ClipTable clips;
    private final ClipReader reader;
    private final boolean hasStencil;
    private final Map<Key, Use> uses = new LinkedHashMap<>();

    ClipWays(DrawnPlan plan, boolean hasStencil) {
        this.clips = plan.recording().clips();
        this.reader = new ClipReader(plan.recording());
        this.hasStencil = hasStencil;
    }

    /** Notes that some quads of a call lie in a clip, and so in all those around it. */
    void add(Run run, int call, int surface, int clip, int quads) {
        Map<Key, Integer> rows = new LinkedHashMap<>();
        findRectangle(surface, clip, rows);
        for (int chain = 0; chain < 2; chain++) {
            for (int row = reader.head(clip, chain); row != ClipTable.NONE; row = reader.shape(row, 1)) {
                rows.put(new Key(surface, row, List.of()), row);
                findRectangle(surface, reader.parent(row), rows);
            }
        }
        rows.forEach((key, row) -> {
            Use use = uses.computeIfAbsent(key, unknown -> new Use(run, row));
            use.quads += quads;
            if (use.calls.size() < LISTED_CALLS) {
                use.calls.add(call);
            }
        });
    }

    /** Returns the clips of each surface in the order in which they were made. */
    List<Report.ClipUse> list() {
        List<Key> keys = new ArrayList<>(uses.keySet());
        keys.sort(Comparator.comparingInt(key -> use(key).row));
        return keys.stream().map(key -> describe(key, use(key))).toList();
    }

    /** Returns the passes that hold the coverage of a chain of clips. */
    Set<Integer> flatPasses() {
        return uses.keySet().stream()
                .filter(key -> reader.isSurface(key.shape))
                .map(key -> reader.passOf(key.shape))
                .collect(Collectors.toSet());
    }

    private Use use(Key key) {
        return requireNonNull(uses.get(key));
    }

    /** A clip has a rectangle of its own if its box is smaller than its innermost shapes leave it. */
    private void findRectangle(int surface, int clip, Map<Key, Integer> rows) {
        Box left = reader.box(reader.head(clip, 0));
        if (reader.isSurface(reader.head(clip, 0))) {
            // Its box has a fringe, which that of the chain that it stands for has not.
            left.roundIn();
        }
        left.intersect(reader.box(reader.head(clip, 1)));
        Box own = reader.box(clip);
        if (clips.features(clip) != Features.NONE && !own.contains(left)) {
            rows.putIfAbsent(new Key(surface, ClipTable.NONE, List.of(own.left, own.top, own.right, own.bottom)), clip);
        }
    }

    private Report.ClipUse describe(Key key, Use use) {
        boolean isBox = key.shape == ClipTable.NONE;
        int flags = isBox ? 0 : reader.shape(use.row, 0);
        Method method = isBox ? ofBox(reader.box(use.row)) : ofShape(use.row, use.run);
        return new Report.ClipUse(
                isBox ? "upright rectangle" : reader.nameOfShape(use.row),
                reader.hardClip(use.row).filter(clip -> !isBox).map(HardClip::name),
                (flags & ClipRows.HARD) != 0,
                (flags & ClipRows.DIFFERENCE) != 0,
                method.way,
                method.how,
                key.surface,
                Report.rectOf(reader.box(use.row)),
                isBox || reader.kind(use.row) == ClipRows.CELLS ? List.of() : reader.outline(use.row),
                use.quads,
                List.copyOf(use.calls));
    }

    private static Method ofBox(Box box) {
        Box whole = new Box();
        whole.set(box);
        whole.roundIn();
        String how =
                "It folds into one box with the rectangles around it, to which the vertex shader cuts upright quads.";
        return new Method(
                Way.BOX,
                whole.sameAs(box) ? how : how + " A side cuts through pixels, which the fragment shader weighs.");
    }

    private Method ofShape(int row, Run run) {
        return switch (reader.kind(row)) {
            case ClipRows.CELLS -> ofCells(row, run);
            case ClipRows.IMAGE ->
                !reader.isSurface(row)
                        ? new Method(Way.IMAGE, "The fragment shader reads the image's alpha.")
                        : new Method(
                                Way.SURFACE,
                                "The chain of clips grew long, so it was drawn once on a surface, which the fragment shader reads.");
            default ->
                new Method(Way.FORMULA, "It is a formula in the fragment shader, which pixels well inside skip.");
        };
    }

    private Method ofCells(int row, Run run) {
        String cells = "The fragment shader sums the path's cells";
        Optional<HardClip> hard = reader.hardClip(row);
        if (hard.isEmpty()) {
            boolean tooDeep = (reader.shape(row, 0) & ClipRows.HARD) != 0;
            return new Method(
                    Way.CELLS,
                    cells
                            + (tooDeep
                                    ? ", as the stencil counts only " + Stencil.MAX_DEPTH + " levels."
                                    : ", as for a fill."));
        }
        if (run.lastStencilled() == Integer.MAX_VALUE) {
            return new Method(
                    Way.STENCIL_DEPTH,
                    "Its content is drawn in one go, so the stencil counts it, at depth "
                            + hard.get().depth() + ".");
        }
        if (row <= run.lastStencilled()) {
            return new Method(
                    Way.STENCIL_PLANE,
                    "The order jumps between clips, so its mask is drawn once, in a plane of the stencil.");
        }
        if (hard.get().isExpendable() && row > run.lastKept()) {
            return new Method(Way.LEFT_OUT, "It got no plane of the stencil and is expendable, so it clips nothing.");
        }
        if (run.lastStencilled() != ClipTable.NONE) {
            return new Method(Way.CELLS, cells + ", as all the stencil's planes were taken.");
        }
        return new Method(
                Way.CELLS,
                cells
                        + (hasStencil
                                ? ", as the program uses the stencil itself."
                                : ", as the stencil is switched off."));
    }
}
