package dev.sheaf.benchmarks.width;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Contender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Times one cell of the survey, briefly.
 *
 * @param seconds how long to draw short frames for
 * @param picture where to save the first frame, if anywhere
 * @param before the cell of fewer items that has compiled the shaders, if there is one
 */
record Trial(
        int count,
        double seconds,
        @Nullable Path picture,
        @Nullable Cell before) {
    /** Beside a frame this long, warming up counts for little, and the set-up that won before is taken to win again. */
    private static final double SLOW_MS = 3000;

    Cell fastest(List<Supplier<Contender>> setUps) throws IOException {
        int favourite = before == null ? 0 : before.setUp();
        Cell best = time(setUps, favourite);
        for (int setUp = 0; setUp < setUps.size() && best.warm(); setUp++) {
            if (setUp != favourite) {
                Cell cell = time(setUps, setUp);
                best = cell.ms() < best.ms() ? cell : best;
            }
        }
        return best;
    }

    /** Takes the best of a round that warms up and three more, or of fewer if frames are long. */
    private Cell time(List<Supplier<Contender>> setUps, int setUp) throws IOException {
        try (Contender contender = setUps.get(setUp).get()) {
            Rounds rounds = new Rounds(contender);
            double best = rounds.next(0);
            Image first = contender.picture();
            if (picture != null) {
                Files.createDirectories(picture.toAbsolutePath().getParent());
                first.write(picture);
            }
            boolean warm = before == null || best < SLOW_MS;
            if (warm) {
                best = rounds.next(seconds / 2);
                for (int round = 0; round < 3 && best < Math.max(500, 1000 * seconds); round++) {
                    best = Math.min(best, rounds.next(seconds / 6));
                }
            }
            return new Cell(count, setUp, best, contender.cpuNanos() / 1e6, Cell.ink(first), warm);
        }
    }

    /** Frames that run on from round to round. */
    private static final class Rounds {
        private final Contender contender;
        private int frame;

        Rounds(Contender contender) {
            this.contender = contender;
        }

        /** Draws at least one frame, and returns the milliseconds for each. */
        double next(double seconds) {
            contender.enter();
            int first = frame;
            long start = System.nanoTime();
            do {
                contender.frame(frame++);
            } while (System.nanoTime() - start < seconds * 1e9);
            contender.finish();
            return (System.nanoTime() - start) / 1e6 / (frame - first);
        }
    }
}
