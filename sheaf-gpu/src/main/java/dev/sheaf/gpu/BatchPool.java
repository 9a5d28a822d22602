package dev.sheaf.gpu;

import dev.sheaf.Batch;
import dev.sheaf.internal.recording.Insides;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The batches that a renderer records into. Two take turns, since one may still be uploading, and a drawing that itself
 * renders a picture gets a third.
 */
final class BatchPool {
    private final boolean cull;
    private final Deque<Batch> free = new ArrayDeque<>();
    private @Nullable Batch uploading;

    BatchPool(boolean cull) {
        this.cull = cull;
    }

    Batch take(int width, int height) {
        Batch batch = free.poll();
        if (batch == null) {
            return new Batch(width, height, cull);
        }
        batch.reset(width, height);
        return batch;
    }

    /** Takes a batch back and lets go of its images, so that they can be collected, or updated without a copy. */
    void giveBack(Batch batch) {
        // Threads that have clashed on its canvas may still be drawing, and would spoil a later frame.
        if (!Insides.recording(batch).guard().hasClashed()) {
            Insides.recording(batch).releaseImages();
            free.push(batch);
        }
    }

    /** Takes back a batch whose records are still being read. Those of the one before no longer are. */
    void giveBackUploading(Batch batch) {
        Insides.recording(batch).releaseImages();
        if (uploading != null) {
            free.push(uploading);
        }
        uploading = batch;
    }
}
