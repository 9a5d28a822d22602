package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Links and walks nodes. Nothing here recurses, so a tree may be of any depth. */
final class Hierarchy {
    private Hierarchy() {}

    static void add(Node3D parent, Node3D child) {
        if (child.scene != null && child.parent == null) {
            throw new IllegalArgumentException("A scene's root cannot be the child of " + parent);
        }
        if (child == parent || (child.firstChild != null && descends(parent, child))) {
            throw new IllegalArgumentException(
                    "Adding %s to %s would make it its own ancestor".formatted(child, parent));
        }
        remove(child);
        Node3D last = parent.lastChild;
        child.parent = parent;
        child.previous = last;
        child.serial = last == null ? 0 : last.serial + 1;
        if (last == null) {
            parent.firstChild = child;
        } else {
            last.next = child;
        }
        parent.lastChild = child;
        if (parent.scene != null) {
            for (Node3D node = child; node != null; node = next(node, child)) {
                node.scene = parent.scene;
            }
            child.touched();
        }
    }

    static void remove(Node3D child) {
        Node3D parent = child.parent;
        if (parent == null) {
            return;
        }
        Scene3D scene = child.scene;
        if (scene != null) {
            for (Node3D node = child; node != null; node = next(node, child)) {
                if (node instanceof ContentNode3D content) {
                    content.leaveTable();
                }
                scene.stale.remove(node);
                node.scene = null;
            }
        }
        if (child.previous == null) {
            parent.firstChild = child.next;
        } else {
            child.previous.next = child.next;
        }
        if (child.next == null) {
            parent.lastChild = child.previous;
        } else {
            child.next.previous = child.previous;
        }
        child.parent = null;
        child.previous = null;
        child.next = null;
    }

    /** Returns the node after one in the subtree of another, going down each child before the next. */
    static @Nullable Node3D next(Node3D node, Node3D top) {
        if (node.firstChild != null) {
            return node.firstChild;
        }
        for (Node3D at = node; at != top; at = requireNonNull(at.parent)) {
            if (at.next != null) {
                return at.next;
            }
        }
        return null;
    }

    /** Compares two nodes of a refreshed scene by the order of {@link #next}. */
    static int compare(Node3D first, Node3D second) {
        int depth = Math.min(first.inherited.depth, second.inherited.depth);
        Node3D one = ancestorAt(first, depth);
        Node3D other = ancestorAt(second, depth);
        if (one == other) {
            return Integer.compare(first.inherited.depth, second.inherited.depth);
        }
        while (one.parent != other.parent) {
            one = requireNonNull(one.parent);
            other = requireNonNull(other.parent);
        }
        return Long.compare(one.serial, other.serial);
    }

    /** Brings a node that is in no scene up to date, which nothing else does. */
    static void inheritDownTo(Node3D node) {
        Deque<Node3D> line = new ArrayDeque<>();
        for (Node3D at = node; at != null; at = at.parent) {
            line.push(at);
        }
        line.forEach(at -> at.inherited.update(at));
    }

    static Bounds3D measure(Node3D top) {
        top.sceneTransform(new Matrix4d());
        Extent all = new Extent();
        Instance instance = new Instance();
        for (Node3D node = top; node != null; node = next(node, top)) {
            node.inherited.update(node);
            if (node instanceof ContentNode3D content) {
                for (int entry = 0; entry < content.entries(); entry++) {
                    if (instance.read(content, entry)) {
                        all.include(instance.box);
                    }
                }
            }
        }
        return all.toBounds();
    }

    private static Node3D ancestorAt(Node3D node, int depth) {
        Node3D at = node;
        while (at.inherited.depth > depth) {
            at = requireNonNull(at.parent);
        }
        return at;
    }

    private static boolean descends(Node3D node, Node3D ancestor) {
        Node3D at = node;
        while (at != null && at != ancestor) {
            at = at.parent;
        }
        return at != null;
    }
}
