package dev.sheaf.assets.gltf;

import dev.sheaf.assets.AssetException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of a file's lists, whose items the rest of the file refers to by index. */
record Table<T>(Place place, List<T> items) {
    /** An item, and where it is. */
    record Item<T>(int index, T value, Place place) {
        Place at(String key) {
            return place.at(key);
        }
    }

    /** Takes an absent list for an empty one. */
    static <T> Table<T> of(Place place, @Nullable List<T> items) {
        return new Table<>(place, items == null ? List.of() : items);
    }

    int size() {
        return items.size();
    }

    Item<T> get(int index) {
        return new Item<>(index, items.get(index), place.at(index));
    }

    /** Follows the reference that is at a place. */
    Item<T> get(@Nullable Integer reference, Place from) throws AssetException {
        int index = from.required(reference);
        if (index < 0 || index >= size()) {
            throw from.error("it refers to " + place.at(index) + ", but the file has "
                    + (items.isEmpty() ? "none" : "only " + size()));
        }
        return get(index);
    }
}
