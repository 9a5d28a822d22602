package dev.sheaf.gpu.device;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The pass, pipeline and slots that the next draw or dispatch would use. They are checked again each time, since any
 * of them may have been closed or mapped after it was bound.
 */
final class BoundState {
    private final Arguments check;
    private final @Nullable GpuBuffer[] storage = new GpuBuffer[Bindings.MAX_STORAGE_BUFFERS];
    private final @Nullable GpuTexture[] textures = new GpuTexture[Bindings.MAX_TEXTURES];
    private @Nullable GpuTexture image;
    private @Nullable GpuBuffer indices;
    private @Nullable Pipeline pipeline;
    private @Nullable GpuTexture color;
    private @Nullable GpuTexture depth;
    private long passes;

    BoundState(Arguments check) {
        this.check = check;
    }

    /** Returns how many passes have begun. */
    long passes() {
        return passes;
    }

    boolean inPass() {
        return color != null || depth != null;
    }

    /** Returns the spec of the texture that gives the pass its size. */
    TextureSpec target() {
        return requireNonNull(color != null ? color : depth).spec();
    }

    void beginPass(@Nullable GpuTexture newColor, @Nullable GpuTexture newDepth) {
        color = newColor;
        depth = newDepth;
        pipeline = null;
        passes++;
    }

    void endPass() {
        color = null;
        depth = null;
        pipeline = null;
    }

    void forgetBindings() {
        Arrays.fill(storage, null);
        Arrays.fill(textures, null);
        image = null;
        indices = null;
        pipeline = null;
    }

    void bind(Pipeline newPipeline) {
        check.owned(newPipeline);
        Attachments wanted = newPipeline.attachments();
        if ((wanted != null) != inPass()) {
            throw new IllegalStateException(
                    "The " + newPipeline + (inPass() ? " computes: end the pass first" : " draws: begin a pass first"));
        }
        if (wanted != null
                && (wanted.color() != format(color)
                        || wanted.depth() != format(depth)
                        || wanted.samples() != target().samples())) {
            throw new IllegalArgumentException("The %s was made for %s, and the pass has %s"
                    .formatted(newPipeline, wanted, new Attachments(format(color), format(depth), target().samples())));
        }
        pipeline = newPipeline;
    }

    void bindStorage(int slot, GpuBuffer buffer) {
        storage[slot] = buffer;
    }

    void bindTexture(int slot, GpuTexture texture) {
        Arguments.index("texture slot", slot, textures.length);
        if (inPass() && texture.passesBefore == passes) {
            throw new IllegalStateException("The " + texture + " was made during this pass: make it before");
        }
        textures[slot] = texture;
    }

    void bindImage(GpuTexture texture) {
        image = texture;
    }

    void bindIndices(GpuBuffer buffer) {
        indices = buffer;
    }

    Pipeline pipeline() {
        if (pipeline == null) {
            throw new IllegalStateException("No pipeline is bound: bind one after each pass begins or ends");
        }
        check.owned(pipeline);
        return pipeline;
    }

    void checkSlots() {
        Bindings bindings = pipeline().bindings();
        if (bindings.image()) {
            check.owned(bound(image, "STORAGE_IMAGE", 0));
        }
        for (int slot = 0; slot < bindings.storageBuffers(); slot++) {
            check.range(bound(storage[slot], "STORAGE", slot), 0, 0);
        }
        for (int slot = 0; slot < bindings.textures(); slot++) {
            GpuTexture texture = bound(textures[slot], "TEXTURE", slot);
            check.owned(texture);
            if (texture == color || texture == depth || (bindings.image() && texture == image)) {
                throw new IllegalStateException(
                        "TEXTURE(%d) holds the %s, which the pass draws on: sample a copy".formatted(slot, texture));
            }
        }
    }

    void checkDraw(int firstIndex, int indexCount) {
        checkSlots();
        if (indices == null) {
            throw new IllegalStateException("No indices are bound: call bindIndices before a draw");
        }
        check.range(indices, (long) firstIndex * Integer.BYTES, (long) indexCount * Integer.BYTES);
        if (color != null) {
            check.owned(color);
        }
        if (depth != null) {
            check.owned(depth);
        }
    }

    private <T> T bound(@Nullable T resource, String kind, int slot) {
        if (resource == null) {
            throw new IllegalStateException("Nothing is bound to %s(%d) of the %s".formatted(kind, slot, pipeline));
        }
        return resource;
    }

    private static @Nullable Format format(@Nullable GpuTexture texture) {
        return texture == null ? null : texture.spec().format();
    }
}
