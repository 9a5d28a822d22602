package dev.sheaf.benchmarks.cull;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Scene;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Boxes spread evenly through a ball, and a camera that turns at its centre and so always sees a tenth of them. */
final class Cloud {
    static final float RADIUS = 1000;
    static final float NEAR = 1;
    static final float FIELD_OF_VIEW_DEGREES = 54.5f;
    static final float ASPECT = (float) Scene.WIDTH / Scene.HEIGHT;

    /** The floats of a box: its centre, and half of each side. */
    static final int FLOATS = 6;

    /** The words of an indirect command, and the place of the instance count among them. */
    static final int COMMAND_WORDS = 5;

    static final int INSTANCE_COUNT = 1;

    final float[] boxes;
    final int[] batchOf;

    /** Where each batch's range of the visible list starts, and then where the last one ends. */
    final int[] offsets;

    Cloud(int count, int batches, boolean sorted, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boxes = new float[FLOATS * count];
        batchOf = new int[count];
        offsets = new int[batches + 1];
        for (int box = 0; box < count; box++) {
            double distance = RADIUS * Math.cbrt(random.nextDouble());
            double height = random.nextDouble(-1, 1);
            double angle = random.nextDouble(2 * Math.PI);
            double across = distance * Math.sqrt(1 - height * height);
            boxes[FLOATS * box] = (float) (across * Math.cos(angle));
            boxes[FLOATS * box + 1] = (float) (distance * height);
            boxes[FLOATS * box + 2] = (float) (across * Math.sin(angle));
            for (int side = 3; side < FLOATS; side++) {
                boxes[FLOATS * box + side] = random.nextFloat(0.5f, 2);
            }
            batchOf[box] = sorted ? (int) ((long) box * batches / count) : random.nextInt(batches);
            offsets[batchOf[box] + 1]++;
        }
        Arrays.parallelPrefix(offsets, Integer::sum);
    }

    /** Returns the angle, about y and from -z towards -x, in which the camera looks. */
    static double heading(int frame) {
        return 0.01 * frame;
    }

    static int indexCount(int batch) {
        return 36 + 3 * (batch % 100);
    }

    static int firstIndex(int batch) {
        return 333 * batch;
    }

    static int baseVertex(int batch) {
        return 100 * batch;
    }

    int count() {
        return batchOf.length;
    }

    int batches() {
        return offsets.length - 1;
    }

    /** Returns a pixel for each box: white if it is listed in its batch and in order, under a right command, and else black. */
    Image picture(int[] visible, int[] commands) {
        int height = count() / Scene.WIDTH + 1;
        int[] pixels = new int[Scene.WIDTH * height];
        Arrays.fill(pixels, Color.BLACK);
        for (int batch = 0; batch < batches(); batch++) {
            int at = COMMAND_WORDS * batch;
            int listed = commands[at + INSTANCE_COUNT];
            int[] right = {indexCount(batch), listed, firstIndex(batch), baseVertex(batch), 0};
            boolean drawn = Arrays.equals(commands, at, at + COMMAND_WORDS, right, 0, COMMAND_WORDS);
            for (int i = offsets[batch], last = -1; drawn && i < offsets[batch] + listed; last = visible[i++]) {
                if (visible[i] <= last || batchOf[visible[i]] != batch) {
                    throw new IllegalStateException(
                            "Entry " + i + " of the visible list is out of order or in the wrong batch");
                }
                pixels[visible[i]] = Color.WHITE;
            }
        }
        return Image.ofArgb(Scene.WIDTH, height, pixels);
    }
}
