package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import dev.sheaf.Topology;
import dev.sheaf.gpu.device.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene's instances, each in a slot that it keeps. Slots are what the GPU culls and draws, in their order. They hold no
 * transform: that is read from the node when it is needed.
 *
 * <p>A slot that is given up is a hole until a new instance takes it. Once most slots are holes the rest close up, keeping
 * their order, so that neither memory nor the culling pays for what has gone.
 */
final class InstanceTable {
    /** The words of an instance on the GPU. */
    static final int WORDS = 16;

    /** A page is as many slots as one storage binding is sure to reach. */
    static final int PAGE_SLOTS = Limits.MIN_STORAGE_RANGE / (WORDS * Integer.BYTES);

    /** The least opacity that casts a shadow. */
    static final double CASTING_OPACITY = 0.5;

    /** Fewer holes than this cost a cull less than its dispatch does. */
    private static final int FEW_HOLES = 1024;

    private static final byte SHOWS = 1;
    private static final byte CASTS = 2;

    final int pageSlots;
    final Groups groups = new Groups();
    final BlendedNodes blended = new BlendedNodes();

    private final BoundsTree bounds = new BoundsTree(this::measure);
    private final List<ChangedSlots> followers = new ArrayList<>();
    private final Instance instance = new Instance();

    private @Nullable ContentNode3D[] owners = {};
    private @Nullable Group[] groupOf = {};
    private byte[] states = {};

    /** A slot's entry in its node. For a hole it is the next hole, or -1. */
    private int[] entries = {};

    private int size;
    private int firstHole = -1;
    private int holes;
    private int showing;
    private int casting;
    private long edits;

    InstanceTable(int pageSlots) {
        this.pageSlots = pageSlots;
    }

    static void checkRoom(long instances) {
        if (instances > Scene3D.MAX_INSTANCES) {
            throw new IllegalArgumentException("A scene holds at most %d instances, counting each part, but got %d"
                    .formatted(Scene3D.MAX_INSTANCES, instances));
        }
    }

    /** Returns the number of slots, holes included. */
    int size() {
        return size;
    }

    int showing() {
        return showing;
    }

    /** Returns a number that grows with each change to a slot. */
    long edits() {
        return edits;
    }

    boolean anyCasts() {
        return casting > 0;
    }

    boolean shows(int slot) {
        return (states[slot] & SHOWS) != 0;
    }

    boolean casts(int slot) {
        return (states[slot] & CASTS) != 0;
    }

    Group group(int slot) {
        return requireNonNull(groupOf[slot]);
    }

    /** Reads a slot that is not a hole. */
    void read(int slot, Instance into) {
        into.read(requireNonNull(owners[slot]), entries[slot]);
    }

    void readBounds(Extent into) {
        bounds.read(into);
    }

    /** Returns a set that holds every slot, and gains each one that changes from now on. */
    ChangedSlots follow() {
        ChangedSlots changes = new ChangedSlots();
        changes.addBelow(size);
        followers.add(changes);
        return changes;
    }

    /** Gives slots to a range of a node's entries. */
    void add(ContentNode3D node, int from, int to) {
        checkRoom((long) size - holes + to - from);
        int needed = size + Math.max(0, to - from - holes);
        if (needed > owners.length) {
            resize(Math.max(needed, size + size / 2));
        }
        if (to > node.slots.length) {
            node.slots = Arrays.copyOf(node.slots, Math.max(to, from + from / 2));
        }
        for (int entry = from; entry < to; entry++) {
            int slot = firstHole;
            if (slot < 0) {
                slot = size++;
            } else {
                firstHole = entries[slot];
                holes--;
            }
            occupy(slot, node, entry);
        }
    }

    void update(ContentNode3D node, int from, int to) {
        for (int entry = from; entry < to; entry++) {
            place(node.slots[entry], node, entry);
        }
    }

