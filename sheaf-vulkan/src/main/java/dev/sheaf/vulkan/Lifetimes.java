package dev.sheaf.vulkan;

import dev.sheaf.gpu.device.Resource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Keeps a closed resource until the GPU has finished every submission that could use it. */
final class Lifetimes {
    /** A resource whose closing is put off in that way. */
    abstract static class Tracked implements Resource {
        private final Lifetimes lifetimes;
        private long lastTicket;

        Tracked(Lifetimes lifetimes) {
            this.lifetimes = lifetimes;
        }

        abstract void destroy();

        final boolean isClosed() {
            return !lifetimes.open.contains(this);
        }

        @Override
        public final void close() {
            if (lifetimes.open.remove(this)) {
                lastTicket = lifetimes.submissions.begun();
                lifetimes.closed.add(this);
            }
        }
    }

    private final Submissions submissions;
    private final Set<Tracked> open = new HashSet<>();
    private final Deque<Tracked> closed = new ArrayDeque<>();

    Lifetimes(Submissions submissions) {
        this.submissions = submissions;
    }

    <T extends Tracked> T track(T resource) {
        open.add(resource);
        return resource;
    }

    /** Destroys what the GPU has finished with. */
    void collect() {
        while (!closed.isEmpty() && submissions.poll(closed.getFirst().lastTicket, 0)) {
            closed.removeFirst().destroy();
        }
    }

    /** Destroys everything. The GPU is idle. */
    void destroyAll() {
        closed.forEach(Tracked::destroy);
        open.forEach(Tracked::destroy);
    }
}
