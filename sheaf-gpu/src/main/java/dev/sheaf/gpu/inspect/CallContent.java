package dev.sheaf.gpu.inspect;

import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.ListParts;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sums up one run: where its records came from, their clips, and the quads that the GPU made of them. */
final class CallContent {
    private final DrawnPlan plan;
    private final Run run;
    private final Outlines outlines;
    private final int firstOutline;

    private final Map<Integer, Integer> quadsOfClip = new LinkedHashMap<>();
    private final Map<String, Integer> kinds = new LinkedHashMap<>();
    private final Box bounds = new Box();
    private int retained;
    private int pieces;
    private int unseen;
    private long pixels;

    CallContent(DrawnPlan plan, Run run, Outlines outlines) {
        this.plan = plan;
        this.run = run;
        this.outlines = outlines;
        this.firstOutline = outlines.count();
        Ranges order = plan.planner().runs().order();
        for (int range = run.firstRange(); range < run.endRange(); range++) {
            for (int record = order.start(range); record < order.end(range); record++) {
                addRecord(record);
            }
        }
    }

    /** Returns how many quads lie in each row of the clip table. */
    Map<Integer, Integer> quadsOfClip() {
        return quadsOfClip;
    }

    void addQuad(PlacedQuad quad, Pass pass, long covered) {
        if (covered == 0) {
            unseen++;
            return;
        }
        pixels += covered;
        Report.include(quad.bounds(), pass, bounds);
        kinds.merge(CallWords.kind(run, quad.kind()), 1, Integer::sum);
        outlines.add(quad, pass);
    }

    Report.Content sum() {
        return new Report.Content(
                run.size(),
                retained,
                pieces,
                unseen,
                kinds,
                pixels,
                Report.rectOf(bounds),
                firstOutline,
                outlines.count() - firstOutline);
    }

    private void addRecord(int record) {
        int source = plan.planner().sourceOf(plan.recording(), record);
        int quads = 1;
        if (record >= ListParts.FIRST) {
            ListParts parts = plan.planner().parts();
            quads = parts.to(record - ListParts.FIRST) - parts.from(record - ListParts.FIRST);
            retained += quads;
        } else if (source == Additions.MASK) {
            return;
        } else if (record >= Additions.FIRST) {
            pieces++;
        }
        quadsOfClip.merge(RecordReader.clip(plan.recording(), source), quads, Integer::sum);
    }
}
