package dev.sheaf.text.system;

import dev.sheaf.Font;
import dev.sheaf.text.Typeface;

/** Gives the canvas its default font. */
public final class StandardProvider implements Font.Provider {
    private static final double SIZE = 16;

    public StandardProvider() {}

    @Override
    public Font standard() {
        return Typeface.standard().font(SIZE);
    }
}
