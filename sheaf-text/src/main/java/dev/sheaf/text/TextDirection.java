package dev.sheaf.text;

import java.text.Bidi;

/** The base direction of a {@link Paragraph}, which orders its runs of either direction and says where a line starts. */
public enum TextDirection {
    /** That of the first letter with a direction, or else left to right. It is found anew after each paragraph break. */
    AUTO(Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT),
    LEFT_TO_RIGHT(Bidi.DIRECTION_LEFT_TO_RIGHT),
    RIGHT_TO_LEFT(Bidi.DIRECTION_RIGHT_TO_LEFT);

    final int bidiFlags;

    TextDirection(int bidiFlags) {
        this.bidiFlags = bidiFlags;
    }
}
