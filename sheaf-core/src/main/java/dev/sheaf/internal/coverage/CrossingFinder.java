package dev.sheaf.internal.coverage;

import java.util.Arrays;

/**
 * Finds where polygons cross, and how often the others wind round each. It cuts them into chains that keep their
 * direction along x, which cannot cross themselves, and walks each pair that overlaps side by side.
 */
final class CrossingFinder {
    /** The steps allowed for any path, which take a few milliseconds. */
    private static final int BASE_STEPS = 500_000;

    /** The steps that each edge earns once the sweep has reached it, so a hopeless path is given up on early. */
    private static final int STEPS_PER_EDGE = 16;

    /** The steps that each unit of a chain's extent earns as well, since a grid has few edges for the cells it meets. */
    private static final int STEPS_PER_UNIT = 32;

    /** The most that any path can earn, which is about a second. */
    private static final int MAX_STEPS = 1 << 26;

    /** What a crossing is charged for its memory, of which a path can thus take about 100 MB. */
    private static final int STEPS_PER_CROSSING = 32;

    /** Fewer polygons than this are not worth sorting into bands. */
    private static final int MIN_STACK = 8;

    // A chain: its two ends, the step from one of its points to the next one rightward, its extent along y, and its
    // polygon.
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int STEP = 2;
    private static final int TOP = 3;
    private static final int BOTTOM = 4;
    private static final int POLYGON = 5;
    private static final int WORDS = 6;

    private final Vertices vertices;
    private final Crossings crossings;
    private int[] chains = new int[16 * WORDS];
    private int count;

    /** The chains, each under the x at which it starts. */
    private long[] order = new long[16];

    // For each polygon: the chain that sets out from its first point along x, and the winding number just before that.
    private int[] leading = new int[0];
    private int[] outside = new int[0];

    /** The least y of each polygon. */
    private int[] tops = new int[0];

    private long budget;
    private long unearned;

    CrossingFinder(Vertices vertices, Crossings crossings) {
        this.vertices = vertices;
        this.crossings = crossings;
    }

    /** Tells whether it found all the crossings, which it gives up on if their time would outgrow the path's size. */
    boolean find(Polylines polygons) {
        if (leading.length < polygons.count) {
            leading = new int[2 * polygons.count];
            outside = new int[leading.length];
            tops = new int[leading.length];
        }
        count = 0;
        int start = 0;
        for (int polygon = 0; polygon < polygons.count; start = polygons.ends[polygon++]) {
            addChains(polygon, start, polygons.ends[polygon] - 2);
        }
        crossings.clear(start);
        budget = BASE_STEPS;
        unearned = MAX_STEPS;
        if (polygons.count < MIN_STACK) {
            sweep(0, count);
        } else {
            sweepBands();
        }
        return budget > 0;
    }

    /** Returns a polygon's first point along x, which an edge starts from. */
    int leadingPoint(int polygon) {
        return chains[leading[polygon] + LEFT];
    }

    /** Returns the winding number just left of that point. */
    int windingOutside(int polygon) {
        return outside[polygon];
    }

    /** Compares those of a range of chains that overlap along x. */
    private void sweep(int from, int to) {
        sortChains(from, to);
        for (int i = from; i < to && budget > 0; i++) {
            int first = (int) order[i];
            long earned = Math.min(earnings(first), unearned);
            unearned -= earned;
            budget += earned;
            long right = vertices.points[chains[first + RIGHT]];
            for (int j = i + 1; j < to && order[j] >> 32 <= right && budget > 0; j++, budget--) {
                int second = (int) order[j];
                boolean swap = vertices.before(chains[second + LEFT], chains[first + LEFT]);
                compare(swap ? second : first, swap ? first : second);
            }
        }
    }

    /**
     * Sweeps each band of polygons that has a gap above and below it. Those of different bands neither cross nor wind round
     * each other, and one sweep would compare every pair of the dashes of an upright line.
     */
    private void sweepBands() {
        for (int i = 0, chain = 0; i < count; i++, chain += WORDS) {
            order[i] = (long) tops[chains[chain + POLYGON]] << 32 | chain;
        }
        sortChains(0, count);
        for (int from = 0, to = 0; from < count; from = to) {
            for (long bottom = order[from] >> 32; to < count && order[to] >> 32 <= bottom; to++) {
                int chain = (int) order[to];
                bottom = Math.max(bottom, chains[chain + BOTTOM]);
                order[to] = keyAlongX(chain);
            }
            sweep(from, to);
        }
    }

    private long keyAlongX(int chain) {
        return (long) vertices.points[chains[chain + LEFT]] << 32 | chain;
    }

