package dev.sheaf.scene3d;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ObjIntConsumer;
import org.joml.Vector3dc;

/**
 * The exact bounds of a table's instances, at a cost that follows what has changed.
 *
 * <p>Blocks of slots are the leaves of a binary tree of boxes. An edit only grows its block's box, and marks it as loose. To
 * read a side of the bounds, the block that reaches furthest that way is measured afresh until it is one that is not loose.
 * So the result depends on no history, and blocks in the interior are never measured.
 */
final class BoundsTree {
    static final int BLOCK = 64;

    /** A box is held as six minima: those of x, y and z, and then of their negatives. */
    private static final int SIDES = 6;

    private final ObjIntConsumer<Extent> measure;
    private final BitSet loose = new BitSet();
    private final Extent measured = new Extent();
    private double[] boxes = emptyBoxes(2);
    private int leaves = 1;
    private boolean anyNewlyLoose;

    /** Makes a tree, given a way to add the boxes of a block's slots to an extent. */
    BoundsTree(ObjIntConsumer<Extent> measure) {
        this.measure = measure;
    }

    void include(int slot, Extent box) {
        while (slot / BLOCK >= leaves) {
            grow();
        }
        include(leaves + slot / BLOCK, box.min, box.max);
    }

    /** Notes that what a slot held has gone or moved. */
    void loosen(int slot) {
        loose.set(slot / BLOCK);
        anyNewlyLoose = true;
    }

    void read(Extent bounds) {
        for (int side = 0; side < SIDES && anyNewlyLoose; side++) {
            for (int block = furthest(side); loose.get(block); block = furthest(side)) {
                tighten(block);
            }
        }
        anyNewlyLoose = false;
        bounds.min.set(boxes[SIDES], boxes[SIDES + 1], boxes[SIDES + 2]);
        bounds.max.set(-boxes[SIDES + 3], -boxes[SIDES + 4], -boxes[SIDES + 5]);
    }

    private void include(int leaf, Vector3dc min, Vector3dc max) {
        for (int axis = 0; axis < 3; axis++) {
            lower(leaf, axis, min.get(axis));
            lower(leaf, 3 + axis, -max.get(axis));
        }
    }

    private void lower(int leaf, int side, double value) {
        for (int node = leaf; node > 0 && value < boxes[SIDES * node + side]; node /= 2) {
            boxes[SIDES * node + side] = value;
        }
    }

    private int furthest(int side) {
        int node = 1;
        while (node < leaves) {
            node = boxes[SIDES * 2 * node + side] <= boxes[SIDES * (2 * node + 1) + side] ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }

    private void tighten(int block) {
        loose.clear(block);
        int leaf = leaves + block;
        Arrays.fill(boxes, SIDES * leaf, SIDES * (leaf + 1), Double.POSITIVE_INFINITY);
        for (int node = leaf / 2; node > 0; node /= 2) {
            join(node);
        }
        measured.clear();
        measure.accept(measured, block);
        include(leaf, measured.min, measured.max);
    }

    private void grow() {
        double[] larger = emptyBoxes(4 * leaves);
        System.arraycopy(boxes, SIDES * leaves, larger, SIDES * 2 * leaves, SIDES * leaves);
        boxes = larger;
        leaves *= 2;
        for (int node = leaves - 1; node > 0; node--) {
            join(node);
        }
    }

    private void join(int node) {
        for (int side = 0; side < SIDES; side++) {
            boxes[SIDES * node + side] = Math.min(boxes[SIDES * 2 * node + side], boxes[SIDES * (2 * node + 1) + side]);
        }
    }

    private static double[] emptyBoxes(int count) {
        double[] empty = new double[SIDES * count];
        Arrays.fill(empty, Double.POSITIVE_INFINITY);
        return empty;
    }
}
