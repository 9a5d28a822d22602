package dev.sheaf;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a shape narrows a canvas's clip. Modes are immutable; start from one of the constants. */
public final class ClipMode {
    /** Keeps what lies inside the shape, with an anti-aliased edge. It is the default. */
    public static final ClipMode INTERSECT = new ClipMode(false, false, false, null);

    /** Keeps what lies outside the shape, with an anti-aliased edge. */
    public static final ClipMode DIFFERENCE = new ClipMode(true, false, false, null);

    /** Keeps the pixels whose centres lie inside the shape, so clips that share an edge leave no gap and no overlap. */
    public static final ClipMode HARD_INTERSECT = new ClipMode(false, true, false, null);

    /** Keeps the pixels that {@link #HARD_INTERSECT} would not. */
    public static final ClipMode HARD_DIFFERENCE = new ClipMode(true, true, false, null);

    private final boolean difference;
    private final boolean hard;
    private final boolean expendable;
    final @Nullable String name;

    private ClipMode(boolean difference, boolean hard, boolean expendable, @Nullable String name) {
        this.difference = difference;
        this.hard = hard;
        this.expendable = expendable;
        this.name = name;
    }

    public boolean isDifference() {
        return difference;
    }

    public boolean isHard() {
        return hard;
    }

    public boolean isExpendable() {
        return expendable;
    }

    /**
     * Returns this mode for a clip that fails toward drawing. If it needs one of the {@link StencilPlanes} and none is
     * left, it is left out, where it would otherwise be worked out for each pixel. Its content keeps every other clip.
     * Only a hard path or mesh can need a plane, and only where the order of drawing jumps between such clips.
     */
    public ClipMode expendable() {
        return new ClipMode(difference, hard, true, name);
    }

    /** Returns this mode with a name, by which the warning of {@link StencilPlanes} calls the clip. */
    public ClipMode named(String name) {
        return new ClipMode(difference, hard, expendable, requireNonNull(name));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClipMode mode
                && difference == mode.difference
                && hard == mode.hard
                && expendable == mode.expendable
                && Objects.equals(name, mode.name);
    }

    @Override
    public int hashCode() {
        return Objects.hash(difference, hard, expendable, name);
    }

    @Override
    public String toString() {
        return "ClipMode[difference=%s, hard=%s, expendable=%s, name=%s]".formatted(difference, hard, expendable, name);
    }
}