    private long earnings(int chain) {
        long edges = Math.abs(chains[chain + RIGHT] - chains[chain + LEFT]) / 2;
        int width = vertices.points[chains[chain + RIGHT]] - vertices.points[chains[chain + LEFT]];
        int height = chains[chain + BOTTOM] - chains[chain + TOP];
        return STEPS_PER_EDGE * edges + STEPS_PER_UNIT * (((long) width + height) >> Cells.STEP_BITS);
    }

    private void addChains(int polygon, int first, int last) {
        int[] points = vertices.points;
        leading[polygon] = -1;
        outside[polygon] = 0;
        tops[polygon] = Integer.MAX_VALUE;
        for (int from = first, to; from < last; from = to) {
            boolean rightward = vertices.before(from, from + 2);
            int top = points[from + 1];
            int bottom = top;
            to = from;
            do {
                to += 2;
                top = Math.min(top, points[to + 1]);
                bottom = Math.max(bottom, points[to + 1]);
            } while (to < last && vertices.before(to, to + 2) == rightward);
            if (count == order.length) {
                order = Arrays.copyOf(order, 2 * count);
                chains = Arrays.copyOf(chains, 2 * count * WORDS);
            }
            int chain = count * WORDS;
            chains[chain + LEFT] = rightward ? from : to;
            chains[chain + RIGHT] = rightward ? to : from;
            chains[chain + STEP] = rightward ? 2 : -2;
            chains[chain + TOP] = top;
            chains[chain + BOTTOM] = bottom;
            chains[chain + POLYGON] = polygon;
            order[count++] = keyAlongX(chain);
            tops[polygon] = Math.min(tops[polygon], top);
            if (rightward && (leading[polygon] < 0 || vertices.before(from, leadingPoint(polygon)))) {
                leading[polygon] = chain;
            }
        }
    }

    /** A Shell sort, since that of the JDK allocates for input that is partly in order. */
    private void sortChains(int from, int to) {
        for (int gap = (to - from) / 3 + 1; gap > 0; gap = gap == 1 ? 0 : gap * 3 / 7 | 1) {
            for (int i = from + gap; i < to; i++) {
                long key = order[i];
                int at = i;
                for (; at >= from + gap && order[at - gap] > key; at -= gap) {
                    order[at] = order[at - gap];
                }
                order[at] = key;
            }
        }
    }

    /** Compares two chains, of which the second does not start first. */
    private void compare(int first, int second) {
        if (!vertices.before(chains[second + LEFT], chains[first + RIGHT])) {
            return;
        }
        int side = 1;
        if (chains[second + BOTTOM] < chains[first + TOP]) {
            side = -1;
        } else if (chains[second + TOP] <= chains[first + BOTTOM]) {
            side = walk(first, second);
        }
        int polygon = chains[second + POLYGON];
        if (side > 0 && leading[polygon] == second && polygon != chains[first + POLYGON]) {
            outside[polygon] += chains[first + STEP] / 2;
        }
    }

    /** Adds the crossings of two chains, and returns 1 if the second starts below the first, -1 if above, or else 0. */
    private int walk(int first, int second) {
        int pStep = chains[first + STEP];
        int qStep = chains[second + STEP];
        int pLast = chains[first + RIGHT];
        int qLast = chains[second + RIGHT];
        // The right ends of the two edges that are side by side.
        int p = chains[first + LEFT] + pStep;
        int q = chains[second + LEFT] + qStep;
        for (; vertices.before(p, q - qStep); budget--) {
            p += pStep;
        }
        int start = vertices.same(p - pStep, q - qStep) ? 0 : vertices.side(p - pStep, p, q - qStep);
        int[] points = vertices.points;
        for (int side = start; points[p] != points[q] || !vertices.same(p, q); budget--) {
            // Which edge ends first is as good as random, so it makes a mask and not a branch.
            int across = points[q] - points[p];
            int secondEnds = across != 0 ? across >> 31 : vertices.before(p, q) ? 0 : -1;
            int ending = choose(secondEnds, q, p);
            int other = choose(secondEnds, p, q);
            int next =
                    vertices.side(other - choose(secondEnds, pStep, qStep), other, ending) * choose(secondEnds, 1, -1);
            if (next == -side) {
                budget -= STEPS_PER_CROSSING + crossings.add(Math.min(p, p - pStep), Math.min(q, q - qStep));
            }
            if (ending == choose(secondEnds, qLast, pLast)) {
                break;
            }
            side = next;
            p += pStep & ~secondEnds;
            q += qStep & secondEnds;
        }
        return start;
    }

    private static int choose(int mask, int ifSet, int ifClear) {
        return ifClear ^ ((ifSet ^ ifClear) & mask);
    }
}
