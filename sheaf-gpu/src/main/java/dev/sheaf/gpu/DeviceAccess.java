package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way to the device for a renderer and all that it has made. It lets in one thread at a time, and has each step
 * {@linkplain Recovery#attempt recover} from the driver's failures. Once none of them is reachable, it closes the device.
 */
final class DeviceAccess {
    private static final Cleaner CLEANER = Cleaner.create();

    final DeviceLease lease;
    final Recovery recovery;

    private final AtomicReference<@Nullable Thread> user = new AtomicReference<>();

    /** A drawing may call its renderer, so the user can be inside several times over. */
    private int depth;

    // The job and its argument are fields, so that nothing is allocated.
    private final Runnable attempt = this::attempt;
    private @Nullable Runnable step;

    /** Null if the device can be closed only on its user's thread. */
    private final Cleaner.@Nullable Cleanable cleanable;

    DeviceAccess(DeviceLease lease, RendererOptions options) {
        this.lease = lease;
        this.recovery = new Recovery(lease, options);
        this.cleanable = lease.hasOwnThread() ? CLEANER.register(this, closer(lease, recovery)) : null;
    }

    /** Keeps other threads out until the matching {@link #leave()}. */
    void enter() {
        lease.checkOutsideJob();
        Thread current = Thread.currentThread();
        Thread other = user.compareAndExchange(null, current);
        if (other != null && !other.equals(current)) {
            throw new IllegalStateException(
                    "One thread at a time may use a renderer and its targets, but %s called while %s was using it"
                            .formatted(current.getName(), other.getName()));
        }
        depth++;
    }

    @SuppressWarnings("ReachabilityFenceUsage") // this is itself called in finally blocks
    void leave() {
        if (--depth == 0) {
            user.set(null);
        }
        Reference.reachabilityFence(this);
    }

    /** Takes a step on the device's thread, and waits for it. */
    void run(Runnable next) {
        send(next, true);
    }

    /** Starts a step. If it fails, the next call throws. */
    void start(Runnable next) {
        send(next, false);
    }

    <T> T call(Supplier<T> next) {
        AtomicReference<T> result = new AtomicReference<>();
        run(() -> result.set(next.get()));
        return requireNonNull(result.get());
    }

    /** Frees something, unless it went with the renderer. */
    void free(Consumer<Holdings> action) {
        enter();
        try {
            lease.free(() -> action.accept(recovery.holdings));
        } finally {
            leave();
        }
    }

    /** Closes the device. Any thread may, and one that is inside then finds it closed. */
    void close() {
        closer(lease, recovery).run();
        if (cleanable != null) {
            cleanable.clean();
        }
    }

    private void send(Runnable next, boolean wait) {
        enter();
        try {
            lease.await();
            step = next;
            if (wait) {
                lease.run(attempt);
            } else {
                lease.start(attempt);
            }
        } finally {
            leave();
        }
    }

    private void attempt() {
        Runnable next = requireNonNull(step);
        step = null;
        recovery.attempt(next);
    }

    /** It must not refer to the access, which would then never be unreachable. */
    private static Runnable closer(DeviceLease lease, Recovery recovery) {
        return () -> lease.close(recovery::close);
    }
}
