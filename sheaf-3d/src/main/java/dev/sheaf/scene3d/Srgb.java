package dev.sheaf.scene3d;

import dev.sheaf.Color;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Converts between sRGB values and linear light. */
final class Srgb {
    private static final double[] LINEAR =
            IntStream.range(0, 256).mapToDouble(value -> decode(value / 255.0)).toArray();

    /** Fine enough that a step is a fifth of the least between two sRGB values. */
    private static final int STEPS = 1 << 14;

    private static final int[] ENCODED = IntStream.rangeClosed(0, STEPS)
            .map(step -> (int) Math.round(255 * encode((double) step / STEPS)))
            .toArray();

    private Srgb() {}

    /** Returns the light, from 0 to 1, of a channel from 0 to 255. */
    static double toLinear(int channel) {
        return LINEAR[channel];
    }

    /** Sets a vector to the light of a {@linkplain Color colour}, without its alpha. */
    static Vector3d toLinear(int color, Vector3d light) {
        return light.set(LINEAR[Color.red(color)], LINEAR[Color.green(color)], LINEAR[Color.blue(color)]);
    }

    /** Returns the channel, from 0 to 255, for light from 0 to 1. */
    static int fromLinear(double light) {
        return ENCODED[(int) (Math.min(1, light) * STEPS + 0.5)];
    }

    private static double encode(double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
    }

    private static double decode(double value) {
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
