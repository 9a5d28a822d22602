package dev.sheaf.scene;

import dev.sheaf.Canvas;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws its descendants as one command with a queue of its own, so their global Z orders them only among themselves. It can
 * also draw them on a target of their own, in place of the picture.
 */
public class GroupNode extends Node {
    private @Nullable Consumer<Consumer<Canvas>> target;

    public GroupNode() {}

    /**
     * Sends the descendants elsewhere, or with null back to the picture. The group's coordinates are then that canvas's,
     * whatever the transforms, clips and camera around it. While the group is visible it is drawn each time the scene is,
     * before the picture, so sprites can show the target's image in the same frame. Such groups take turns in tree order,
     * each after those within it.
     *
     * <pre>{@code
     * mirror.setTarget(drawing -> renderer.render(target, drawing));
     * }</pre>
     */
    public final GroupNode setTarget(@Nullable Consumer<Consumer<Canvas>> target) {
        sceneChanging();
        this.target = target;
        sceneChanged();
        touched();
        return this;
    }

    final @Nullable Consumer<Consumer<Canvas>> target() {
        return target;
    }

    @Override
    final boolean isPackable() {
        return false;
    }

    @Override
    void finishBounds(Bounds bounds) {
        if (target != null) {
            bounds.clear();
        }
    }

    @Override
    final void sceneChanged() {
        if (scene != null && target != null) {
            scene.targets.add(this);
        }
    }

    @Override
    final void sceneChanging() {
        if (scene != null && target != null) {
            scene.targets.remove(this);
        }
    }

    /** Saves the canvas for the descendants, and returns the tint that they inherit. */
    int open(Canvas canvas, int tint) {
        canvas.save();
        return tint;
    }
}
