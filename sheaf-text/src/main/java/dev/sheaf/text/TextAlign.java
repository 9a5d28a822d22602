package dev.sheaf.text;

/** Where the lines of a {@link Paragraph} lie across its width. */
public enum TextAlign {
    /** At the left in left-to-right text, and at the right in right-to-left text. */
    START,
    /** Opposite to {@link #START}. */
    END,
    LEFT,
    RIGHT,
    CENTER,
    /**
     * Spread to the full width, at spaces and between the words of scripts that have none. A line that was not wrapped lies
     * at the start.
     */
    JUSTIFY;

    /** Returns the share of a line's spare room that lies to its left. */
    double share(boolean rightToLeft) {
        return switch (this) {
            case START, JUSTIFY -> rightToLeft ? 1 : 0;
            case END -> rightToLeft ? 0 : 1;
            case LEFT -> 0;
            case RIGHT -> 1;
            case CENTER -> 0.5;
        };
    }
}
