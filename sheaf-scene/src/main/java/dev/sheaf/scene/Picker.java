package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Point;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the nodes under a point, by playing the queue of a view of that point backward. So it agrees with the picture. */
final class Picker {
    /** A queue, and how many of its commands are still to be tried. */
    private static final class Level {
        final RenderQueue queue = new RenderQueue();
        int left;
    }

    private final Visitor visitor;
    private final Deque<Level> levels = new ArrayDeque<>();
    private final List<Node> hits = new ArrayList<>();
    private final Affine matrix = new Affine();
    private final double x;
    private final double y;

    Picker(double x, double y) {
        this.x = x;
        this.y = y;
        visitor = new Visitor(new Point(x, y));
    }

    /** Returns up to a number of nodes, topmost first. */
    List<Node> pick(Node root, @Nullable Camera camera, int most) {
        if (!root.isVisible() || (camera != null && !camera.viewport().contains(x, y))) {
            return List.of();
        }
        Level first = new Level();
        View view = first.queue.view;
        view.lookAt(x, y);
        if (camera != null) {
            view.apply(camera);
        }
        view.matrix.setProduct(view.matrix, root.local());
        start(root, first);
        while (!levels.isEmpty() && hits.size() < most) {
            Level level = levels.getFirst();
            if (level.left == 0) {
                levels.pop();
            } else {
                test(level.queue.get(--level.left), level.queue.view, most);
            }
        }
        return hits.stream().distinct().toList();
    }

    private void start(Node top, Level level) {
        visitor.visit(top, level.queue);
        level.left = level.queue.size();
        levels.push(level);
    }

    private void test(Command command, View view, int most) {
        if (command.group != null) {
            Level level = new Level();
            level.queue.view.lookAt(x, y);
            level.queue.view.matrix.set(command.matrix);
            level.queue.view.inherit(view, command.matrix);
            start(command.group, level);
        } else if (command.block != null) {
            testEntries(command, command.block, view, most);
        } else if (command.node instanceof ContentNode node) {
            matrix.set(command.matrix);
            if (isHit(node)) {
                hits.add(node);
            }
        }
    }

    /** Only a node that is shown has entries with any bounds. */
    private void testEntries(Command command, Block block, View view, int most) {
        Bounds near = new Bounds();
        near.include(view.area, matrix.setInverse(command.matrix));
        Rect area = near.toRect();
        QuadList list = requireNonNull(command.list);
        int entry = list.lastTouching(command.from, command.to, area);
        for (; entry >= 0 && hits.size() < most; entry = list.lastTouching(command.from, entry, area)) {
            ContentNode node = requireNonNull(requireNonNull(block.rig()).owners.get(entry));
            matrix.setProduct(command.matrix, Tree.toAncestor(node, command.node, matrix));
            if (isHit(node)) {
                hits.add(node);
            }
        }
    }

    /** Tests a node that {@link #matrix} places. */
    private boolean isHit(ContentNode node) {
        matrix.setInverse(matrix);
        double localX = matrix.mapX(x, y);
        double localY = matrix.mapY(x, y);
        return Double.isFinite(localX + localY) && node.askIfHit(localX, localY);
    }
}
