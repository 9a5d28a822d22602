package dev.sheaf;

/**
 * A typeface at a size, which turns strings into glyphs. Fonts are immutable and safe to share between threads, and
 * need no device and no closing. {@code dev.sheaf.text.Typeface} makes them from files and from the system's families.
 *
 * <p>All measures are in the units of the canvas, which are pixels until it is scaled.
 */
public interface Font {
    /**
     * Returns the font that a canvas uses when it is given none.
     *
     * @throws IllegalStateException if sheaf-text is not among the program's libraries
     */
    static Font standard() {
        return StandardFont.get();
    }

    /** Returns the height of the em square. */
    double size();

    Font withSize(double size);

    /** Returns how far a line reaches above its baseline. */
    double ascent();

    /** Returns how far a line reaches below its baseline, as a positive number. */
    double descent();

    /** Returns the space between one line's descent and the next one's ascent. */
    double lineGap();

    /** Returns the distance from one baseline to the next. */
    default double lineHeight() {
        return ascent() + descent() + lineGap();
    }

    /** Returns the y of an underline's top, from the baseline and downward. */
    double underlineOffset();

    double underlineThickness();

    /** Returns the y of a strike-through's top, from the baseline and downward, so it is negative. */
    double strikeThroughOffset();

    double strikeThroughThickness();

    /**
     * Shapes a string, with its left end on the origin and its baseline along the x axis. A line break (whatever the
     * pattern {@code \R} matches) starts a new line, one {@link #lineHeight()} lower. Recent results are kept, so shaping
     * the same characters again allocates nothing.
     */
    ShapedText shape(CharSequence text);

    /**
     * Shapes a range of a string in one direction, and appends its glyphs to a buffer from left to right. This is the step
     * that lines and paragraphs are built from, and it is not cached. The characters around the range are context, so an
     * Arabic letter joins one outside it. A tab is as wide as four spaces, and other control characters have no width.
     */
    void shape(CharSequence text, int start, int end, boolean rightToLeft, GlyphBuffer out);

    /** The service through which sheaf-text supplies {@link Font#standard()}. */
    interface Provider {
        Font standard();
    }
}
