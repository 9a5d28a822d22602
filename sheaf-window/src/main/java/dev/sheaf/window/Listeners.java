package dev.sheaf.window;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A window's listeners. They are called from native code, which an exception cannot cross, so the first one is kept
 * until the call into GLFW has returned.
 */
final class Listeners {
    /** What a thread's windows share, since one poll delivers the events of them all. */
    private static final class Calls {
        final Queue<Listeners> failed = new ArrayDeque<>();
        int depth;
    }

    private static final ThreadLocal<Calls> CALLS = ThreadLocal.withInitial(Calls::new);

    /** Replaced and never changed, so that a listener may add or remove one. */
    private List<WindowEvents> all = List.of();

    private @Nullable Throwable failure;

    void add(WindowEvents listener) {
        all = Stream.concat(all.stream(), Stream.of(requireNonNull(listener))).toList();
    }

    void remove(WindowEvents listener) {
        all = all.stream().filter(each -> !each.equals(listener)).toList();
    }

    /** Tells whether any window is calling the program's code, from which GLFW allows neither polling nor closing. */
    static boolean areBeingCalled() {
        return CALLS.get().depth > 0;
    }

    /** Calls each listener. To allocate nothing, the call captures nothing and finds its arguments in the source. */
    <T> void tell(T source, BiConsumer<WindowEvents, T> call) {
        List<WindowEvents> current = all;
        for (int i = 0; i < current.size(); i++) {
            guard(current.get(i), source, call);
        }
    }

    /** Runs the program's code from within native code. */
    <A, B> void guard(A first, B second, BiConsumer<A, B> call) {
        if (failure != null) {
            return;
        }
        Calls calls = CALLS.get();
        calls.depth++;
        try {
            call.accept(first, second);
        } catch (Throwable e) {
            failure = e;
            calls.failed.add(this);
        } finally {
            calls.depth--;
        }
    }

    /** Throws the oldest failure of any window as it is, even a checked one, which Kotlin throws without declaring it. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> void throwFailure() throws T {
        Listeners failed = CALLS.get().failed.poll();
        Throwable thrown = failed == null ? null : failed.takeFailure();
        if (thrown != null) {
            throw (T) thrown;
        }
    }

    private @Nullable Throwable takeFailure() {
        Throwable thrown = failure;
        failure = null;
        return thrown;
    }
}
