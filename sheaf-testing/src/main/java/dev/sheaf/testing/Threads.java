package dev.sheaf.testing;

import java.util.concurrent.CompletableFuture;

/** Runs a part of a test on a new thread. What that throws comes back as the cause of an exception, which has its message. */
public final class Threads {
    private Threads() {}

    public static CompletableFuture<Void> start(Runnable call) {
        return CompletableFuture.runAsync(call, task -> new Thread(task).start());
    }

    /** Waits for it too. */
    public static void onAnother(Runnable call) {
        start(call).join();
    }
}
