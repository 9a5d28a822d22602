package dev.sheaf.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.sheaf.Color;
import dev.sheaf.Image;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Times the contenders of one scene in alternating rounds, so that a drift in the machine hits them all alike. */
final class Race {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A pixel differs visibly when a channel is off by more than this. */
    private static final int VISIBLE = 8;

    private static final int CPU_SAMPLES = 15;

    private final Scene scene;
    private final List<Contender> contenders;
    private final int rounds;
    private final long roundNanos;

    private record Round(double frameMs, double cpuMs, long allocatedBytes) {}

    Race(Scene scene, List<Contender> contenders, boolean quick) {
        this.scene = scene;
        this.contenders = contenders;
        this.rounds = quick ? 3 : 5;
        this.roundNanos = quick ? 100_000_000 : 600_000_000;
    }

    /** Returns a row for each backend of Sheaf, and for each peer the row of its faster backend. */
    List<Row> run(@Nullable Path pictures) throws IOException {
        Map<Contender, List<Round>> results = new LinkedHashMap<>();
        for (Contender contender : contenders) {
            round(contender, 2 * roundNanos);
            results.put(contender, new ArrayList<>());
        }
        for (int round = 0; round < rounds; round++) {
            results.forEach((contender, list) -> list.add(round(contender, roundNanos)));
        }
        int[] reference = picture(contenders.get(0)).toArgb();
        Map<String, Row> best = new LinkedHashMap<>();
        for (Map.Entry<Contender, List<Round>> result : results.entrySet()) {
            Contender contender = result.getKey();
            Image picture = picture(contender);
            if (pictures != null) {
                picture.write(
                        pictures.resolve("%s-%s-%s.png".formatted(scene, contender.renderer(), contender.backend())));
            }
            Row row = summarize(contender, result.getValue(), differing(picture.toArgb(), reference));
            String key = row.renderer().equals(SheafSprites.NAME) ? row.backend() : row.renderer();
            best.merge(key, row, (first, second) -> first.frameMs() <= second.frameMs() ? first : second);
        }
        return List.copyOf(best.values());
    }

    /** The clock stops only when the GPU has finished every frame. */
    private static Round round(Contender contender, long nanos) {
        contender.enter();
        // A driver goes on cleaning up after the contender before, which should not count against this one.
        for (long lead = System.nanoTime(); System.nanoTime() - lead < nanos / 2; ) {
            contender.frame(0);
        }
        contender.finish();

        int frames = 0;
        long[] threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("sheaf-device"))
                .mapToLong(Thread::getId)
                .toArray();
        long allocated = LongStream.of(THREADS.getThreadAllocatedBytes(threads)).sum()
                + THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        while (frames < 2 || System.nanoTime() - start < nanos) {
            contender.frame(frames++);
        }
        contender.finish();
        double frameMs = (System.nanoTime() - start) / 1e6 / frames;
        allocated = THREADS.getCurrentThreadAllocatedBytes()
                + LongStream.of(THREADS.getThreadAllocatedBytes(threads)).sum()
                - allocated;

        // Asking for the CPU time allocates, so it has frames of its own.
        double[] cpuMs = new double[Math.max(1, Math.min(CPU_SAMPLES, frames / 4))];
        for (int sample = 0; sample < cpuMs.length; sample++) {
            contender.frame(sample);
            cpuMs[sample] = contender.cpuNanos() / 1e6;
        }
        contender.finish();

        return new Round(frameMs, median(cpuMs), allocated / frames);
    }

    private static Image picture(Contender contender) {
        contender.enter();
        contender.frame(100);
        return contender.picture();
    }

    private Row summarize(Contender contender, List<Round> results, double differing) {
        return new Row(
                scene.toString(),
                contender.renderer(),
                contender.backend(),
                contender.device(),
                median(results.stream().mapToDouble(Round::frameMs).toArray()),
                median(results.stream().mapToDouble(Round::cpuMs).toArray()),
                contender.drawCalls(),
                (long) median(
                        results.stream().mapToDouble(Round::allocatedBytes).toArray()),
                differing);
    }

    private static double differing(int[] picture, int[] reference) {
        long count = IntStream.range(0, picture.length)
                .filter(i -> Math.abs(Color.red(picture[i]) - Color.red(reference[i])) > VISIBLE
                        || Math.abs(Color.green(picture[i]) - Color.green(reference[i])) > VISIBLE
                        || Math.abs(Color.blue(picture[i]) - Color.blue(reference[i])) > VISIBLE)
                .count();
        return (double) count / picture.length;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
