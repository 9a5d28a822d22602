package dev.sheaf.gpu;

import dev.sheaf.Image;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.inspect.DrawnPlan;
import dev.sheaf.gpu.inspect.Overdraw;
import dev.sheaf.gpu.inspect.Report;
import dev.sheaf.gpu.inspect.Survey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Inspects a frame by drawing it again: to time it, and then with a probe, which would spoil the times. */
final class Inspector {
    private static final int REPEATS = 5;

    /** A slow frame is repeated only until it has taken this long. */
    private static final Duration PATIENCE = Duration.ofMillis(500);

    private final DeviceAccess access;
    private final Runnable drawAgain;

    /** The renderer's count once the frame has been drawn. */
    private int losses;

    Inspector(DeviceAccess access, Runnable drawAgain) {
        this.access = access;
        this.drawAgain = drawAgain;
    }

    /** Takes what draws the frame first. That returns the way to its picture, since reading one may be a frame of its own. */
    Inspection inspect(Supplier<Supplier<Image>> draw) {
        access.enter();
        try {
            Supplier<Image> picture = draw.get();
            losses = access.recovery.losses();
            Report.Timing first = timeLatest("As drawn");
            FrameStats stats = access.call(() -> encoder().stats());
            checkDevice();
            return inspect(picture.get(), stats, first);
        } finally {
            access.leave();
        }
    }

    private Inspection inspect(Image picture, FrameStats stats, Report.Timing first) {
        List<Report.Timing> timings = new ArrayList<>(List.of(first, repeat("Drawn again")));
        Overdraw unoccluded = null;
        Pipeline corners = access.call(() -> CornerReader.compile(access.lease.device()));
        try {
            if (stats.occluded() > 0) {
                unoccluded = probe(corners, false, () -> new Overdraw(picture.width(), picture.height()));
                watch(null, false);
                timings.add(repeat("Again, without occlusion"));
            }
            Survey survey = probe(corners, true, () -> new Survey(picture, access.recovery.options));
            return new Inspection(
                    "Frame", picture, survey.report(access.lease.device().info(), stats, timings, unoccluded));
        } finally {
            access.lease.free(() -> {
                encoder().watch(null, true);
                corners.close();
            });
        }
    }

    private <T extends Consumer<DrawnPlan>> T probe(Pipeline corners, boolean occlusion, Supplier<T> reader) {
        FrameProbe<T> probe = new FrameProbe<>(access.lease.device(), corners, reader);
        checkDevice();
        watch(probe, occlusion);
        drawAgain.run();
        checkDevice();
        return probe.reader();
    }

    /** A renderer recovers with a new encoder, which has none of the frame's figures and which no probe follows. */
    private void checkDevice() {
        if (access.recovery.losses() != losses) {
            throw new GpuException("The device was lost while a frame was being inspected; inspect it again");
        }
    }

    private void watch(@Nullable FrameWatcher watcher, boolean occlusion) {
        access.run(() -> encoder().watch(watcher, occlusion));
    }

    private FrameEncoder encoder() {
        return access.recovery.encoder();
    }

    /** Returns the repeat with the median time. */
    private Report.Timing repeat(String name) {
        List<Report.Timing> repeats = new ArrayList<>();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        do {
            drawAgain.run();
            repeats.add(timeLatest(name));
        } while (repeats.size() < REPEATS && System.nanoTime() - deadline < 0);
        repeats.sort(Comparator.comparing(Report.Timing::total));
        Report.Timing median = repeats.get((repeats.size() - 1) / 2);
        return new Report.Timing(name, repeats.size(), median.phases(), median.gpu());
    }

    private Report.Timing timeLatest(String name) {
        return access.call(() -> {
            FrameEncoder encoder = encoder();
            encoder.finish();
            long[] nanos = encoder.phaseNanos();
            List<Report.Lap> laps = new ArrayList<>();
            for (Phase phase : Phase.values()) {
                laps.add(new Report.Lap(phase.label, Duration.ofNanos(nanos[laps.size()])));
            }
            return new Report.Timing(name, 1, laps, encoder.stats().gpuTime());
        });
    }
}
