package dev.sheaf.scene.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Values sorted by a key, so that a range of keys can be walked by index with no allocation. */
final class SparseArray<T> {
    private long[] keys = new long[4];
    private final List<T> values = new ArrayList<>();

    int size() {
        return values.size();
    }

    long keyAt(int index) {
        return keys[index];
    }

    /** Returns the index of the first key that is not less than this one, or the size if there is none. */
    int ceilingIndex(long key) {
        int found = Arrays.binarySearch(keys, 0, size(), key);
        return found < 0 ? -found - 1 : found;
    }

    @Nullable
    T get(long key) {
        int index = ceilingIndex(key);
        return index < size() && keys[index] == key ? values.get(index) : null;
    }

    /** Adds a key that is not there yet. */
    void add(long key, T value) {
        int index = ceilingIndex(key);
        if (size() == keys.length) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
        }
        System.arraycopy(keys, index, keys, index + 1, size() - index);
        keys[index] = key;
        values.add(index, value);
    }

    void removeIf(Predicate<T> test) {
        int kept = 0;
        for (int index = 0; index < size(); index++) {
            if (!test.test(values.get(index))) {
                keys[kept] = keys[index];
                values.set(kept++, values.get(index));
            }
        }
        while (size() > kept) {
            values.remove(size() - 1);
        }
    }

    /** Removes a key that is there. */
    void remove(long key) {
        int index = ceilingIndex(key);
        values.remove(index);
        System.arraycopy(keys, index + 1, keys, index, size() - index);
    }
}
