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
    public static final RendererOptions DEFAULT = new RendererOptions(null, Set.of(), null, share -> {});

    final @Nullable Backend backend;
    final @Nullable Consumer<String> debug;
    final DoubleConsumer progress;
    private final Set<Optimization> disabled;

    private RendererOptions(
            @Nullable Backend backend,
            Set<Optimization> disabled,
            @Nullable Consumer<String> debug,
            DoubleConsumer progress) {
        this.backend = backend;
        this.disabled = disabled;
        this.debug = debug;
        this.progress = progress;
    }

    /** Uses only this backend, and never falls back to another. */
    public RendererOptions withBackend(Backend backend) {
        return new RendererOptions(requireNonNull(backend), disabled, debug, progress);
    }

    /** Switches optimisations off. */
    public RendererOptions without(Optimization... optimizations) {
        Set<Optimization> more = EnumSet.noneOf(Optimization.class);
        more.addAll(disabled);
        Collections.addAll(more, optimizations);
        return new RendererOptions(backend, more, debug, progress);
    }

    /**
     * Turns on the driver's checks, which are slow: Vulkan's validation layer, synchronisation included, or OpenGL's
     * debug output.
     *
     * @param listener receives each warning and error, on any thread, and must not throw
     */
    public RendererOptions withDebug(Consumer<String> listener) {
        return new RendererOptions(backend, disabled, requireNonNull(listener), progress);
    }

    /**
     * Follows the drawing of pictures that are too large for one target.
     *
     * @param listener receives the share of the pieces that are done, from 0 to 1, on the device's thread
     */
    public RendererOptions withProgress(DoubleConsumer listener) {
        return new RendererOptions(backend, disabled, debug, requireNonNull(listener));
    }

    public boolean uses(Optimization optimization) {
        return !disabled.contains(optimization);
    }
}
