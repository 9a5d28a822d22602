package dev.sheaf.text;

/**
 * One line of a {@link Paragraph}, in the paragraph's coordinates.
 *
 * @param start the index of its first character
 * @param end the index after the last one that shows. Spaces at the end of a line hang outside it, and have no part in its
 *     width or alignment.
 * @param next the index after those spaces and any line break, where the next line starts
 * @param width with any hyphen or ellipsis
 * @param rightToLeft its base direction
 */
public record TextLine(
        int start,
        int end,
        int next,
        double left,
        double width,
        double top,
        double baseline,
        double bottom,
        boolean rightToLeft) {
    public double right() {
        return left + width;
    }

    public double height() {
        return bottom - top;
    }
}
