package dev.sheaf.gpu;

import dev.sheaf.gpu.device.DriverThread;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Gives a driver's messages to a program's listener. The driver waits meanwhile, so a message is out before the crash that it may
 * foretell. But the listener has a thread of its own: if it ends the program, the driver's call has to return before the device can be closed.
 */
final class DebugRelay implements Consumer<String> {
    private static final class ListenerThread extends Thread {
        ListenerThread(Runnable task) {
            super(task, "sheaf-debug");
            setDaemon(true);
        }
    }

    private static final Executor THREADS = Executors.newCachedThreadPool(ListenerThread::new);

    /** Completes if a listener ends the program. */
    private static final CompletableFuture<Boolean> EXITED = new CompletableFuture<>();

    static {
        DriverThread.atExit(DriverThread.Stage.EXITING_DEVICE, () -> {
            if (isInListener()) {
                EXITED.complete(true);
            }
        });
    }

    private final Consumer<String> listener;

    DebugRelay(Consumer<String> listener) {
        this.listener = listener;
    }

    static boolean isInListener() {
        return Thread.currentThread() instanceof ListenerThread;
    }

    /** What the listener throws goes to its thread's handler, as it cannot pass through the driver. */
    @Override
    public void accept(String message) {
        CompletableFuture<Boolean> heard = new CompletableFuture<>();
        THREADS.execute(() -> {
            try {
                listener.accept(message);
            } finally {
                heard.complete(true);
            }
        });
        CompletableFuture.anyOf(heard, EXITED).join();
    }
}
