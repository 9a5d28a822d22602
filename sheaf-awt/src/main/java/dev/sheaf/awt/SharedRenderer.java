package dev.sheaf.awt;

import dev.sheaf.gpu.Renderer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The renderer for those who bring none. It is opened when first needed, and closed when the process ends. */
final class SharedRenderer {
    private static @Nullable Renderer shared;

    private SharedRenderer() {}

    /** Runs a job on a caller's own renderer if it has one, and otherwise on the shared one while no other thread uses that. */
    static <T> T call(@Nullable Renderer own, Function<Renderer, T> job) {
        if (own != null) {
            return job.apply(own);
        }
        synchronized (SharedRenderer.class) {
            if (shared == null) {
                shared = Renderer.offscreen();
            }
            return job.apply(shared);
        }
    }
}
