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
 * The regions that a {@link QuadList}'s entries show, each once. An entry keeps the number of a slot, and each draw tells
 * the GPU the frame's row for every slot. So images can be updated, moved or evicted, and no entry changes.
 */
final class RegionSlots {
    /** How many regions that no entry shows are kept, so that an animation that loops allocates nothing. */
    private static final int SPARE = 64;

    private static final class Slot {
        final int number;

        @Nullable
        ImageRegion region;

        int mipmap;
        int uses;

        Slot(int number) {
            this.number = number;
        }
    }

    /** The first is that of empty entries and boxes, and is never given out. */
    private final List<Slot> slots = new ArrayList<>(List.of(new Slot(QuadStore.NO_REGION)));

    private final Map<ImageRegion, Slot> plain = new HashMap<>();
    private final Map<ImageRegion, Slot> mipmapped = new HashMap<>();
    private final Deque<Slot> free = new ArrayDeque<>(0);
    private int unused;

    int count() {
        return slots.size();
    }

    /** Returns what a slot shows, or null if no entry has it. */
    @Nullable
    ImageRegion region(int number) {
        Slot slot = slots.get(number);
        return slot.uses == 0 ? null : slot.region;
    }

    /** Returns the {@link Quad} flags that the slot's row depends on. */
    int flags(int number) {
        return slots.get(number).mipmap;
    }

    /** Returns the slot for a region with these flags, in exchange for the one that an entry had. */
    int take(ImageRegion region, int flags, int old) {
        int mipmap = flags & Quad.MIPMAP;
        Slot before = slots.get(old);
        if (region.equals(before.region) && mipmap == before.mipmap) {
            return old;
        }
        giveBack(old);
        Slot slot = known(mipmap).get(region);
        if (slot == null) {
            slot = vacant();
            slot.region = region;
            slot.mipmap = mipmap;
            known(mipmap).put(region, slot);
        } else if (slot.uses == 0) {
            unused--;
        }
        slot.uses++;
        return slot.number;
    }

    void giveBack(int number) {
        if (number != QuadStore.NO_REGION && --slots.get(number).uses == 0 && ++unused > SPARE + slots.size() / 2) {
            forgetUnused();
        }
    }

    private Slot vacant() {
        if (!free.isEmpty()) {
            return free.pop();
        }
        slots.add(new Slot(slots.size()));
        return slots.get(slots.size() - 1);
    }

    private void forgetUnused() {
        for (Slot slot : slots) {
            if (slot.uses == 0 && slot.region != null) {
                known(slot.mipmap).remove(slot.region);
                slot.region = null;
                free.add(slot);
            }
        }
        unused = 0;
    }

    private Map<ImageRegion, Slot> known(int mipmap) {
        return mipmap == 0 ? plain : mipmapped;
    }
}
