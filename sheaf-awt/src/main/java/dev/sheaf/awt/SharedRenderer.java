package dev.sheaf.awt;

import dev.sheaf.gpu.Renderer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The renderer for those who bring none. It is opened when first needed, and closed when the process ends. */
final class SharedRenderer {
    private static @Nullable Renderer renderer;

    private SharedRenderer() {}

    /** Runs a job while no other thread uses the renderer. */
    static synchronized <T> T call(Function<Renderer, T> job) {
        if (renderer == null) {
            renderer = Renderer.offscreen();
        }
        return job.apply(renderer);
    }
}