    /** Goes backward, so that a node that is added again gets its slots in the same order. */
    void remove(ContentNode3D node, int from, int to) {
        for (int entry = to - 1; entry >= from; entry--) {
            int slot = node.slots[entry];
            vacate(slot);
            blended.set(node, entry, false);
            entries[slot] = firstHole;
            firstHole = slot;
            holes++;
        }
    }

    /** Gives an entry's slot to another number, which has none. */
    void renumber(ContentNode3D node, int from, int to) {
        int slot = node.slots[from];
        node.slots[to] = slot;
        entries[slot] = to;
        blended.set(node, to, shows(slot) && group(slot).isBlended());
        blended.set(node, from, false);
    }

    /** Tidies up after a frame's edits. */
    void settle() {
        followers.removeIf(ChangedSlots::isAbandoned);
        if (holes > FEW_HOLES && holes > size / 2) {
            closeUp();
        }
        groups.dropEmpty();
        blended.settle(this);
    }

    private void occupy(int slot, ContentNode3D node, int entry) {
        owners[slot] = node;
        entries[slot] = entry;
        node.slots[entry] = slot;
        place(slot, node, entry);
    }

    private void place(int slot, ContentNode3D node, int entry) {
        Part3D part = node.parts().get(entry % node.parts().size());
        boolean shows = instance.read(node, entry);
        int kind = (shows && instance.matrix.determinant() < 0 ? Group.MIRRORED : 0)
                | (shows && Color.alpha(instance.tint) < 255 ? Group.FADED : 0)
                | (node.receivesShadow() ? Group.RECEIVES : 0);
        Group group = groupOf[slot];
        // A hidden instance stays in its group, so that blinking changes nothing but its own slot.
        if (group == null || (shows && group.kind != kind) || !group.part.equals(part)) {
            group = groups.find(part, kind);
            join(slot, group);
        }
        boolean casts = node.castsShadow()
                && part.mesh().topology() == Topology.TRIANGLES
                && Color.alpha(instance.tint) >= 255 * CASTING_OPACITY;
        setState(slot, !shows ? 0 : casts ? SHOWS | CASTS : SHOWS);
        if (shows) {
            bounds.include(slot, instance.box);
        }
        blended.set(node, entry, shows && group.isBlended());
    }

    private void vacate(int slot) {
        join(slot, null);
        setState(slot, 0);
        owners[slot] = null;
    }

    private void join(int slot, @Nullable Group group) {
        if (groupOf[slot] != null) {
            groups.count(group(slot), slot / pageSlots, -1);
        }
        if (group != null) {
            groups.count(group, slot / pageSlots, 1);
        }
        groupOf[slot] = group;
    }

    private void setState(int slot, int state) {
        if (shows(slot)) {
            bounds.loosen(slot);
        }
        showing += (state & SHOWS) - (states[slot] & SHOWS);
        casting += ((state & CASTS) - (states[slot] & CASTS)) / CASTS;
        states[slot] = (byte) state;
        edits++;
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).add(slot);
        }
    }

    private void closeUp() {
        int kept = 0;
        for (int slot = 0; slot < size; slot++) {
            ContentNode3D node = owners[slot];
            if (node != null) {
                if (slot != kept) {
                    vacate(slot);
                    occupy(kept, node, entries[slot]);
                }
                kept++;
            }
        }
        size = kept;
        holes = 0;
        firstHole = -1;
        resize(size);
    }

    private void resize(int capacity) {
        owners = Arrays.copyOf(owners, capacity);
        groupOf = Arrays.copyOf(groupOf, capacity);
        states = Arrays.copyOf(states, capacity);
        entries = Arrays.copyOf(entries, capacity);
    }

    private void measure(Extent extent, int block) {
        for (int slot = block * BoundsTree.BLOCK; slot < Math.min(size, (block + 1) * BoundsTree.BLOCK); slot++) {
            if (shows(slot)) {
                read(slot, instance);
                extent.include(instance.box);
            }
        }
    }
}
