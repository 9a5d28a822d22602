package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Resource;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * What a renderer holds for meshes or for images, shared by all that use the same one. What nothing uses stays for a while,
 * so that a thing which comes and goes, like a bullet, is not uploaded each time.
 */
final class Residency<K, V extends Residency.Resident> {
    /** The views for which something unused is kept: about two seconds of frames. */
    static final int LINGER = 128;

    /** The most that is kept unused, which bounds the memory of a program that makes a new mesh for each frame. */
    private static final long MAX_IDLE_BYTES = 64 << 20;

    interface Resident extends Resource {
        long bytes();
    }

    private static final class Entry<V> {
        final V value;
        int users;
        long expiry;

        Entry(V value) {
            this.value = value;
        }
    }

    private final Map<K, Entry<V>> entries = new HashMap<>();

    /** From the oldest to the newest. */
    private final Map<K, Entry<V>> idle = new LinkedHashMap<>();

    private long idleBytes;
    private long now;
    private long nextExpiry = Long.MAX_VALUE;

    V acquire(K key, Function<K, V> make) {
        Entry<V> entry = entries.computeIfAbsent(key, missing -> new Entry<>(make.apply(missing)));
        if (idle.remove(key) != null) {
            idleBytes -= entry.value.bytes();
        }
        entry.users++;
        return entry.value;
    }

    void release(K key) {
        Entry<V> entry = requireNonNull(entries.get(key));
        if (--entry.users == 0) {
            entry.expiry = now + LINGER;
            nextExpiry = Math.min(nextExpiry, entry.expiry);
            idle.put(key, entry);
            idleBytes += entry.value.bytes();
        }
    }

    /** Counts a view, and frees what is due. */
    void tick() {
        if (++now >= nextExpiry || idleBytes > MAX_IDLE_BYTES) {
            free(now);
        }
    }

    void freeIdle() {
        free(Long.MAX_VALUE);
    }

    private void free(long until) {
        nextExpiry = Long.MAX_VALUE;
        for (Iterator<Map.Entry<K, Entry<V>>> oldest = idle.entrySet().iterator(); oldest.hasNext(); ) {
            Map.Entry<K, Entry<V>> next = oldest.next();
            Entry<V> entry = next.getValue();
            if (entry.expiry > until && idleBytes <= MAX_IDLE_BYTES) {
                nextExpiry = entry.expiry;
                return;
            }
            entries.remove(next.getKey());
            oldest.remove();
            idleBytes -= entry.value.bytes();
            entry.value.close();
        }
    }
}
