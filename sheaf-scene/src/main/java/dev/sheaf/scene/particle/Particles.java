package dev.sheaf.scene.particle;

import static dev.sheaf.Canvas.SPRITE_FLOATS;

import java.util.Arrays;

/** The particle in each slot, as arrays. Everything about one is settled at its birth, and a frame only reads. */
final class Particles {
    private static final int PER_LIFE = 0;
    private static final int WIDTH = 1;
    private static final int GROWTH = 2;
    private static final int ASPECT = 3;
    private static final int ROTATION = 4;
    private static final int SPIN = 5;
    private static final int ROW = 6;

    /** Every other byte, so that one multiplication scales four channels. */
    private static final long LANES = 0x00FF00FF00FF00FFL;

    final Mover mover;
    private final Emitter emitter;
    private final Dice dice;
    private final double[] deaths;
    private final float[] looks;

    /** The colours at birth and at death, in the even and the odd bytes. */
    private final long[] colors;

    Particles(Emitter emitter, long seed, int slots) {
        this.emitter = emitter;
        mover = Mover.of(emitter, slots);
        dice = new Dice(seed, 1);
        deaths = new double[slots];
        looks = new float[slots * ROW];
        colors = new long[slots];
    }

    void clear() {
        Arrays.fill(deaths, Double.NEGATIVE_INFINITY);
    }

    void kill(int slot) {
        deaths[slot] = Double.NEGATIVE_INFINITY;
    }

    int countAlive(double time) {
        int count = 0;
        for (double death : deaths) {
            count += death >= time ? 1 : 0;
        }
        return count;
    }

    void spawn(int slot, long generation, double life, double death, Pose pose) {
        double heading = mover.launch(slot, dice.of(slot, generation), life, pose);
        deaths[slot] = death;
        int at = slot * ROW;
        looks[at + PER_LIFE] = (float) (1 / life);

        double width = Math.max(0, dice.roll(emitter.startSize()));
        Spread endSize = emitter.endSize();
        looks[at + WIDTH] = (float) (pose.scaleX * width);
        looks[at + GROWTH] = endSize == null ? 0 : (float) (pose.scaleX * (Math.max(0, dice.roll(endSize)) - width));
        looks[at + ASPECT] = pose.scaleX == 0 ? 0 : (float) (emitter.aspect() * pose.scaleY / pose.scaleX);

        double rotation = dice.roll(emitter.startRotation());
        Spread endRotation = emitter.endRotation();
        boolean aligned = emitter.motion() instanceof Motion.Gravity gravity && gravity.aligned();
        double sense = pose.scaleY < 0 ? -1 : 1;
        looks[at + ROTATION] = (float) (pose.angle + sense * (aligned ? heading : rotation));
        looks[at + SPIN] = endRotation == null ? 0 : (float) (sense * (dice.roll(endRotation) - rotation));

        int color = dice.roll(emitter.startColor());
        ColorSpread endColor = emitter.endColor();
        colors[slot] = toLanes(color) | toLanes(endColor == null ? color : dice.roll(endColor)) << 8;
    }

    /** Fills sprites with those of a range of slots that are alive at a time. */
    void gather(int from, int to, double time, Sprites sprites) {
        float[] looks = this.looks;
        float[] places = sprites.places;
        int count = 0;
        for (int slot = from; slot < to; slot++) {
            double left = deaths[slot] - time;
            if (left >= 0) {
                int at = slot * ROW;
                float u = 1 - (float) left * looks[at + PER_LIFE];
                float width = looks[at + WIDTH] + u * looks[at + GROWTH];
                places[count * SPRITE_FLOATS + 2] = width;
                places[count * SPRITE_FLOATS + 3] = width * looks[at + ASPECT];
                places[count * SPRITE_FLOATS + 4] = looks[at + ROTATION] + u * looks[at + SPIN];
                sprites.tints[count] = mix(colors[slot], u);
                sprites.slots[count] = slot;
                sprites.progress[count++] = u;
            }
        }
        sprites.count = count;
        mover.place(sprites);
    }

    private static long toLanes(int color) {
        return (color & 0x00FF00FFL) | (color & 0xFF00FF00L) << 24;
    }

    private static int mix(long both, float progress) {
        // Added to this, a number lands in the lowest bits of a float, in 256ths. That is faster than a cast.
        long weight = Float.floatToRawIntBits(progress + 0x1.8p15f) & 0x1FF;
        long start = both & LANES;
        long mixed = ((start << 8) + ((both >>> 8 & LANES) - start) * weight + 0x0080008000800080L) >>> 8 & LANES;
        return (int) (mixed | mixed >>> 24);
    }
}
