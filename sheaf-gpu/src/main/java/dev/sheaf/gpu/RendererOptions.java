package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** How to open a {@link Renderer}. Options are immutable; start from {@link #DEFAULT}. */
public final class RendererOptions {
    /** The best device there is, with every optimisation on. */
    public static final RendererOptions DEFAULT = new RendererOptions(null, Set.of(), null, share -> {}, 2L << 30);

    final @Nullable Backend backend;
    final @Nullable Consumer<String> debug;
    final DoubleConsumer progress;
    final long memoryBudget;
    private final Set<Optimization> disabled;

    private RendererOptions(
            @Nullable Backend backend,
            Set<Optimization> disabled,
            @Nullable Consumer<String> debug,
            DoubleConsumer progress,
            long memoryBudget) {
        this.backend = backend;
        this.disabled = disabled;
        this.debug = debug;
        this.progress = progress;
        this.memoryBudget = memoryBudget;
    }

    /** Uses only this backend, and never falls back to another. */
    public RendererOptions withBackend(Backend backend) {
        return new RendererOptions(requireNonNull(backend), disabled, debug, progress, memoryBudget);
    }

    /** Switches optimisations off. */
    public RendererOptions without(Optimization... optimizations) {
        Set<Optimization> more = EnumSet.noneOf(Optimization.class);
        more.addAll(disabled);
        Collections.addAll(more, optimizations);
        return new RendererOptions(backend, more, debug, progress, memoryBudget);
    }

    /**
     * Turns on the driver's checks, which are slow: Vulkan's validation layer, synchronisation included, or OpenGL's
     * debug output.
     *
     * @param listener receives each warning and error, on a thread of its own, while the driver waits
     */
    public RendererOptions withDebug(Consumer<String> listener) {
        return new RendererOptions(backend, disabled, new DebugRelay(requireNonNull(listener)), progress, memoryBudget);
    }

    /**
     * Follows the drawing of pictures that are too large for one target.
     *
     * @param listener receives the share of the pieces that are done, from 0 to 1, on the device's thread, and must not call
     *     the renderer
     */
    public RendererOptions withProgress(DoubleConsumer listener) {
        return new RendererOptions(backend, disabled, debug, requireNonNull(listener), memoryBudget);
    }

    /**
     * Sets the GPU memory for images and layers, which is 2 GiB by default. Those that have not been drawn for longest make room
     * for others. A frame that needs more is still right, but uploads the rest each time, in further draw calls. Targets and
     * what plug-ins make do not count.
     */
    public RendererOptions withMemoryBudget(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("A memory budget is 0 bytes or more, but got " + bytes);
        }
        return new RendererOptions(backend, disabled, debug, progress, bytes);
    }

    /** Tells whether an optimisation is still on. */
    public boolean uses(Optimization optimization) {
        return !disabled.contains(optimization);
    }
}
