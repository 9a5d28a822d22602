package dev.sheaf.vulkan;

import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps a closed resource until the GPU has finished every submission that could use it. */
final class Lifetimes {
    private record Closed(long lastTicket, Runnable destroy) {}

    private final Submissions submissions;
    private final Deque<Closed> closed = new ArrayDeque<>();

    Lifetimes(Submissions submissions) {
        this.submissions = submissions;
    }

    void retire(Runnable destroy) {
        closed.add(new Closed(submissions.begun(), destroy));
    }

    /** Destroys what the GPU has finished with. */
    void collect() {
        while (!closed.isEmpty() && submissions.poll(closed.getFirst().lastTicket, 0)) {
            closed.removeFirst().destroy.run();
        }
    }

    /** Destroys everything. The GPU is idle. */
    void destroyAll() {
        closed.forEach(resource -> resource.destroy.run());
    }
}
