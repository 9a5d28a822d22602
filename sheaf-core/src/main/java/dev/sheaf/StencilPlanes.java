package dev.sheaf;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Hands out the stencil's eight bits, for masks whose content is not drawn in the order of their nesting. Each mask owns a
 * plane and is {@linkplain Stencil#markPlane drawn} once; content {@linkplain Stencil#withinPlanes tests} the planes that
 * it inherited. Planes go out in the order of asking, so a scene that is traversed alike gets the same ones.
 *
 * <p>Each renderer has one for the canvas's clips. One thread at a time may use it.
 */
public final class StencilPlanes {
    public static final int COUNT = 8;

    private static final List<OptionalInt> PLANES =
            IntStream.range(0, COUNT).mapToObj(OptionalInt::of).toList();

    private final Consumer<String> warnings;
    private int used;
    private int refused;
    private boolean warned;

    /** Makes an allocator that warns through the {@link System.Logger} of this class. */
    public StencilPlanes() {
        this(warning -> System.getLogger(StencilPlanes.class.getName()).log(System.Logger.Level.WARNING, warning));
    }

    /** Makes an allocator that gives its warning to a listener. It warns once in its life, at its first refusal. */
    public StencilPlanes(Consumer<String> warnings) {
        this.warnings = requireNonNull(warnings);
    }

    /** Takes all the planes back and zeroes the counts, for a new build of a scene. */
    public void reset() {
        used = 0;
        refused = 0;
    }

    /**
     * Returns the next plane, or none if all are taken.
     *
     * @param clip what needs the plane; the warning names it by its {@code toString()}
     */
    public OptionalInt allocate(Object clip) {
        requireNonNull(clip);
        if (used < COUNT) {
            return PLANES.get(used++);
        }
        refused++;
        if (!warned) {
            warned = true;
            warnings.accept("All %d stencil planes are taken, so there is none for %s. Later refusals are only counted."
                    .formatted(COUNT, clip));
        }
        return OptionalInt.empty();
    }

    /** Returns how many planes this build has been given. */
    public int used() {
        return used;
    }

    /** Returns how many clips of this build got none. */
    public int refused() {
        return refused;
    }
}
