package dev.sheaf.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A window's listeners. They are called from native code, which an exception cannot cross, so the first one is kept
 * until the call into GLFW has returned.
 */
final class Listeners {
    /** Replaced and never changed, so that a listener may add or remove one. */
    private List<WindowEvents> all = List.of();

    private @Nullable Throwable failure;

    void add(WindowEvents listener) {
        all = Stream.concat(all.stream(), Stream.of(requireNonNull(listener))).toList();
    }

    void remove(WindowEvents listener) {
        all = all.stream().filter(each -> !each.equals(listener)).toList();
    }

    /** Calls each listener. To allocate nothing, the call captures nothing and finds its arguments in the source. */
    <T> void tell(T source, BiConsumer<WindowEvents, T> call) {
        List<WindowEvents> current = all;
        try {
            for (int i = 0; i < current.size() && failure == null; i++) {
                call.accept(current.get(i), source);
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    /** Runs other code of the program's from within native code. */
    void guard(Runnable action) {
        try {
            if (failure == null) {
                action.run();
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    void throwFailure() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException e) {
            throw e;
        }
        if (thrown instanceof Error e) {
            throw e;
        }
    }
}
