package dev.sheaf.internal.recording;

import org.jspecify.annotations.Nullable;

/** A hard-edged path or mesh among a recording's clips, which the planner may give to the stencil. It is reused. */
public final class HardClip {
    /** In place of the number of a hard clip, where there is none. */
    public static final int NONE = -1;

    /** The pixels in which it can keep anything. */
    public final Box pixels = new Box();

    int row;
    int parent;
    int depth;
    boolean expendable;

    @Nullable
    String name;

    /** Returns its {@link ClipRows}. A later clip has later rows. */
    public int row() {
        return row;
    }

    /** Returns the number of the nearest hard clip around it, which is a lower one. */
    public int parent() {
        return parent;
    }

    /** Returns how many hard clips its content lies in, itself included. */
    public int depth() {
        return depth;
    }

    public boolean isExpendable() {
        return expendable;
    }

    public @Nullable String name() {
        return name;
    }

    void set(HardClip other) {
        pixels.set(other.pixels);
        row = other.row;
        parent = other.parent;
        depth = other.depth;
        expendable = other.expendable;
        name = other.name;
    }

    @Override
    public String toString() {
        return name != null
                ? "the clip \"" + name + "\""
                : "the clip of %.0f x %.0f pixels at (%.0f, %.0f)"
                        .formatted(pixels.width(), pixels.height(), pixels.left, pixels.top);
    }
}
