package dev.sheaf.scene.particle;

/**
 * When particles are born and die, on a clock that runs while the emitter emits. Each slot holds one particle after
 * another, and any generation of any slot is found without working through those before it.
 *
 * <p>If the limit leaves room for the longest lives, births are evenly spaced, take the slots in turn, and have lives
 * that are drawn freely.
 *
 * <p>Otherwise the slots are a pool, in which a death makes room for the next birth. Free lives would make that depend on
 * all of history. So lives come in pairs, one as much above the mean as the other is below it, which keeps their
 * distribution and puts every second birth of a slot on a fixed beat.
 */
final class Births {
    /** A rate that was worked out from a count must give that count back, however it was rounded. */
    private static final double ROUNDING = 1e-12;

    private final Dice dice;
    private final double rate;
    private final Spread life;
    private final int slots;
    private final double end;
    private final boolean pooled;

    /** Whether the rate fills the pool before a life has passed, and then has to wait. */
    private final boolean rushed;

    /** The mean time between the births of a slot. */
    private final double period;

    Births(Emitter emitter, long seed) {
        dice = new Dice(seed, 0);
        rate = emitter.rate();
        life = emitter.life();
        int limit = rate == 0 ? 0 : emitter.maxParticles();
        double total = Double.isInfinite(rate) ? rate : birthsIn(emitter.duration());
        double room = Math.min(total, birthsIn(life.max()));
        pooled = !(room <= limit);
        rushed = pooled && birthsIn(life.mean()) > limit;
        slots = (int) Math.min(limit, pooled ? birthsIn(life.mean()) : room);
        period = pooled ? Math.max(life.mean(), slots / rate) : slots / rate;
        end = Math.max(Double.MIN_VALUE, pooled ? emitter.duration() : Math.min(emitter.duration(), total / rate));
    }

    int slots() {
        return slots;
    }

    /** Returns the time from which nothing is born. It is just after 0 for a burst. */
    double end() {
        return end;
    }

    /** Returns the last generation of a slot that is born before a time. If its birth is negative, there is none. */
    long generationBefore(int slot, double time) {
        double early = pooled ? 2 * life.variance() : 0;
        long generation = (long) Math.floor((time + early - slot / rate) / period) + 1;
        while (birth(slot, generation) >= time) {
            generation--;
        }
        return generation;
    }

    double birth(int slot, long generation) {
        if (!pooled) {
            return ((double) generation * slots + slot) / rate;
        }
        double beat = slot / rate + generation * period;
        boolean offBeat = ((generation + slot) & 1) != 0;
        if (!rushed) {
            return offBeat ? beat + deviation(slot, generation) : beat;
        }
        // The first lives are unpaired. They scatter the beats of slots that were filled at nearly one moment.
        return generation <= 0
                ? beat
                : beat + deviation(slot, 0) + (offBeat && generation > 1 ? deviation(slot, generation) : 0);
    }

    /** Returns a particle's death, given its birth and the next one in its slot. */
    double death(int slot, long generation, double birth, double next) {
        return pooled ? next - (period - life.mean()) : birth + life.mean() + deviation(slot, generation);
    }

    /**
     * Returns the slot to draw first at a time. Where births take the slots in turn, that puts the young above the old.
     * Elsewhere it is fixed, so that no two particles ever change places.
     */
    int oldestSlot(double time) {
        return pooled ? 0 : (int) (Math.ceil(time * rate) % slots);
    }

    private double deviation(int slot, long generation) {
        return life.variance() * dice.of(slot, generation).roll();
    }

    private double birthsIn(double seconds) {
        return Math.ceil(rate * seconds * (1 - ROUNDING));
    }
}
