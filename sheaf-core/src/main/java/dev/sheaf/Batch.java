package dev.sheaf;

import dev.sheaf.ThreadGuard.Turn;
import dev.sheaf.internal.plan.Occlusion;
import dev.sheaf.internal.plan.PlanOptions;
import dev.sheaf.internal.recording.Cuts;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recorded picture: what was drawn on its {@linkplain #canvas() canvas} or {@linkplain #push pushed}, in order.
 * Recording and inspecting need no GPU, and different threads can fill different batches. Rendering does not change a
 * batch, so a finished one can be rendered many times, and by several renderers at once.
 */
@SuppressWarnings("try") // a turn is only held
public final class Batch {
    private final Recording recording = new Recording();
    private final Canvas canvas;

    /** Starts an empty picture of this size in pixels. */
    public Batch(int width, int height) {
        this(width, height, true);
    }

    /**
     * Starts an empty picture of this size in pixels.
     *
     * @param cull whether to drop draws that lie outside the picture or their clip, which changes no pixel
     */
    public Batch(int width, int height, boolean cull) {
        this(width, height, cull, false);
    }

    private Batch(int width, int height, boolean cull, boolean replayable) {
        Canvas plain = new Canvas(recording, cull);
        canvas = replayable ? new ScriptCanvas(plain) : plain;
        recording.onSeal(plain::seal);
        recording.onRelease(plain::forgetDraws);
        reset(width, height);
    }

    /**
     * Starts an empty picture that can also be {@linkplain Canvas#draw(Batch) drawn on other canvases}, under any transform.
     * It keeps every call, also of what lies outside it, so recording allocates.
     */
    public static Batch replayable(int width, int height) {
        return new Batch(width, height, false, true);
    }

    /**
     * Empties the batch and resets its canvas for a new picture, keeping the memory. Do this before updating an image
     * that the batch has drawn, since the batch would otherwise need a copy of the old pixels.
     */
    public void reset(int width, int height) {
        try (Turn turn = canvas.guard.enter()) {
            Image.checkSize(width, height);
            recording.reset(width, height);
            canvas.reset();
        }
    }

    /** {@linkplain #reset Resets} the batch for a picture of the same size. */
    public void clear() {
        reset(width(), height());
    }

    /** Returns a batch with the same draws, whose canvas has no transform and no clip. Each can then change alone. */
    public Batch copy() {
        recording.checkComplete();
        Batch copy = new Batch(width(), height(), canvas.isCulling(), canvas instanceof ScriptCanvas);
        if (canvas instanceof ScriptCanvas from && copy.canvas instanceof ScriptCanvas to) {
            to.script.set(from.script, from.saveCount());
        }
        copy.recording.set(recording);
        copy.canvas.meshes.log.set(canvas.meshes.log);
        return copy;
    }

    /** Appends a mesh in its own colours and texture. */
    public void push(Mesh mesh) {
        push(mesh, Paint.DEFAULT);
    }

    /** Appends a mesh with a paint, which gives it its material, colour filter and blend. */
    public void push(Mesh mesh, Paint paint) {
        push(mesh, Perspective.IDENTITY, paint, null);
    }

    /** Appends a mesh with a paint and a scissor. */
    public void push(Mesh mesh, Paint paint, @Nullable Rect scissor) {
        push(mesh, Perspective.IDENTITY, paint, scissor);
    }

    /**
     * Appends a mesh, under the canvas's transform and clip. Unlike a draw on the canvas, it is kept even if it lies
     * outside the picture.
     *
     * @param scissor the pixels to which the GPU's scissor limits it, whatever the transform; one with no pixels drops the draw. Draws with different scissors share no draw call, whereas those with different clips do.
     * @throws IllegalArgumentException if the mesh's arrays do not fit together, in which case nothing is appended
     */
    public void push(Mesh mesh, Perspective perspective, Paint paint, @Nullable Rect scissor) {
        canvas.push(mesh, perspective, paint, scissor, false);
    }

    /**
     * Gives later draws a role in the stencil, pushed ones and the canvas's alike. It is saved and restored with the canvas's
     * clip, and a layer has a stencil of its own. The canvas's clips still apply, but do without the stencil in a picture or
     * layer that has roles.
     *
     * @throws IllegalStateException if the picture or layer has already used the stencil in the other way
     */
    public void setStencil(Stencil stencil) {
        canvas.setStencil(stencil);
    }

    /**
     * Stops each draw from writing pixels that a later opaque one replaces, and returns how many draws that narrowed or
     * dropped. They are counted as {@linkplain #size() primitives}, but for a mesh, which is one. The picture and the order
     * stay the same, and {@link #plan()} shows what is left.
     *
     * <p>A renderer does this by itself in each frame, as far as it pays. This call looks at every draw, and renderers use
     * its result until the batch next changes, so it suits one that is rendered many times.
     */
    public int occlude() {
        try (Turn turn = canvas.guard.enter()) {
            recording.checkComplete();
            recording.finish();
            Cuts cuts = new Cuts();
            new Occlusion(PlanOptions.Effort.UNLIMITED)
                    .find(recording, recording.passes().get(Pass.ROOT).bounds, cuts);
            recording.setCuts(cuts);
            return cuts.draws();
        }
    }

    /**
     * Takes this point from the position of every scissor, for when the origin of the pixels moves there, as a layer's
     * does. Nothing else moves. {@link Canvas#saveLayer} needs no such call: its layers keep the picture's pixels.
     */
    public void rebaseScissors(int originX, int originY) {
        try (Turn turn = canvas.guard.enter()) {
            canvas.meshes.moveScissors(-originX, -originY);
        }
    }

    /** Returns the canvas that draws into this batch. */
    public Canvas canvas() {
        return canvas;
    }

    public int width() {
        return recording.width();
    }

    public int height() {
        return recording.height();
    }

    /** Returns the number of primitives that the batch holds: its quads, of which a path or a mesh takes several, and a {@link QuadList} or a long line of text may take one. */
    public int size() {
        return recording.size();
    }

    /** Returns the number of primitives that were dropped because they could not show. */
    public long culled() {
        return recording.culled();
    }

    /** Returns a number that changes with the content, and that no other content ever has. */
    public long version() {
        return canvas.version();
    }

    /** Returns the draws in the order in which they were made, with those that layers add for their effects. */
    public List<Draw> draws() {
        return inspector().draws();
    }

    /** Returns the number of {@link #draws()}. */
    public int drawCount() {
        return draws().size();
    }

    /** Returns the vertices of all the meshes, in order, as they were given. */
    public List<Vertex> vertices() {
        return inspector().vertices();
    }

    /** Returns the indices of all the meshes, in order, counted from the first of {@link #vertices()}. */
    public int[] indices() {
        return canvas.meshes.log.indices();
    }

    /** Returns the {@linkplain Image#textureSlot() slots} of the images that it samples, ascending and each once. */
    public long[] textureSlots() {
        return inspector().textureSlots();
    }

    /**
     * Returns the GPU draw calls in which a renderer with default settings draws it, in their order. A renderer needs
     * more only if the picture is larger than its targets can be, or the images overflow its texture pages. A software
     * driver's renderer looks harder for what is hidden, and so may differ, unless {@link #occlude()} has settled that.
     */
    public List<PlannedRun> plan() {
        return inspector().plan();
    }

    /** Returns how many of the {@linkplain #plan() draw calls} have to bind a pipeline. */
    public int pipelineBinds() {
        return (int) plan().stream().filter(PlannedRun::bindsPipeline).count();
    }

    /** Tells whether any draw has a role in the stencil, or lies in a clip that the planner gives one. */
    public boolean needsStencil() {
        return inspector().stencils().anyMatch(stencil -> !stencil.equals(Stencil.NONE));
    }

    /** Returns the greatest {@linkplain Stencil#depth() depth} that those draws reach. */
    public int stencilDepth() {
        return inspector().stencils().mapToInt(Stencil::depth).max().orElse(0);
    }

    private BatchInspector inspector() {
        return new BatchInspector(recording, canvas.meshes.log);
    }

    Recording recording() {
        return recording;
    }
}
