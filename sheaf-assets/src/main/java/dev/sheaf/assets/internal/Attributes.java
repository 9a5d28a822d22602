package dev.sheaf.assets.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of one element, in order. A whole file's are alive at once, and the collector copies each of their objects
 * several times, so they are one array and not a map.
 */
final class Attributes {
    /** Up to this many are found by a scan. A JSON object may have millions. */
    private static final int MOST_SCANNED = 16;

    /** A number or a truth value in JSON. */
    record Literal(String text) {}

    /** A list, as its scalars with commas, and as those of them that are strings. */
    record Items(String text, List<String> strings) {}

    /** Names and values by turns. A value is a string, a {@link Literal} or {@link Items}. */
    private Object[] slots = new Object[8];

    private int used;
    private @Nullable Map<String, Integer> index;

    /** Returns a value, or an empty string. */
    Object get(String name) {
        int at = find(name);
        return at < 0 ? "" : slots[at + 1];
    }

    void set(String name, Object value) {
        int at = find(name);
        if (at < 0) {
            at = append(name);
        }
        slots[at + 1] = value;
    }

    List<String> names() {
        return IntStream.range(0, used / 2).mapToObj(i -> (String) slots[2 * i]).toList();
    }

    private int find(String name) {
        if (index != null) {
            return index.getOrDefault(name, -1);
        }
        int hash = name.hashCode();
        for (int at = 0; at < used; at += 2) {
            // Strings keep their hashes, and comparing the characters of each name took a fifth of a load.
            if (((String) slots[at]).hashCode() == hash && name.equals(slots[at])) {
                return at;
            }
        }
        return -1;
    }

    private int append(String name) {
        if (used == slots.length) {
            slots = Arrays.copyOf(slots, used + 2 * (used / 4));
        }
        int at = used;
        slots[at] = name;
        used += 2;
        if (used > 2 * MOST_SCANNED) {
            index = index == null ? new HashMap<>() : index;
            for (int next = 2 * index.size(); next < used; next += 2) {
                index.put((String) slots[next], next);
            }
        }
        return at;
    }
}
