package dev.sheaf.benchmarks.width;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.Arrays;
import java.util.Locale;

/**
 * The time of a frame of so many items.
 *
 * @param setUp which of the way's set-ups took it
 * @param ink how far the first picture's channels are from the ground's, in the mean. Ways that draw alike agree in it
 * @param warm whether a frame came before it
 */
record Cell(int count, int setUp, double ms, double cpuMs, double ink, boolean warm) {
    static final String HEADINGS = "%10s %10s %6s".formatted("frame, ms", "CPU, ms", "ink");

    static double ink(Image picture) {
        return Arrays.stream(picture.toArgb())
                        .map(pixel -> Math.abs(Color.red(pixel) - Color.red(Crowd.GROUND))
                                + Math.abs(Color.green(pixel) - Color.green(Crowd.GROUND))
                                + Math.abs(Color.blue(pixel) - Color.blue(Crowd.GROUND)))
                        .average()
                        .orElseThrow()
                / 3;
    }

    /** Returns what more items would take at this rate. Under a thousand are larger, and mostly a frame's fixed cost. */
    double secondsFor(int more) {
        return ms / 1000 * more / count / (count < 1000 ? 8 : 1);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%10.2f %10.2f %6.1f%s", ms, cpuMs, ink, warm ? "" : "  a first frame");
    }
}
