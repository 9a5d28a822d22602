package dev.sheaf;

import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.QuadStore;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The regions, brushes or figures that a {@link QuadList}'s entries have, each once. An entry keeps the number of a slot, and each
 * draw tells the GPU what every slot is in that frame. So images can be updated, moved or evicted, and materials tinted, and
 * no entry changes.
 */
final class Slots<T> {
    /** How many values that no entry has are kept, so that an animation that loops allocates nothing. */
    private static final int SPARE = 64;

    private static final class Slot<T> {
        final int number;

        @Nullable
        T value;

        int mipmap;
        int uses;

        Slot(int number) {
            this.number = number;
        }
    }

    /** The first stands for none, and is never given out. */
    private final List<Slot<T>> slots = new ArrayList<>(List.of(new Slot<>(QuadStore.NO_SLOT)));

    private final Map<T, Slot<T>> plain = new HashMap<>();
    private final Map<T, Slot<T>> mipmapped = new HashMap<>();
    private final Deque<Slot<T>> free = new ArrayDeque<>(0);
    private int unused;

    int count() {
        return slots.size();
    }

    /** Returns what a slot holds, or null if no entry has it. */
    @Nullable
    T value(int number) {
        Slot<T> slot = slots.get(number);
        return slot.uses == 0 ? null : slot.value;
    }

    /** Returns the {@link Quad} flags that the slot's row depends on. */
    int flags(int number) {
        return slots.get(number).mipmap;
    }

    /** Returns the slot for a value with these flags, in exchange for the one that an entry had. */
    int take(@Nullable T value, int flags, int old) {
        if (value == null) {
            giveBack(old);
            return QuadStore.NO_SLOT;
        }
        int mipmap = flags & Quad.MIPMAP;
        Slot<T> before = slots.get(old);
        if (value.equals(before.value) && mipmap == before.mipmap) {
            return old;
        }
        giveBack(old);
        Slot<T> slot = known(mipmap).get(value);
        if (slot == null) {
            slot = vacant();
            slot.value = value;
            slot.mipmap = mipmap;
            known(mipmap).put(value, slot);
        } else if (slot.uses == 0) {
            unused--;
        }
        slot.uses++;
        return slot.number;
    }

    /** Notes that no entry has any slot. */
    void giveAllBack() {
        for (int number = 1; number < slots.size(); number++) {
            if (slots.get(number).uses > 0) {
                slots.get(number).uses = 1;
                giveBack(number);
            }
        }
    }

    private void giveBack(int number) {
        if (number != QuadStore.NO_SLOT && --slots.get(number).uses == 0 && ++unused > SPARE + slots.size() / 2) {
            forgetUnused();
        }
    }

    private Slot<T> vacant() {
        if (!free.isEmpty()) {
            return free.pop();
        }
        slots.add(new Slot<>(slots.size()));
        return slots.get(slots.size() - 1);
    }

    private void forgetUnused() {
        for (Slot<T> slot : slots) {
            if (slot.uses == 0 && slot.value != null) {
                known(slot.mipmap).remove(slot.value);
                slot.value = null;
                free.add(slot);
            }
        }
        unused = 0;
    }

    private Map<T, Slot<T>> known(int mipmap) {
        return mipmap == 0 ? plain : mipmapped;
    }
}
