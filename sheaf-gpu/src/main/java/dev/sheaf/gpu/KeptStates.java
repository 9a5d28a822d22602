package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The states behind {@link DeviceFrame#keep}: a map from a weakly held key, by identity, and a type. */
final class KeptStates {
    private static final class Name extends WeakReference<Object> {
        final Class<?> type;
        final int hash;

        Name(Object key, Class<?> type, ReferenceQueue<Object> unreachable) {
            super(key, unreachable);
            this.type = type;
            this.hash = hash(key, type);
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /** Stands in for a name in a look-up, which then allocates nothing. A map asks the key that it is given. */
    private static final class Probe {
        @Nullable
        Object key;

        Class<?> type = Object.class;

        @Override
        public boolean equals(Object other) {
            return other instanceof Name name && name.type == type && name.refersTo(key);
        }

        @Override
        public int hashCode() {
            return hash(key, type);
        }
    }

    private final Map<Object, AutoCloseable> states = new HashMap<>();
    private final ReferenceQueue<Object> unreachable = new ReferenceQueue<>();
    private final Probe probe = new Probe();

    <T> @Nullable T find(Object key, Class<T> type) {
        AutoCloseable state = states.get(probe(key, type));
        probe.key = null;
        return type.cast(state);
    }

    void add(Object key, Class<?> type, AutoCloseable state) {
        states.put(new Name(key, type, unreachable), state);
    }

    void close(Object key, Class<?> type) {
        AutoCloseable state = states.remove(probe(key, type));
        probe.key = null;
        close(state);
    }

    void closeUnreachable() {
        for (Reference<?> name = unreachable.poll(); name != null; name = unreachable.poll()) {
            close(states.remove(name));
        }
    }

    /** Closes every state, and then throws the first failure. */
    void closeAll() {
        RuntimeException failure = null;
        for (Object name : List.copyOf(states.keySet())) {
            try {
                close(states.remove(name));
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private Probe probe(Object key, Class<?> type) {
        probe.key = requireNonNull(key, "key");
        probe.type = type;
        return probe;
    }

    private static int hash(@Nullable Object key, Class<?> type) {
        return 31 * System.identityHashCode(key) + type.hashCode();
    }

    private static void close(@Nullable AutoCloseable state) {
        try {
            if (state != null) {
                state.close();
            }
        } catch (Exception e) {
            throw new GpuException("Closing the kept state " + state + " failed", e);
        }
    }
}
