package dev.sheaf.benchmarks.race;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Times one contender on one phase. Its frames run on from round to round, so that no cache sees one twice. */
final class Stopwatch {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int CPU_SAMPLES = 15;

    private final Contender contender;
    private final Phase phase;
    final FrameTimes times = new FrameTimes();

    /** Counts from the phase's first frame. */
    private int next;

    Stopwatch(Contender contender, Phase phase) {
        this.contender = contender;
        this.phase = phase;
    }

    /** Times whole laps for at least so long, after untimed frames. The clock stops only when the GPU has finished every frame. */
    Timing round(long leadInNanos, long nanos) {
        leadIn(leadInNanos);
        long self = Thread.currentThread().getId();
        long[] others = Arrays.stream(THREADS.getAllThreadIds())
                .filter(id -> id != self)
                .toArray();
        long[] cpuBefore = THREADS.getThreadCpuTime(others);
        long[] heapBefore = THREADS.getThreadAllocatedBytes(others);
        long allocated = -THREADS.getCurrentThreadAllocatedBytes();

        int frames = 0;
        long start = System.nanoTime();
        for (long now = start; frames < 2 || frames % phase.lap() != 0 || now - start < nanos; frames++) {
            long before = now;
            step();
            now = System.nanoTime();
            times.add(now - before);
        }
        contender.finish();
        double frameMs = (System.nanoTime() - start) / 1e6 / frames;

        allocated += THREADS.getCurrentThreadAllocatedBytes();
        allocated += growth(heapBefore, THREADS.getThreadAllocatedBytes(others)).sum();
        long threads = 1 + growth(cpuBefore, THREADS.getThreadCpuTime(others)).count();
        return new Timing(
                frameMs, cpuMs(Math.max(1, Math.min(CPU_SAMPLES, frames / 4))), (double) allocated / frames, (double)
                        threads);
    }

    private void leadIn(long nanos) {
        contender.enter();
        for (long start = System.nanoTime(); System.nanoTime() - start < nanos; ) {
            step();
        }
        if (next % phase.lap() != 0) {
            next += phase.lap() - 1 - next % phase.lap();
            step();
        }
        contender.finish();
    }

    /** Asking for the CPU time allocates, so it has frames of its own, from the middle of a lap. */
    private double cpuMs(int samples) {
        double[] cpuMs = new double[samples];
        next += Math.max(0, (phase.lap() - samples) / 2);
        for (int sample = 0; sample < samples; sample++) {
            step();
            cpuMs[sample] = contender.cpuNanos() / 1e6;
        }
        contender.finish();
        return Timing.median(cpuMs);
    }

    private void step() {
        contender.frame(phase.first() + next++);
    }

    /** Returns the gain of each thread that has one. A thread that has ended reads as -1. */
    private static LongStream growth(long[] before, long[] after) {
        return IntStream.range(0, before.length)
                .mapToLong(i -> after[i] - before[i])
                .filter(gain -> gain > 0);
    }
}
