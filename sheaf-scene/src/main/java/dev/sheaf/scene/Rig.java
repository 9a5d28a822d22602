package dev.sheaf.scene;

import dev.sheaf.QuadList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The transforms of the nodes that a {@link Block} packs, in arrays, with each subtree a range of them. A node that moves sets a
 * bit here, and its descendants then follow without a look at any of their nodes.
 *
 * <p>Nodes that have only shifted a little are not placed until a view may see them. Meanwhile the bounds allow for their drift.
 *
 * <p>Transforms are always composed from the block's parent downward, so an entry is the same whether it was placed with the
 * rest or later by itself.
 */
final class Rig {
    /** In place of a joint, for the block's parent. */
    static final int TOP = -1;

    private static final int MATRIX = 6;

    // For each joint: where its parent's composed transform is, and its own if it has children; the joint after its
    // subtree; and its entries of the list.
    private static final int INHERITED = 0;
    private static final int COMPOSED = 1;
    private static final int END = 2;
    private static final int FIRST_ENTRY = 3;
    private static final int END_ENTRY = 4;
    private static final int LINKS = 5;

    final QuadList list = new QuadList();

    /** The node that each entry of the list is of, unless that has been dropped. */
    final List<@Nullable ContentNode> owners = new ArrayList<>(0);

    private final Node parent;
    private final Block block;
    private Node[] nodes = new Node[0];
    private int[] links = new int[0];
    private double[] locals = new double[0];

    // A bit for each joint whose subtree has to be placed, and for each of those whose node has to be asked where.
    private long[] moved = new long[0];
    private long[] unread = new long[0];

    private int joints;
    private int dropped;

    /** Whether the parent knows of the latest moves. */
    private boolean reported;

    /** How far any entry may be from where the list has it, along each axis. It is not finite if that is unknown. */
    private double drift;

    /** The most that any composed transform magnifies a distance by. */
    private double gain = 1;

    /** The first is the identity. */
    private double[] composed = {1, 0, 0, 1, 0, 0};

    private int composedEnd = MATRIX;
    private final Affine matrix = new Affine();
    private final Affine local = new Affine();

    Rig(Node parent, Block block) {
        this.parent = parent;
        this.block = block;
    }

    int joints() {
        return joints;
    }

    /** Lets go of its nodes. */
    void clear() {
        release(0, joints);
        Arrays.fill(moved, 0);
        owners.clear();
        joints = 0;
        dropped = 0;
        gain = 1;
        composedEnd = MATRIX;
    }

    /** Empties the entries of a subtree that is leaving. Once half of the joints have gone, the block is packed again. */
    void drop(Node top) {
        int first = top.joint;
        int end = links[first * LINKS + END];
        for (int joint = first; joint < end; joint++) {
            int at = joint * LINKS;
            for (int entry = links[at + FIRST_ENTRY]; entry < links[at + END_ENTRY] && !block.stale; entry++) {
                list.clear(entry);
                owners.set(entry, null);
            }
            links[at + END_ENTRY] = 0;
            unread[joint / Long.SIZE] &= ~(1L << joint);
        }
        release(first, end);
        dropped += end - first;
        block.stale |= 2 * dropped > joints;
    }

    /** Starts a subtree, which counts as having moved. */
    void open(Node node, int parentJoint) {
        if (joints == nodes.length) {
            nodes = Arrays.copyOf(nodes, joints + joints / 2 + 1);
            links = Arrays.copyOf(links, nodes.length * LINKS);
            locals = Arrays.copyOf(locals, nodes.length * MATRIX);
            moved = Arrays.copyOf(moved, nodes.length / Long.SIZE + 1);
            unread = Arrays.copyOf(unread, moved.length);
        }
        int at = joints * LINKS;
        Arrays.fill(links, at, at + LINKS, 0);
        links[at + INHERITED] = parentJoint == TOP ? 0 : links[parentJoint * LINKS + COMPOSED];
        if (node.children != null) {
            links[at + COMPOSED] = composedEnd;
            composedEnd += MATRIX;
            composed = composedEnd > composed.length ? Arrays.copyOf(composed, 2 * composedEnd) : composed;
        }
        node.rig = this;
        node.joint = joints;
        nodes[joints] = node;
        moved[joints / Long.SIZE] |= 1L << joints;
        unread[joints / Long.SIZE] |= 1L << joints;
        drift = Double.POSITIVE_INFINITY;
        joints++;
    }

    void setEntries(Node node, int from, int to) {
        links[node.joint * LINKS + FIRST_ENTRY] = from;
        links[node.joint * LINKS + END_ENTRY] = to;
    }

    /** Ends a subtree. */
    void close(Node node) {
        links[node.joint * LINKS + END] = joints;
    }

    int firstEntry(Node node) {
        return links[node.joint * LINKS + FIRST_ENTRY];
    }

    /** Notes that a joint's own transform has changed. */
    void reread(int joint) {
        unread[joint / Long.SIZE] |= 1L << joint;
        move(joint, Double.POSITIVE_INFINITY);
    }

    /** Sets a joint's translation. That is the commonest change, and this spares a second visit to its node. */
    void shift(int joint, double x, double y) {
        int at = joint * MATRIX + 4;
        move(joint, Math.abs(x - locals[at]) + Math.abs(y - locals[at + 1]));
        locals[at] = x;
        locals[at + 1] = y;
    }

    /** Adds a box that holds all the entries to some bounds, and places those that have gone too far to guess. */
    void settle(Bounds bounds) {
        reported = false;
        if (!(2 * drift < Math.max(list.right() - list.left(), list.bottom() - list.top()))) {
            placeMoved();
        }
        if (list.right() > list.left()) {
            bounds.include(list.left() - drift, list.top() - drift, list.right() + drift, list.bottom() + drift);
        }
    }

    /** Gives the list the transforms of all that has moved, and tells whether anything had. */
    boolean placeMoved() {
        if (drift == 0) {
            return false;
        }
        for (int word = 0; word < moved.length; word++) {
            while (moved[word] != 0) {
                place(word * Long.SIZE + Long.numberOfTrailingZeros(moved[word]));
            }
        }
        drift = 0;
        return true;
    }

    /** Gives the list the transforms of a subtree. If an ancestor has moved, they are right only once that is placed. */
    void place(int top) {
        for (int joint = top, end = links[top * LINKS + END]; joint < end; joint++) {
            int at = joint * LINKS;
            moved[joint / Long.SIZE] &= ~(1L << joint);
            if ((unread[joint / Long.SIZE] & 1L << joint) != 0) {
                unread[joint / Long.SIZE] &= ~(1L << joint);
                nodes[joint].local().write(locals, joint * MATRIX);
            }
            matrix.setProduct(matrix.read(composed, links[at + INHERITED]), local.read(locals, joint * MATRIX));
            if (links[at + COMPOSED] != 0) {
                matrix.write(composed, links[at + COMPOSED]);
                gain = Math.max(gain, matrix.largestFactor());
            }
            for (int entry = links[at + FIRST_ENTRY]; entry < links[at + END_ENTRY]; entry++) {
                list.setTransform(entry, matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
            }
        }
    }

    private void move(int joint, double distance) {
        moved[joint / Long.SIZE] |= 1L << joint;
        drift += gain * distance;
        if (!reported) {
            reported = true;
            Refresher.move(parent);
        }
    }

    private void release(int from, int to) {
        for (int joint = from; joint < to; joint++) {
            // It may have been packed elsewhere since.
            if (nodes[joint].rig == this) {
                nodes[joint].rig = null;
            }
            nodes[joint] = parent;
        }
    }
}
