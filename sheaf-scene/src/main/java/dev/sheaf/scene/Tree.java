package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.ThreadGuard.Turn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes and walks trees of nodes, with no recursion. */
final class Tree {
    private Tree() {}

    static void add(Node parent, Node child) {
        if (child.parent == null && child.scene != null) {
            throw new IllegalArgumentException("A scene's root cannot be a child, but " + parent + " was to have it");
        }
        for (Node above = parent; above != null; above = child.children == null ? null : above.parent) {
            if (above == child) {
                throw new IllegalArgumentException(
                        "%s cannot be a child of %s, which would make it its own ancestor".formatted(child, parent));
            }
        }
        detach(child);
        if (parent.children == null) {
            parent.children = new Children();
        }
        child.parent = parent;
        parent.children.add(child, parent.isYSorted());
        Refresher.touch(child);
        Refresher.reshape(parent);
        setScene(child, parent.scene);
    }

    static void remove(Node child) {
        if (child.parent != null) {
            detach(child);
            setScene(child, null);
        }
    }

    /** Moves a child to its place in the order of drawing, after its Z or its y has changed. */
    static void reorder(Node child) {
        Node parent = requireNonNull(child.parent);
        if (requireNonNull(parent.children).reorder(child, parent.isYSorted())) {
            Refresher.reshape(parent);
        }
    }

    static void sortChildren(Node parent) {
        for (Node child = parent.children == null ? null : parent.children.first; child != null; child = child.next) {
            reorder(child);
        }
    }

    /** Returns the node after this one in a subtree, going down each child before the next, or null at its end. */
    static @Nullable Node next(Node node, Node top) {
        return node.children != null && node.children.first != null ? node.children.first : nextBeside(node, top);
    }

    /** Finds the transform from a node to an ancestor, or with null through all of them. */
    static Affine toAncestor(Node node, @Nullable Node ancestor, Affine matrix) {
        matrix.setIdentity();
        for (Node each = node; each != null && each != ancestor; each = each.parent) {
            matrix.setProduct(each.local(), matrix);
        }
        return matrix;
    }

    /** Measures what a subtree draws, under a transform from its top's coordinates. It relies on no cache. */
    @SuppressWarnings("try") // a turn is only held
    static Bounds measure(Node top, Affine toResult) {
        try (Turn turn = top.scene == null ? null : top.scene.guard.enter()) {
            Bounds result = new Bounds();
            // The walk ends before any node is asked, since nothing stops one that is in no scene from changing the
            // tree.
            childrenFirst(new Measure(top, toResult, result)).forEach(Measure::close);
            return result;
        }
    }

    private static List<Measure> childrenFirst(Measure first) {
        Node top = first.node;
        List<Measure> order = new ArrayList<>();
        // The nodes from the top down to the latest, each with the transform into the nearest box that is being filled.
        Deque<Measure> open = new ArrayDeque<>();
        open.push(first);
        for (Node node = next(top, top);
                node != null;
                node = node.isVisible() ? next(node, top) : nextBeside(node, top)) {
            while (open.getFirst().node != node.parent) {
                order.add(open.pop());
            }
            if (node.isVisible()) {
                Measure parent = open.getFirst();
                open.push(new Measure(node, new Affine().setProduct(parent.toInner, node.local()), parent.inner));
            }
        }
        order.addAll(open);
        return order;
    }

    /** A node that is being measured. One that limits or spreads its children needs their box in its own coordinates. */
    private static final class Measure {
        final Node node;
        final Affine toOuter;
        final Bounds outer;
        final Affine toInner;
        final Bounds inner;

        Measure(Node node, Affine toOuter, Bounds outer) {
            this.node = node;
            this.toOuter = toOuter;
            this.outer = outer;
            boolean plain = node.isPackable() || node instanceof ContentNode;
            this.toInner = plain ? toOuter : new Affine();
            this.inner = plain ? outer : new Bounds();
        }

        void close() {
            Bounds own = inner == outer ? new Bounds() : inner;
            node.finishBounds(own);
            outer.include(own, toOuter);
        }
    }

    private static @Nullable Node nextBeside(Node node, Node top) {
        Node each = node;
        while (each != top && each.next == null) {
            each = requireNonNull(each.parent);
        }
        return each == top ? null : each.next;
    }

    private static void detach(Node child) {
        Node parent = child.parent;
        if (parent != null) {
            boolean hadEntries = child.rig != null;
            Refresher.uncount(child);
            requireNonNull(parent.children).remove(child);
            child.parent = null;
            if (hadEntries) {
                // Its entries are empty now, and all the others stay where they are.
                Refresher.move(parent);
            } else {
                Refresher.reshape(parent);
            }
        }
    }

    private static void setScene(Node top, @Nullable Scene scene) {
        if (top.scene == scene) {
            return;
        }
        for (Node node = top; node != null; node = next(node, top)) {
            if (node.scene != null) {
                node.scene.timeline.remove(node);
            }
            node.sceneChanging();
            node.scene = scene;
            node.sceneChanged();
            node.wake();
        }
    }
}
