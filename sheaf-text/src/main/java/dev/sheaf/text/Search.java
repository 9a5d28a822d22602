package dev.sheaf.text;

import java.util.function.IntPredicate;

/** Binary search. */
final class Search {
    private Search() {}

    /** Returns how many of the numbers below a count pass a test that holds up to some number and for none after it. */
    static int count(int count, IntPredicate holds) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the last number that passes such a test, or 0 if none does. */
    static int last(int count, IntPredicate holds) {
        return Math.max(0, count(count, holds) - 1);
    }
}
