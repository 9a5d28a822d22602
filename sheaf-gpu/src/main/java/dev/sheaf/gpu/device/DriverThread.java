package dev.sheaf.gpu.device;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The one thread that starts drivers and, when the program ends, stops them. Drawing never happens on it.
 *
 * <p>NVIDIA's driver ties itself to the thread that started it, and breaks if that thread ends first, which a user's
 * thread is free to do. It also crashes a process that ends with the driver still running.
 */
public final class DriverThread {
    /** The steps of stopping, in order. Vulkan and EGL are one driver underneath, so their steps interleave. */
    public enum Stage {
        // These two run on the thread that ends the program, which may be a device's own.
        EXITING_DEVICE,
        EXITING_THREAD_STATE,

        DEVICES,
        CONTEXTS,
        INSTANCES,
        THREAD_STATE
    }

    private static final String NAME = "sheaf-drivers";

    /** GPU code that never returns leaves a device that cannot be closed. */
    private static final long EXIT_SECONDS = 10;

    private static final Map<Runnable, Stage> AT_EXIT = new ConcurrentHashMap<>();

    private static final ExecutorService EXECUTOR = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, NAME);
        thread.setDaemon(true);
        return thread;
    });

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new ExitHook());
        } catch (IllegalStateException alreadyExiting) {
            // Sheaf was first used by another exit hook, and it is too late to add one.
        }
    }

    private static final class ExitHook extends Thread {
        ExitHook() {
            super(DriverThread::awaitStop, NAME + "-exit");
        }

        /** OpenJDK starts hooks from within {@link System#exit}, so this is the last code that its caller runs. */
        @Override
        public synchronized void start() {
            runStages(stage -> stage.compareTo(Stage.DEVICES) < 0);
            super.start();
        }
    }

    private DriverThread() {}

    /** Runs a task on the thread, and returns its result or throws what it threw. */
    public static <T> T call(Supplier<T> task) {
        try {
            return CompletableFuture.supplyAsync(task, EXECUTOR).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Has an action run on the thread when the program ends, unless it is {@linkplain #cancel cancelled} first. */
    public static void atExit(Stage stage, Runnable action) {
        AT_EXIT.put(action, stage);
    }

    public static void cancel(Runnable action) {
        AT_EXIT.remove(action);
    }

    private static void awaitStop() {
        CompletableFuture.runAsync(() -> runStages(stage -> stage.compareTo(Stage.DEVICES) >= 0), EXECUTOR)
                .completeOnTimeout(null, EXIT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private static void runStages(Predicate<Stage> wanted) {
        Map.copyOf(AT_EXIT).entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .sorted(Map.Entry.comparingByValue())
                .forEach(entry -> runDespiteFailure(entry.getKey()));
    }

    /** Closing a device reports the failure of its last frame, which must not leave the other steps undone. */
    private static void runDespiteFailure(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
        }
    }
}
