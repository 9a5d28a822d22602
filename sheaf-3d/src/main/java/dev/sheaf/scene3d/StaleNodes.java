package dev.sheaf.scene3d;

import java.util.ArrayList;
import java.util.List;

/** The nodes of a scene that have changed since it was last refreshed, whose descendants have therefore changed too. */
final class StaleNodes {
    private final List<Node3D> nodes = new ArrayList<>();

    void add(Node3D node) {
        if (node.staleIndex < 0) {
            node.staleIndex = nodes.size();
            nodes.add(node);
        }
    }

    void remove(Node3D node) {
        if (node.staleIndex >= 0) {
            Node3D last = nodes.remove(nodes.size() - 1);
            if (last != node) {
                nodes.set(node.staleIndex, last);
                last.staleIndex = node.staleIndex;
            }
            node.staleIndex = -1;
        }
    }

    /** Brings them all up to date in the table, and visits no node twice. */
    void refresh(InstanceTable table) {
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i).staleIndex >= 0) {
                refresh(highestStale(nodes.get(i)), table);
            }
        }
        nodes.clear();
    }

    private static void refresh(Node3D top, InstanceTable table) {
        for (Node3D node = top; node != null; node = Hierarchy.next(node, top)) {
            node.inherited.update(node);
            if (node instanceof ContentNode3D content) {
                content.updateIn(table);
            }
            node.staleIndex = -1;
        }
    }

    private static Node3D highestStale(Node3D node) {
        Node3D highest = node;
        for (Node3D at = node.parent; at != null; at = at.parent) {
            highest = at.staleIndex >= 0 ? at : highest;
        }
        return highest;
    }
}
