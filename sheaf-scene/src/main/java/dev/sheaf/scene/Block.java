package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Paint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Siblings that are drawn one after another. While their parent is not packed, it has the list with the quads of those that
 * are, and the steps that draw them all.
 */
final class Block {
    /** Larger blocks make a still frame cheaper, and adding or removing a node dearer. */
    static final int MAX_NODES = 1024;

    /** The most nodes that a block packs, with their descendants. */
    static final int MAX_WEIGHT = 2 * MAX_NODES;

    /** A child that is not packed, or else a range of the list that has one paint. */
    static final class Step {
        @Nullable
        Node child;

        int from;
        int to;
        Paint paint = Paint.DEFAULT;

        /** Whether it is drawn before the parent's own content. */
        boolean behind;
    }

    final List<Node> nodes = new ArrayList<>(4);

    /** Whether the steps and the list have to be made again. */
    boolean stale = true;

    /** How many of the last nodes are {@linkplain Cache#pending pending}. Unless it is stale, the rest keep their entries. */
    int pending;

    private @Nullable Rig rig;

    private final List<Step> steps = new ArrayList<>(0);
    private int stepCount;

    /** A box that holds all the nodes, in their parent's coordinates. */
    final Bounds bounds = new Bounds();

    /** The same for the children that are not packed. It only grows, until there have been as many changes as steps. */
    private final Bounds unpacked = new Bounds();

    private int changes;

    Node last() {
        return nodes.get(nodes.size() - 1);
    }

    boolean isLight() {
        return rig == null || rig.owners.size() < MAX_WEIGHT / 4;
    }

    void insert(int index, Node node) {
        node.cache.pending = !stale && index >= nodes.size() - pending;
        node.cache.block = this;
        pending += node.cache.pending ? 1 : 0;
        stale |= !node.cache.pending;
        nodes.add(index, node);
    }

    /** Takes a node out. One that is packed leaves empty entries, so that the others need not move. */
    void remove(int index) {
        Node node = nodes.remove(index);
        if (node.rig != null) {
            node.rig.drop(node);
        } else if (node.cache.pending) {
            pending--;
        } else {
            stale = true;
        }
        node.cache.pending = false;
        node.cache.block = null;
    }

    /** Tells whether the pending nodes can follow the others' entries, or all have to be packed again. */
    boolean canAppend() {
        return !stale && (rig == null ? 0 : rig.joints()) + weight(nodes.size() - pending) <= MAX_WEIGHT;
    }

    /** Returns the nodes that it packs from an index on, with their descendants. */
    int weight(int from) {
        int weight = 0;
        for (int i = from; i < nodes.size(); i++) {
            weight += nodes.get(i).cache.packed ? nodes.get(i).cache.weight : 0;
        }
        return weight;
    }

    /** Returns the rig, if the block has ever packed a node. */
    @Nullable
    Rig rig() {
        return rig;
    }

    Rig rigFor(Node parent) {
        if (rig == null) {
            rig = new Rig(parent, this);
        }
        return rig;
    }

    int stepCount() {
        return stepCount;
    }

    Step step(int index) {
        return steps.get(index);
    }

    /** Moves the nodes from an index on to the end of another block. */
    void moveTo(Block other, int from) {
        List<Node> moved = nodes.subList(from, nodes.size());
        moved.forEach(node -> node.cache.block = other);
        other.nodes.addAll(moved);
        moved.clear();
        stale = true;
        other.stale = true;
    }

    /** Forgets its steps, and the nodes that they name. */
    void clearSteps() {
        while (stepCount > 0) {
            Step step = steps.get(--stepCount);
            step.child = null;
            step.paint = Paint.DEFAULT;
        }
        if (rig != null) {
            rig.clear();
        }
        unpacked.clear();
        changes = 0;
    }

    /** Lets go of the list too, because the parent is now packed. */
    void dropList() {
        clearSteps();
        rig = null;
        stale = true;
    }

    void addChild(Node child) {
        addStep(child.cache.z < 0).child = child;
        include(child);
    }

    /** Gives a node the next entries. */
    void addEntries(ContentNode node, boolean behind) {
        List<@Nullable ContentNode> owners = requireNonNull(rig).owners;
        Step step = stepCount == 0 ? null : steps.get(stepCount - 1);
        Paint paint = node.rangePaint();
        if (step == null || step.child != null || step.behind != behind || !step.paint.equals(paint)) {
            step = addStep(behind);
            step.from = owners.size();
            step.paint = paint;
        }
        for (int i = 0; i < node.cache.entries; i++) {
            owners.add(node);
        }
        step.to = owners.size();
    }

    /** Notes that a child which is not packed has moved or changed its bounds. */
    void childChanged(Node child) {
        // Whether the box has limits decides how a parallax layer repeats, so history must not count.
        changes = unpacked.isUnlimited() ? stepCount + 1 : changes + 1;
        include(child);
    }

    /** Fits the bounds to both kinds of node. */
    void finish() {
        if (changes > stepCount) {
            measureUnpacked();
        }
        bounds.set(unpacked);
        if (rig != null) {
            rig.settle(bounds);
        }
        stale = false;
    }

    /** Brings the list up to date for a view that may see it, and tells whether that may have narrowed the bounds. */
    boolean show() {
        if (rig == null || !rig.placeMoved()) {
            return false;
        }
        bounds.set(unpacked).include(rig.list);
        return true;
    }

    private void measureUnpacked() {
        changes = 0;
        unpacked.clear();
        for (int i = 0; i < stepCount; i++) {
            Node child = steps.get(i).child;
            if (child != null) {
                include(child);
            }
        }
    }

    private void include(Node child) {
        if (child.isVisible()) {
            unpacked.include(child.cache.bounds(), child.local());
        }
    }

    private Step addStep(boolean behind) {
        if (stepCount == steps.size()) {
            steps.add(new Step());
        }
        steps.get(stepCount).behind = behind;
        return steps.get(stepCount++);
    }
}
