package dev.sheaf.scene;

import java.util.ArrayList;
import java.util.List;

/** The nodes of a scene that change with time, in a heap by when each is next due. An update costs only for those that are. */
final class Timeline {
    private static final double NOW = Double.NEGATIVE_INFINITY;

    /** A node is called this many seconds early, since an animation takes a time that is just short of a change as that. */
    private static final double SLACK = 1e-6;

    private final List<Node> heap = new ArrayList<>();
    private final List<Node> due = new ArrayList<>();
    private boolean running;

    /** Has a node called at the next chance. */
    void wake(Node node) {
        schedule(node, NOW);
    }

    void remove(Node node) {
        int index = node.cache.timelineIndex;
        if (index != Cache.NONE) {
            node.cache.timelineIndex = Cache.NONE;
            Node last = heap.remove(heap.size() - 1);
            if (index < heap.size()) {
                place(last, index);
            }
        }
    }

    /** Makes every node that has ever asked for a later call due, because time has gone back. */
    void rewind() {
        for (int i = 0; i < heap.size(); i++) {
            heap.get(i).cache.due = NOW;
        }
    }

    /** Returns when a node is next due. */
    double next() {
        return heap.isEmpty() ? Double.POSITIVE_INFINITY : heap.get(0).cache.due;
    }

    /** Calls the nodes that are due at a time, once each, and then any that those have woken. */
    void advance(Scene scene, double seconds) {
        run(scene, seconds, seconds + SLACK);
        settle(scene, seconds);
    }

    /** Calls the nodes that have been woken. */
    void settle(Scene scene, double seconds) {
        // A few rounds let new nodes add their own, and still end if one wakes itself.
        for (int round = 0; round < 8 && next() == NOW; round++) {
            run(scene, seconds, NOW);
        }
    }

    /** Prepares the nodes that are due, and leaves them so. */
    void prepare(double seconds) {
        if (!running) {
            collect(0, seconds);
            for (int i = 0; i < due.size(); i++) {
                due.get(i).prepare();
            }
            due.clear();
        }
    }

    private void collect(int index, double seconds) {
        if (index < heap.size() && heap.get(index).cache.due <= seconds) {
            due.add(heap.get(index));
            collect(2 * index + 1, seconds);
            collect(2 * index + 2, seconds);
        }
    }

    private void run(Scene scene, double seconds, double limit) {
        if (running) {
            return;
        }
        running = true;
        while (!heap.isEmpty() && next() <= limit) {
            due.add(heap.get(0));
            remove(heap.get(0));
        }
        int called = 0;
        try {
            for (; called < due.size(); called++) {
                call(due.get(called), scene, seconds);
            }
        } finally {
            // If one has thrown, none is forgotten.
            for (; called < due.size(); called++) {
                due.get(called).wake();
            }
            due.clear();
            running = false;
        }
    }

    private void call(Node node, Scene scene, double seconds) {
        if (node.scene == scene) {
            remove(node);
            double next = node.advance(seconds);
            node.cache.timed |= next < Double.POSITIVE_INFINITY;
            if (node.scene == scene && node.cache.timed && node.cache.timelineIndex == Cache.NONE) {
                schedule(node, next > seconds ? next : seconds);
            }
        }
    }

    private void schedule(Node node, double seconds) {
        node.cache.due = seconds;
        if (node.cache.timelineIndex == Cache.NONE) {
            node.cache.timelineIndex = heap.size();
            heap.add(node);
        }
        place(node, node.cache.timelineIndex);
    }

    /** Puts a node in the heap, starting from a place that is free for it. */
    private void place(Node node, int from) {
        int at = from;
        while (at > 0 && heap.get((at - 1) / 2).cache.due > node.cache.due) {
            put(heap.get((at - 1) / 2), at);
            at = (at - 1) / 2;
        }
        for (int child = 2 * at + 1; child < heap.size(); child = 2 * at + 1) {
            child += child + 1 < heap.size() && heap.get(child + 1).cache.due < heap.get(child).cache.due ? 1 : 0;
            if (heap.get(child).cache.due >= node.cache.due) {
                break;
            }
            put(heap.get(child), at);
            at = child;
        }
        put(node, at);
    }

    private void put(Node node, int index) {
        heap.set(index, node);
        node.cache.timelineIndex = index;
    }
}
