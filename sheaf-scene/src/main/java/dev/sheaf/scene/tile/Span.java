package dev.sheaf.scene.tile;

/** A range of lines or of slots, with both ends in it. It is reused, so that finding what shows allocates nothing. */
final class Span {
    /** Beyond any line or slot, with room to step past it. */
    static final int OUTSIDE = 1 << 30;

    int first;
    int last;

    /** Takes the whole numbers between two positions, and mirrors them if the mask is -1. */
    void set(double from, double to, int mirror) {
        int low = clamp(Math.ceil(from));
        int high = clamp(Math.floor(to));
        first = mirror == 0 ? low : ~high;
        last = mirror == 0 ? high : ~low;
    }

    long count() {
        return (long) last - first + 1;
    }

    boolean contains(int number) {
        return number >= first && number <= last;
    }

    private static int clamp(double whole) {
        return (int) Math.max(-OUTSIDE, Math.min(OUTSIDE, whole));
    }
}
