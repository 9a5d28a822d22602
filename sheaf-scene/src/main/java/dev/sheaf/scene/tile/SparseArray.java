package dev.sheaf.scene.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values sorted by an int key, so that a range of keys can be walked by index, both ways, with no allocation. */
final class SparseArray<T> {
    private int[] keys = new int[4];
    private final List<T> values = new ArrayList<>();

    int size() {
        return values.size();
    }

    int keyAt(int index) {
        return keys[index];
    }

    T valueAt(int index) {
        return values.get(index);
    }

    /** Returns the index of the first key that is not less than this one, or the size if there is none. */
    int ceilingIndex(int key) {
        int found = Arrays.binarySearch(keys, 0, size(), key);
        return found < 0 ? -found - 1 : found;
    }

    @Nullable
    T get(int key) {
        int index = ceilingIndex(key);
        return index < size() && keys[index] == key ? values.get(index) : null;
    }

    /** Adds a key that is not there yet. */
    void add(int key, T value) {
        int index = ceilingIndex(key);
        if (size() == keys.length) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
        }
        System.arraycopy(keys, index, keys, index + 1, size() - index);
        keys[index] = key;
        values.add(index, value);
    }

    /** Removes a key that is there. */
    void remove(int key) {
        int index = ceilingIndex(key);
        values.remove(index);
        System.arraycopy(keys, index + 1, keys, index, size() - index);
    }
}
