package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link Soak} in a process of its own, and sees that no memory grows. The property {@code sheaf.soak} sets its frames. */
class SoakTest {
    private static final int FRAMES = Integer.getInteger("sheaf.soak", 2100);
    private static final int MIB = 1024;

    @AnyBackend
    void heapNativeAndGpuMemoryAreFlat(Gpu gpu, @TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        try (Desktop desktop = Desktop.start()) {
            ProcessBuilder builder = desktop.java(Soak.class, gpu.backend().name(), Integer.toString(FRAMES));
            // The heap is all resident from the start, so what the process gains is native.
            builder.command().addAll(1, List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"));
            int status = Programs.run(builder.redirectOutput(log.toFile()), 300 + FRAMES / 10);
            assertThat(status).as(Files.readString(log)).isZero();
        }
        String output = Files.readString(log);
        System.out.print("Frame, and KiB of heap, native and GPU memory, on " + gpu + ":\n" + output);
        List<long[]> samples = output.lines()
                .filter(line -> line.matches("[\\d ]+"))
                .map(line ->
                        Stream.of(line.split(" ")).mapToLong(Long::parseLong).toArray())
                .toList();
        assertThat(samples).hasSize(Soak.SAMPLES);
        assertFlat("heap", samples, 1, 2 * MIB);
        assertFlat("native", samples, 2, 8 * MIB);
        assertFlat("GPU", samples, 3, MIB);
    }

    /** Caches fill in the first third. After that they empty and refill, so the last third is held to the peak of the second. */
    private static void assertFlat(String what, List<long[]> samples, int column, long slack) {
        int third = samples.size() / 3;
        ToLongFunction<long[]> value = sample -> sample[column];
        long peak = samples.subList(third, 2 * third).stream()
                .mapToLong(value)
                .max()
                .orElseThrow();
        double later = samples.subList(2 * third, 3 * third).stream()
                .mapToLong(value)
                .average()
                .orElseThrow();
        assertThat(later).as("KiB of " + what + " memory").isLessThanOrEqualTo((double) (peak + slack));
    }
}
