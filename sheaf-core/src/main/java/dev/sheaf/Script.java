package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.recording.Matrix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The calls that made a batch, for making them again under another transform. Records could not serve for that: a path's
 * cells, a clip's pixels and a layer's size all depend on the transform. Sprites and boxes are kept in a list in place
 * of calls, so they stay on the GPU.
 */
final class Script {

    /** A call, which may use and keep the clips that the replay has captured so far. */
    private record Step(Transform transform, Role role, BiConsumer<Canvas, List<Clip>> call) {}

    private enum Role {
        DRAW,
        STATE,
        LAYER,
        /** A layer in perspective, whose pixels are its own. The steps inside count from its transform. */
        PLANE
    }

    private static final Step SAVE = new Step(Transform.IDENTITY, Role.STATE, (canvas, clips) -> canvas.save());
    private static final Step RESTORE = new Step(Transform.IDENTITY, Role.STATE, (canvas, clips) -> canvas.restore());

    private final List<Step> steps = new ArrayList<>();
    private final Map<Clip, Integer> captures = new HashMap<>();
    private @Nullable QuadList open;
    private int background;

    /** Saves that no step has needed yet. Most only guard a transform, and would break a list for nothing. */
    private int pendingSaves;

    /** The clip of the latest save, if setting that was all that the save was for, and nothing but draws has followed. */
    private @Nullable Clip soleClip;

    /** The list that was open before the last step, which matters only if that is the restore of such a save. */
    private @Nullable QuadList openAtRestore;

    private boolean soleClipRestored;

    void reset() {
        soleClip = null;
        openAtRestore = null;
        steps.clear();
        captures.clear();
        open = null;
        background = Color.TRANSPARENT;
        pendingSaves = 0;
    }

    /** Becomes a copy of another, whose canvas has this many saves open, and closes those and any clip. */
    void set(Script other, int openSaves) {
        steps.add(SAVE);
        steps.addAll(other.steps);
        steps.addAll(Collections.nCopies(openSaves - other.pendingSaves + 1, RESTORE));
        captures.putAll(other.captures);
        background = other.background;
        // The list is shared from now on.
        other.open = null;
        other.soleClip = null;
    }

    void addDraw(Transform transform, Consumer<Canvas> call) {
        add(transform, Role.DRAW, (canvas, clips) -> call.accept(canvas));
    }

    /** Adds a call that lasts until a restore. */
    void addState(Transform transform, Consumer<Canvas> call) {
        flushSaves();
        add(transform, Role.STATE, (canvas, clips) -> call.accept(canvas));
    }

    void addLayer(Transform transform, Layer layer) {
        flushSaves();
        add(transform, layer.plane == null ? Role.LAYER : Role.PLANE, (canvas, clips) -> canvas.saveLayer(layer));
    }

    void addSave() {
        pendingSaves++;
    }

    void addRestore() {
        if (pendingSaves > 0) {
            pendingSaves--;
        } else {
            Clip restored = soleClipRestored ? null : soleClip;
            openAtRestore = open;
            add(RESTORE);
            soleClip = restored;
            soleClipRestored = true;
        }
    }

    void addCapture(Clip clip) {
        captures.put(clip, captures.size());
        add(Transform.IDENTITY, Role.STATE, (canvas, clips) -> clips.add(canvas.captureClip()));
    }

    void addReinstate(Clip clip) {
        int number = requireNonNull(captures.get(clip));
        if (clip == soleClip && soleClipRestored && pendingSaves == 1) {
            // Draws that each save, set the same clip and restore share one save, and so one list.
            steps.remove(steps.size() - 1);
            pendingSaves = 0;
            open = openAtRestore;
        } else {
            boolean saved = pendingSaves > 0;
            flushSaves();
            add(Transform.IDENTITY, Role.STATE, (canvas, clips) -> canvas.setClip(clips.get(number)));
            soleClip = saved ? clip : null;
        }
        soleClipRestored = false;
    }

    /** Forgets what has been drawn, but not the clips. No layer is open. */
    void clear(int color) {
        steps.removeIf(step -> step.role == Role.DRAW);
        steps.replaceAll(step -> step.role == Role.STATE ? step : SAVE);
        open = null;
        soleClip = null;
        background = color;
    }

    /**
     * Adds an entry for the caller to fill, and returns the list that it is the last of.
     *
     * @param x the part of the entry's position that its transform takes; see {@link #far}
     */
    QuadList addEntry(Matrix transform, double x, double y) {
        QuadList list = open;
        if (list == null || list.size() == QuadList.MAX_SIZE) {
            QuadList made = new QuadList();
            addDraw(Transform.IDENTITY, canvas -> canvas.draw(made));
            list = made;
            open = made;
        }
        list.resize(list.size() + 1);
        if (!transform.sameAs(Pen.PIXELS) || x != 0 || y != 0) {
            list.setTransform(
                    list.size() - 1,
                    transform.a,
                    transform.b,
                    transform.c,
                    transform.d,
                    transform.mapX(x, y),
                    transform.mapY(x, y));
        }
        return list;
    }

    /** Returns the part of a position that is too far out for an entry's floats. */
    static double far(double position) {
        return Math.abs(position) > CanvasState.NEAR ? position : 0;
    }

    /** Makes the calls on a canvas, under its transform. */
    void play(Canvas canvas, int width, int height) {
        int saves = canvas.saveCount();
        canvas.save();
        try {
            if (Color.alpha(background) != 0) {
                canvas.fillRect(0, 0, width, height, background);
            }
            play(canvas, 0, captures.isEmpty() ? List.of() : new ArrayList<>(), false);
        } finally {
            canvas.restoreToCount(saves);
        }
    }

    /**
     * Plays from a step to the end of the script, or of the layer that has just begun, and returns the step after that.
     * Transforms count from the canvas's present one.
     */
    private int play(Canvas canvas, int first, List<Clip> clips, boolean inLayer) {
        Matrix base = canvas.matrix();
        double a = base.a;
        double b = base.b;
        double c = base.c;
        double d = base.d;
        double tx = base.tx;
        double ty = base.ty;
        int saves = canvas.saveCount();
        int next = first;
        while (next < steps.size() && !(inLayer && canvas.saveCount() < saves)) {
            Step step = steps.get(next++);
            canvas.setTransform(a, b, c, d, tx, ty);
            canvas.concat(step.transform);
            step.call.accept(canvas, clips);
            if (step.role == Role.PLANE) {
                next = play(canvas, next, clips, true);
            }
        }
        return next;
    }

    private void add(Transform transform, Role role, BiConsumer<Canvas, List<Clip>> call) {
        add(new Step(transform, role, call));
    }

    private void add(Step step) {
        steps.add(step);
        open = null;
        if (step.role != Role.DRAW || soleClipRestored) {
            soleClip = null;
        }
    }

    private void flushSaves() {
        for (; pendingSaves > 0; pendingSaves--) {
            add(SAVE);
        }
    }
}
