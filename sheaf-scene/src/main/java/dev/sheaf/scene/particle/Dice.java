package dev.sheaf.scene.particle;

/** Random numbers that follow from the seed and from which particle asks, and not from what was drawn before. */
final class Dice {
    /** The odd number nearest to 2^64 over the golden ratio. */
    private static final long STRIDE = 0x9E3779B97F4A7C15L;

    private final long seed;
    private long state;

    /** Dice with one seed and different purposes are unrelated. */
    Dice(long seed, int purpose) {
        this.seed = mix(mix(seed) + STRIDE * purpose);
    }

    /** Turns to the numbers of one particle. */
    Dice of(int slot, long generation) {
        state = mix(seed + STRIDE * (generation * Emitter.MAX_PARTICLES + slot));
        return this;
    }

    /** Returns a number from -1 to 1. */
    double roll() {
        state += STRIDE;
        return (int) (mix(state) >> 32) * 0x1p-31;
    }

    double roll(Spread spread) {
        return spread.mean() + spread.variance() * roll();
    }

    int roll(ColorSpread spread) {
        state += STRIDE;
        long bits = mix(state);
        int color = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int offset = ((short) (bits >> (2 * shift)) * (spread.variance() >> shift & 0xFF) + 0x4000) >> 15;
            color |= Math.max(0, Math.min(255, (spread.mean() >> shift & 0xFF) + offset)) << shift;
        }
        return color;
    }

    /** MurmurHash3's finaliser. */
    private static long mix(long number) {
        long bits = (number ^ number >>> 33) * 0xFF51AFD7ED558CCDL;
        bits = (bits ^ bits >>> 33) * 0xC4CEB9FE1A85EC53L;
        return bits ^ bits >>> 33;
    }
}
