package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks the part of a tree that a view can see, in the order of drawing, and fills a queue. It enters neither packed subtrees,
 * whose quads are ranges of lists, nor groups, which get queues of their own.
 */
final class Visitor {
    /** The copies of repeating layers multiply when those are nested. */
    private static final int MAX_COPIES = 1 << 22;

    /** For a hit test, its pixel. Nodes are then only listed, and only under the clips that keep it. */
    private final @Nullable Point picked;

    private final List<Visit> path = new ArrayList<>();
    private int depth;
    private long copies;
    private RenderQueue queue = new RenderQueue();

    private final Bounds pixels = new Bounds();
    private final Bounds content = new Bounds();
    private final Affine inverse = new Affine();

    Visitor(@Nullable Point picked) {
        this.picked = picked;
    }

    /** Fills a queue, whose view is set, with the descendants of a scene's root or of a group. */
    void visit(Node top, RenderQueue target) {
        queue = target;
        queue.clear();
        depth = 0;
        copies = 0;
        Visit first = spare();
        first.matrix.set(queue.view.matrix);
        first.tint = queue.view.tint;
        first.globalZ = 0;
        first.clip = null;
        first.area.set(queue.view.area);
        if (first.matrix.isRegular()) {
            push(first, top);
        }
        try {
            while (depth > 0) {
                step(path.get(depth - 1));
            }
        } finally {
            while (depth > 0) {
                path.get(--depth).node = null;
            }
        }
        queue.sort();
    }

    private void step(Visit visit) {
        Node node = requireNonNull(visit.node);
        if (node.children == null || visit.block >= node.children.blocks.size()) {
            emitOwn(visit);
            if (!visit.nextCopy()) {
                visit.node = null;
                depth--;
            }
            return;
        }
        Block block = node.children.blocks.get(visit.block);
        if (visit.step >= block.stepCount() || (visit.step == 0 && !mayShow(block, visit))) {
            visit.block++;
            visit.step = 0;
            return;
        }
        Block.Step step = block.step(visit.step++);
        if (!step.behind) {
            emitOwn(visit);
        }
        if (step.child != null) {
            enter(step.child, visit);
        } else {
            queue.setSource(visit);
            Command command = queue.next();
            command.block = block;
            command.list = requireNonNull(block.rig()).list;
            command.from = step.from;
            command.to = step.to;
            command.paint = step.paint;
        }
    }

    private void emitOwn(Visit visit) {
        if (!visit.emitted && visit.node instanceof ContentNode node) {
            visit.emitted = true;
            queue.setSource(visit);
            if (picked != null) {
                queue.next();
            } else {
                node.askToEmit(queue);
            }
        }
    }

    private void enter(Node node, Visit parent) {
        if (!node.isVisible()) {
            return;
        }
        Visit visit = spare();
        visit.matrix.setProduct(parent.matrix, node.local());
        if (!visit.matrix.isRegular()
                || !mayShow(node.cache.bounds(), visit.matrix, parent)
                || cutsPicked(node, visit)) {
            return;
        }
        visit.tint = node.tinted(parent.tint);
        visit.globalZ = node.globalZ() == 0 ? parent.globalZ : node.globalZ();
        visit.clip = parent.clip;
        visit.area.set(parent.area);
        if (node instanceof GroupNode group) {
            if (group.target() == null) {
                queue.setSource(visit);
                queue.next().group = group;
            }
            return;
        }
        push(visit, node);
        if (node instanceof ClipNode clip) {
            visit.clip = queue.link(clip, visit.matrix, parent.clip);
            narrow(visit, clip);
        } else if (node instanceof ParallaxNode parallax && !shift(visit, parallax, parent)) {
            visit.node = null;
            depth--;
        }
    }

    private boolean cutsPicked(Node node, Visit visit) {
        return picked != null
                && node instanceof ClipNode clip
                && !clip.keeps(inverse.setInverse(visit.matrix).map(picked.x(), picked.y()));
    }

    /** A clip's bounds lie within its shape, and hold all its content, so nothing shows beyond them. */
    private void narrow(Visit visit, ClipNode clip) {
        pixels.clear().include(clip.cache.bounds(), visit.matrix);
        pixels.grow(View.MARGIN);
        visit.area.intersect(pixels.left, pixels.top, pixels.right, pixels.bottom);
    }

    /** Moves a parallax layer for this view, and tells whether any copy of it is to be visited. */
    private boolean shift(Visit visit, ParallaxNode parallax, Visit parent) {
        View view = queue.view;
        inverse.setInverse(parent.matrix);
        double x = parallax.shiftX(inverse.mapX(view.centreX, view.centreY));
        double y = parallax.shiftY(inverse.mapY(view.centreX, view.centreY));
        visit.matrix.set(parent.matrix).translate(x, y);
        view.snap(visit.matrix);
        visit.matrix.setProduct(visit.matrix, parallax.local());
        if (parallax.periodX() == 0 && parallax.periodY() == 0) {
            return true;
        }
        content.clear();
        for (int i = 0; parallax.children != null && i < parallax.children.blocks.size(); i++) {
            content.include(parallax.children.blocks.get(i).bounds);
        }
        if (content.isUnlimited()) {
            // What does not say where it draws is taken to fill one period.
            content.clear().include(0, 0, parallax.periodX(), parallax.periodY());
        }
        pixels.clear().include(visit.area, inverse.setInverse(visit.matrix));
        if (content.isEmpty() || pixels.isEmpty() || !visit.repeat(parallax, content, pixels)) {
            return false;
        }
        copies += (long) visit.columns * visit.rows;
        if (copies > MAX_COPIES) {
            throw new IllegalStateException(
                    "With %s, the layers of one view repeat more than %d times; nest fewer of those that repeat"
                            .formatted(parallax, MAX_COPIES));
        }
        return true;
    }

    private boolean mayShow(Block block, Visit visit) {
        return mayShow(block.bounds, visit.matrix, visit)
                && (!block.show() || mayShow(block.bounds, visit.matrix, visit));
    }

    private boolean mayShow(Bounds local, Affine matrix, Visit around) {
        if (!queue.view.culling) {
            return true;
        }
        pixels.clear().include(local, matrix);
        return pixels.overlaps(around.area);
    }

    /** Returns the visit for the next depth, which is not on the path yet. */
    private Visit spare() {
        if (depth == path.size()) {
            path.add(new Visit());
        }
        return path.get(depth);
    }

    private void push(Visit visit, Node node) {
        visit.node = node;
        visit.columns = 0;
        visit.restart();
        depth++;
    }
}
