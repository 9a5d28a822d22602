package dev.sheaf.text;

/**
 * How a galley is cut into lines and placed.
 *
 * @param lineHeight in font sizes, or 0 for each font's own
 * @param tabWidth the distance between tab stops, or 0 for that of a tab in the first font
 */
record Format(double width, TextAlign align, double lineHeight, double tabWidth, int maxLines, String ellipsis) {
    static final Format DEFAULT =
            new Format(Double.POSITIVE_INFINITY, TextAlign.START, 0, 0, Integer.MAX_VALUE, "\u2026");

    Format withWidth(double width) {
        return new Format(width, align, lineHeight, tabWidth, maxLines, ellipsis);
    }

    Format withAlign(TextAlign align) {
        return new Format(width, align, lineHeight, tabWidth, maxLines, ellipsis);
    }

    Format withLineHeight(double lineHeight) {
        return new Format(width, align, lineHeight, tabWidth, maxLines, ellipsis);
    }

    Format withTabWidth(double tabWidth) {
        return new Format(width, align, lineHeight, tabWidth, maxLines, ellipsis);
    }

    Format withLimit(int maxLines, String ellipsis) {
        return new Format(width, align, lineHeight, tabWidth, maxLines, ellipsis);
    }
}
