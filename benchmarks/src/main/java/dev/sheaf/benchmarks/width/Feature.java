package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.scene.Node;
import java.awt.Graphics2D;

/** One kind of item, in each vocabulary. Items lie in a square at the origin, and what they need is made in advance. */
interface Feature {
    /** How many different items there are, which the rest repeat. */
    int KINDS = 4096;

    void draw(Canvas canvas, int item);

    Node node(int item);

    void draw(io.github.humbleui.skija.Canvas canvas, int item);

    /** Tells whether AWT has a word for it. */
    default boolean inAwt() {
        return false;
    }

    default void draw(Graphics2D graphics, int item) {
        throw new UnsupportedOperationException("AWT cannot draw " + this);
    }

    /** Makes the changes that precede a frame, for Sheaf's own vocabulary, Skia's or AWT's. */
    default void change(int frame, Class<?> vocabulary) {}

    /** Returns an item's colour, which is translucent so that none hides another. */
    static int color(int item) {
        return 0xC0000000 | (item % KINDS * 0x9E3779B9) >>> 8;
    }
}
