package dev.sheaf.gpu;

import dev.sheaf.BreakReason;
import dev.sheaf.gpu.FrameStats.BatchBreak;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Counts the current frame's work without allocating. A {@link FrameStats} is made only when someone asks. */
final class FrameCounters {
    private static final BreakReason[] REASONS = BreakReason.values();

    /** For each draw call, its first primitive and the reason that it began. */
    private final Words draws = new Words("draw calls", 2, 1 << 28);

    final InstanceCounts instances;

    private long primitives;
    private long culled;
    private long occluded;
    private int fallbacks;
    private int stencilledClips;
    private int shadedClips;
    private int clipsLeftOut;
    private boolean pieceStarts;

    /** The draw calls of plug-ins, beyond those of the plan. */
    int codeDraws;

    int composited;
    int pipelineBinds;
    int surfaces;
    long surfacePixels;
    int missingImages;
    int streamedImages;
    long uploadedBytes;

    private final long[] phaseNanos = new long[Phase.values().length];

    FrameCounters(Device device) {
        instances = new InstanceCounts(device);
    }

    void start(Recording recording, long recordingNanos) {
        start();
        culled = recording.culled();
        fallbacks = recording.fallbacks();
        primitives = culled + recording.size() + recording.lists().hidden();
        spend(Phase.RECORDING, recordingNanos);
    }

    /** Starts a frame that has no picture. */
    void start() {
        instances.startFrame();
        primitives = 0;
        culled = 0;
        occluded = 0;
        stencilledClips = 0;
        shadedClips = 0;
        clipsLeftOut = 0;
        missingImages = 0;
        streamedImages = 0;
        fallbacks = 0;
        uploadedBytes = 0;
        Arrays.fill(phaseNanos, 0);
        forgetDraws();
    }

    /** Forgets what has been drawn of the frame, for that to start again. */
    void forgetDraws() {
        codeDraws = 0;
        draws.clear();
        composited = 0;
        pipelineBinds = 0;
        surfaces = 0;
        surfacePixels = 0;
    }

    @SuppressWarnings("EnumOrdinal")
    void spend(Phase phase, long nanos) {
        phaseNanos[phase.ordinal()] += nanos;
    }

    /** Gives a phase the time since a reading of the clock, and returns a new reading. */
    long lap(Phase phase, long start) {
        long now = System.nanoTime();
        spend(phase, now - start);
        return now;
    }

    /** Returns the time of each {@link Phase}. */
    long[] phaseNanos() {
        return phaseNanos.clone();
    }

    void startPiece(Planner plan) {
        occluded += plan.occluded();
        // Every piece of a picture has all its clips.
        stencilledClips = plan.stencils().stencilled();
        shadedClips = plan.stencils().shaded();
        clipsLeftOut = plan.stencils().leftOut();
        pieceStarts = true;
    }

    @SuppressWarnings("EnumOrdinal") // read back through REASONS, within one process
    void countDraw(Run run) {
        int at = draws.addRow();
        draws.array()[at] = run.firstRecord();
        draws.array()[at + 1] = (pieceStarts ? BreakReason.NEXT_PIECE : run.reason()).ordinal();
        pieceStarts = false;
    }

    FrameStats toStats(int pipelinesCompiled, long textureBytes, long surfaceBytes, long gpuNanos) {
        List<BatchBreak> breaks = new ArrayList<>();
        for (int at = 2; at < draws.length(); at += 2) {
            breaks.add(new BatchBreak(draws.array()[at], REASONS[draws.array()[at + 1]]));
        }
        return new FrameStats(
                primitives,
                culled,
                occluded,
                instances.instances(),
                instances.visible(),
                new FrameStats.HardClips(stencilledClips, shadedClips, clipsLeftOut),
                draws.rows() + codeDraws,
                composited,
                pipelineBinds,
                pipelinesCompiled,
                uploadedBytes,
                textureBytes,
                streamedImages,
                surfaces,
                surfacePixels,
                surfaceBytes,
                missingImages,
                fallbacks,
                Duration.ofNanos(Arrays.stream(phaseNanos).sum()),
                gpuNanos == Device.UNKNOWN_TIME ? Optional.empty() : Optional.of(Duration.ofNanos(gpuNanos)),
                breaks);
    }
}
