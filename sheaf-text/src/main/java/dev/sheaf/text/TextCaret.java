package dev.sheaf.text;

import static java.util.Objects.requireNonNull;

/**
 * A place between two characters. Where a line wraps or the direction changes, one index shows in two places, and the
 * affinity chooses between them.
 *
 * @param index how many {@code char}s lie before it
 */
public record TextCaret(int index, Affinity affinity) {
    /** The neighbour that a caret stays beside. */
    public enum Affinity {
        /** The character before it in the string. */
        UPSTREAM,
        /** The character after it in the string. */
        DOWNSTREAM
    }

    public TextCaret {
        requireNonNull(affinity);
    }

    /** Returns the caret at the leading edge of the character at an index. */
    public static TextCaret before(int index) {
        return new TextCaret(index, Affinity.DOWNSTREAM);
    }

    /** Returns the caret at the trailing edge of the character that ends at an index. */
    public static TextCaret after(int index) {
        return new TextCaret(index, Affinity.UPSTREAM);
    }
}
