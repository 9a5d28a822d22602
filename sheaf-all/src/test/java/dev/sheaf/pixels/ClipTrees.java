package dev.sheaf.pixels;

import dev.sheaf.ClipMode;
import dev.sheaf.pixels.ClipFigure.Kind;
import dev.sheaf.pixels.ClipTree.Node;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Makes random {@link ClipTree}s in which every clip has an edge that shows. */
final class ClipTrees {
    /** Which clips a tree has. */
    enum Family {
        MIXED,
        HARD,
        HARD_PATHS
    }

    /** Those that the stencil can take, less curves, which would only leave more pixels undecided. */
    private static final List<Kind> PATHS = List.of(Kind.NON_ZERO, Kind.EVEN_ODD, Kind.MESH);

    private static final int SIZE = 96;
    private static final int CELL = 8;

    private final Family family;
    private final SplittableRandom random;

    ClipTrees(Family family, long seed) {
        this.family = family;
        this.random = new SplittableRandom(seed);
    }

    /** Returns a chain whose intersections close in, and whose differences punch holes. Content goes in and out again. */
    ClipTree chain(int levels) {
        ClipTree tree = new ClipTree(SIZE, SIZE);
        List<Node> nodes = new ArrayList<>(List.of(tree.root));
        for (int level = 1; level <= levels; level++) {
            double radius = SIZE * (0.48 - 0.24 * level / levels);
            PlacedClip clip = random.nextInt(3) > 0
                    ? clip(near(SIZE / 2.0, 2), near(SIZE / 2.0, 2), radius, false)
                    : clip(near(SIZE / 2.0, 0.7 * radius), near(SIZE / 2.0, 0.7 * radius), 1.5 + 24.0 / levels, true);
            nodes.add(nodes.get(level - 1).add(clip));
            if (level <= 9 || level % 50 == 0 || level >= levels - 2) {
                tree.fill(nodes.get(level), random.nextInt());
            }
        }
        for (int level = levels - 1; level > 0; level -= 1 + levels / 8) {
            tree.fill(nodes.get(level), new Rectangle(0, SIZE * level / levels - 2, SIZE, 2), random.nextInt());
        }
        return tree;
    }

    /** Returns a tree that branches at random, with content before and after the children of each clip. */
    ClipTree branching(int levels) {
        ClipTree tree = new ClipTree(SIZE, SIZE);
        for (int i = 0; i < 3; i++) {
            branch(tree, tree.root, near(SIZE / 2.0, 25), near(SIZE / 2.0, 25), 28, levels);
        }
        return tree;
    }

    /** Returns a chain of clips too large for bands of cells, whose insides are solid strips. Some reach out of view. */
    ClipTree large() {
        ClipTree tree = new ClipTree(480, 400);
        Node node = tree.root;
        for (int level = 0; level < 4; level++) {
            boolean difference = level == 3;
            double radius = difference ? 170 : 600 - 210 * level;
            node = node.add(clip(near(difference ? 500 : 1.2 * radius + 30, 20), near(200, 20), radius, difference));
            tree.fill(node, random.nextInt());
        }
        return tree;
    }

    /** Returns rows of 40 siblings within one clip. They overlap their neighbours, and have two draws each. */
    ClipTree siblings(int count, boolean interleaved) {
        ClipTree tree = new ClipTree(40 * CELL, count / 40 * CELL);
        Node parent = tree.root.add(clip(tree.width / 2.0, tree.height / 2.0, 12, true));
        List<Runnable> fills = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int x = i % 40 * CELL;
            int y = i / 40 * CELL;
            boolean difference = random.nextInt(4) == 0;
            PlacedClip clip = clip(near(x + 4, 1), near(y + 4, 1), difference ? 2 : 3.5, difference);
            Node node = parent.add(clip, new Rectangle(x - 1, y - 1, CELL + 2, CELL + 2));
            fills.add(() -> tree.fill(node, new Rectangle(x - 1, y - 1, 6, CELL + 2), random.nextInt()));
            fills.add(() -> tree.fill(node, new Rectangle(x + 3, y - 1, 6, CELL + 2), random.nextInt()));
        }
        if (interleaved) {
            Collections.shuffle(fills, new Random(random.nextLong()));
        }
        fills.forEach(Runnable::run);
        return tree;
    }

    private void branch(ClipTree tree, Node parent, double x, double y, double radius, int levels) {
        boolean difference = random.nextInt(4) == 0;
        Node node = parent.add(
                clip(near(x, radius / 3), near(y, radius / 3), difference ? radius / 4 : radius, difference));
        tree.fill(node, random.nextInt());
        for (int children = levels == 1 ? 0 : 1 + random.nextInt(4) / 3; children > 0; children--) {
            branch(tree, node, near(x, radius / 3), near(y, radius / 3), 0.88 * radius, levels - 1);
        }
        tree.fill(node, new Rectangle((int) near(x, radius), 0, 3, SIZE), random.nextInt());
    }

    private PlacedClip clip(double x, double y, double radius, boolean difference) {
        boolean hard = family != Family.MIXED || random.nextBoolean();
        ClipMode intersect = hard ? ClipMode.HARD_INTERSECT : ClipMode.INTERSECT;
        ClipMode subtract = hard ? ClipMode.HARD_DIFFERENCE : ClipMode.DIFFERENCE;
        List<Kind> kinds = family == Family.HARD_PATHS ? PATHS : List.of(Kind.values());
        Kind kind = kinds.get(random.nextInt(kinds.size()));
        return PlacedClip.around(x, y, radius, kind, difference ? subtract : intersect, random);
    }

    private double near(double centre, double reach) {
        return centre + random.nextDouble(-reach, reach);
    }
}
