package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws one view of a tree on a canvas: fills a queue, and plays its commands under their clips. A group's queue nests in it. */
final class Player {
    /** A queue that is being played, and the clip that the canvas has for it. */
    private static final class Level {
        final RenderQueue queue = new RenderQueue();
        int next;

        @Nullable
        ClipLink clip;

        /** The clip around the queue, if its clips are captured. */
        @Nullable
        Clip outer;
    }

    private final Visitor visitor = new Visitor(null);
    private final List<Level> levels = new ArrayList<>();
    private int depth;
    private final List<ClipLink> entering = new ArrayList<>();

    // The group that is being drawn on its own target. These are fields, so that asking for that allocates nothing.
    private final Consumer<Canvas> drawGroup = this::drawGroup;
    private @Nullable GroupNode group;
    private int groupTint;

    void draw(Node root, Canvas canvas, @Nullable Camera camera) {
        canvas.save();
        if (camera != null) {
            camera.clip(canvas);
        }
        View view = spare().queue.view;
        view.look(canvas);
        if (camera != null) {
            view.apply(camera);
        }
        view.matrix.setProduct(view.matrix, root.local());
        view.tint = root.tinted(Color.WHITE);
        play(root, canvas);
    }

    void drawOnTarget(GroupNode node, int tint) {
        Consumer<Consumer<Canvas>> target = node.target();
        if (target != null) {
            group = node;
            groupTint = tint;
            target.accept(drawGroup);
            group = null;
        }
    }

    private void drawGroup(Canvas canvas) {
        GroupNode node = requireNonNull(group, "A group's drawing has to be done before its target returns");
        int tint = node.open(canvas, groupTint);
        View view = spare().queue.view;
        view.look(canvas);
        view.tint = tint;
        play(node, canvas);
    }

    /** Plays the descendants of a node in the spare level's view, and restores the canvas once. */
    private void play(Node top, Canvas canvas) {
        try {
            start(top, canvas);
            while (depth > 0) {
                Level level = levels.get(depth - 1);
                if (level.next < level.queue.size()) {
                    play(level.queue.get(level.next++), level, canvas);
                } else {
                    if (level.outer == null) {
                        moveClip(level, null, canvas);
                    }
                    canvas.restore();
                    end();
                }
            }
        } finally {
            while (depth > 0) {
                end();
            }
        }
    }

    private void play(Command command, Level level, Canvas canvas) {
        GroupNode node = command.group;
        moveClip(level, command.clip, canvas);
        if (node == null) {
            command.draw(canvas);
            return;
        }
        command.matrix.applyTo(canvas);
        int tint = node.open(canvas, command.tint);
        View view = spare().queue.view;
        view.look(canvas);
        view.inherit(level.queue.view, command.matrix);
        view.tint = tint;
        start(node, canvas);
    }

    private void start(Node top, Canvas canvas) {
        Level level = spare();
        depth++;
        visitor.visit(top, level.queue);
        level.next = 0;
        level.outer = level.queue.jumpsBetweenCostlyClips() ? canvas.captureClip() : null;
    }

    private void end() {
        Level level = levels.get(--depth);
        level.queue.clear();
        level.clip = null;
        level.outer = null;
    }

    private Level spare() {
        if (depth == levels.size()) {
            levels.add(new Level());
        }
        return levels.get(depth);
    }

    /**
     * Gives the canvas another clip, by saves and restores, which allocate nothing. If the order jumps between costly clips,
     * each is made once and captured, so that the planner knows it again and can give it a plane of the stencil.
     */
    private void moveClip(Level level, @Nullable ClipLink wanted, Canvas canvas) {
        if (wanted == level.clip) {
            return;
        }
        ClipLink common = wanted;
        entering.clear();
        if (level.outer != null) {
            for (; common != null && common.captured == null; common = common.parent) {
                entering.add(common);
            }
            canvas.setClip(common == null ? level.outer : requireNonNull(common.captured));
        } else {
            for (ClipLink current = level.clip; current != common; ) {
                if (common != null && (current == null || common.depth > current.depth)) {
                    entering.add(common);
                    common = common.parent;
                } else {
                    canvas.restore();
                    current = requireNonNull(current).parent;
                }
            }
        }
        for (int i = entering.size() - 1; i >= 0; i--) {
            ClipLink link = entering.get(i);
            if (level.outer == null) {
                canvas.save();
            }
            link.matrix.applyTo(canvas);
            requireNonNull(link.node).clip(canvas);
            link.captured = level.outer == null ? null : canvas.captureClip();
        }
        level.clip = wanted;
    }
}
