package dev.sheaf.scene3d;

import java.util.Arrays;
import java.util.BitSet;

/** The slots that one renderer has yet to be sent. Finding them takes a step for every 4,096 that have not changed. */
final class ChangedSlots {
    private long[] words = {};
    private final BitSet usedWords = new BitSet();

    /** Set on the device's thread, whatever the scene's is doing. */
    private volatile boolean abandoned;

    void add(int slot) {
        int word = slot >> 6;
        if (word >= words.length) {
            words = Arrays.copyOf(words, 2 * word + 1);
        }
        words[word] |= 1L << slot;
        usedWords.set(word);
    }

    void addBelow(int limit) {
        for (int slot = 0; slot < limit; slot++) {
            add(slot);
        }
    }

    /** Returns the first slot from one on, or -1. */
    int next(int from) {
        for (int word = usedWords.nextSetBit(from >> 6); word >= 0; word = usedWords.nextSetBit(word + 1)) {
            long bits = word == from >> 6 ? words[word] & (-1L << from) : words[word];
            if (bits != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }

    void clear() {
        for (int word = usedWords.nextSetBit(0); word >= 0; word = usedWords.nextSetBit(word + 1)) {
            words[word] = 0;
        }
        usedWords.clear();
    }

    /** Tells the table that nobody reads these any more. */
    void abandon() {
        abandoned = true;
    }

    boolean isAbandoned() {
        return abandoned;
    }
}
