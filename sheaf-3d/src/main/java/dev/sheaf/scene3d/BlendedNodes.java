package dev.sheaf.scene3d;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** The nodes that have blended entries, in the order of the tree, which settles ties between those equally far away. */
final class BlendedNodes {
    private final Set<ContentNode3D> members = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The members at the last sort, and then those that have joined. It is nearly in order, which sorts fast. */
    private final List<ContentNode3D> nodes = new ArrayList<>();

    private boolean changed;

    void set(ContentNode3D node, int entry, boolean blended) {
        BitSet entries = node.blended;
        if (entries == null && blended) {
            entries = new BitSet();
            node.blended = entries;
            changed = true;
            if (members.add(node)) {
                nodes.add(node);
            }
        }
        if (entries != null) {
            entries.set(entry, blended);
            if (entries.isEmpty()) {
                node.blended = null;
                changed = true;
            }
        }
    }

    /** Drops the nodes that have no such entries in a table any more, and sorts the rest. They must have been refreshed. */
    void settle(InstanceTable table) {
        if (changed) {
            nodes.removeIf(node -> (node.blended == null || !node.isIn(table)) && members.remove(node));
            nodes.sort(Hierarchy::compare);
            changed = false;
        }
    }

    List<ContentNode3D> inOrder() {
        return nodes;
    }
}
