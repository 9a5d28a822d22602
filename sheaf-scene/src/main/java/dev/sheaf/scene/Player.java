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

        /** The clip around the queue, if its order jumps. */
        @Nullable
        Clip outer;
    }

    private final Visitor visitor = new Visitor(false);
    private final List<Level> levels = new ArrayList<>();
    private int depth;
    private final List<ClipLink> entering = new ArrayList<>();

    // What draws a group on its own target. It is made on demand, and asked to draw with no allocation.
    private @Nullable Player inner;
    private final Consumer<Canvas> drawGroup = this::drawGroup;
    private @Nullable Command group;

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

    private void drawGroup(Canvas canvas) {
        Command command = requireNonNull(group);
        GroupNode node = requireNonNull(command.group);
        int tint = node.open(canvas, command.tint);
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
        Consumer<Consumer<Canvas>> target = node == null ? null : node.target();
        if (target != null) {
            inner = inner == null ? new Player() : inner;
            inner.group = command;
            target.accept(inner.drawGroup);
            return;
        }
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
        level.outer = level.queue.jumps() && level.queue.hasClips() ? canvas.captureClip() : null;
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
     * Gives the canvas another clip. In tree order that is a matter of saves and restores. If the order jumps, each clip is
     * made once and captured, so that the planner knows it again and can give it a plane of the stencil.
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
