package dev.sheaf;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time into an object that has no lock, such as a canvas, a scene or a plug-in's, and refuses a second.
 * The thread that called last pays no atomic operation and no fence, either of which would take longer than recording a sprite.
 * A change of thread costs up to 10 microseconds.
 */
public final class ThreadGuard {
    // A thread counts its call in, and then sees that the turn is still its own. A newcomer takes the turn, and then
    // sees that no call is counted. One of the two has to notice the other, once the count has left its processor's
    // store buffer. Only the newcomer waits for that.

    /** A full store buffer, whose stores all miss the cache, drains in a few microseconds. */
    private static final long DRAIN_NANOS = 10_000;

    private static final VarHandle CURRENT;
    private static final VarHandle OWNER;

    static {
        try {
            CURRENT = MethodHandles.lookup().findVarHandle(ThreadGuard.class, "current", Turn.class);
            OWNER = MethodHandles.lookup().findVarHandle(ThreadGuard.class, "owner", Thread.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private final String subject;
    private Turn current = new Turn();

    /** That turn's thread again. To go through the turn made a small sprite take a quarter longer, and this a tenth. */
    private Thread owner = current.thread;

    /** Kept so that two threads that alternate, as a program's and a device's do, allocate nothing. */
    private Turn previous = current;

    private volatile @Nullable String clash;

    /** A thread's use of the object, until another takes over. */
    public static final class Turn implements AutoCloseable {
        private final Thread thread = Thread.currentThread();

        /** Its calls that are under way, which only its own thread writes. */
        private int calls;

        private Turn() {}

        @SuppressWarnings("ReferenceEquality") // a subclass may override equals
        private boolean isMine() {
            return thread == Thread.currentThread();
        }

        /** Ends a call. */
        @Override
        public void close() {
            calls--;
        }
    }

    /** Takes the object's name for errors, such as "a scene". */
    public ThreadGuard(String subject) {
        this.subject = subject;
    }

    /**
     * Starts a call, which lasts until the result is closed. Calls may nest.
     *
     * @throws IllegalStateException if another thread is in a call
     */
    public Turn enter() {
        Turn turn = current;
        if (turn.isMine()) {
            turn.calls++;
            if (stands(turn)) {
                return turn;
            }
            turn.calls--;
        }
        return takeOver();
    }

    /** Tells whether the turn is this thread's, for a step that cannot afford even the count. If so, it goes ahead and {@link #confirm}s. */
    @SuppressWarnings("ReferenceEquality") // a subclass may override equals
    boolean isMine() {
        return owner == Thread.currentThread();
    }

    /** Ends a step that was not counted. If another thread has come in meanwhile, either's work may be lost. */
    @SuppressWarnings("ReferenceEquality")
    void confirm() {
        if ((Thread) OWNER.getOpaque(this) != Thread.currentThread()) {
            throw refuse(current);
        }
    }

    /** Tells whether a call has been refused since {@link #forgetClash()}. */
    public boolean hasClashed() {
        return clash != null;
    }

    /** Repeats that refusal, which the refused thread may have told nobody of. */
    public void checkNoClash() {
        String message = clash;
        if (message != null) {
            throw new IllegalStateException(message);
        }
    }

    /** Notes that the object has been put right. */
    public void forgetClash() {
        clash = null;
    }

    private boolean stands(Turn turn) {
        return (Turn) CURRENT.getOpaque(this) == turn;
    }

    private synchronized Turn takeOver() {
        Turn last = current;
        if (!last.isMine()) {
            give(previous.isMine() ? previous : new Turn());
            if (isInCall(last)) {
                give(last);
                throw refuse(last);
            }
            previous = last;
        }
        current.calls++;
        return current;
    }

    private void give(Turn turn) {
        OWNER.setVolatile(this, turn.thread);
        CURRENT.setVolatile(this, turn);
    }

    /** A thread that is blocked, asleep or gone has no stores pending, so most that hand over on purpose cause no wait. */
    private static boolean isInCall(Turn turn) {
        long start = System.nanoTime();
        while (turn.calls == 0
                && turn.thread.getState() == Thread.State.RUNNABLE
                && System.nanoTime() - start < DRAIN_NANOS) {
            VarHandle.fullFence();
        }
        return turn.calls != 0;
    }

    private IllegalStateException refuse(Turn other) {
        String message = "One thread at a time may use %s, but %s and %s did at once"
                .formatted(
                        subject, Thread.currentThread().getName(), other.isMine() ? "another" : other.thread.getName());
        clash = message;
        return new IllegalStateException(message);
    }
}
