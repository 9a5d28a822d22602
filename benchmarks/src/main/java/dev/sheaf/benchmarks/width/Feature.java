package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.scene.Node;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** One kind of item, in each vocabulary. Items lie in a square at the origin, and what they need is made in advance. */
interface Feature {
    /** How many different items there are, which the rest repeat. */
    int KINDS = 4096;

    void draw(Canvas canvas, int item);

    Node node(int item);

    void draw(io.github.humbleui.skija.Canvas canvas, int item);

    void draw(Graphics2D graphics, int item);

    /** Returns one of the different items as an element of SVG. */
    String svg(int kind);

    /** Returns what that element refers to. */
    default String svgDefinition(int kind) {
        return "";
    }

    /** Tells whether Skija's SVG draws those elements. */
    default boolean inSkiasSvg() {
        return true;
    }

    /** Writes a crowd of these items into a folder, and returns the file to draw. */
    default Path write(Crowd crowd, Path folder) throws IOException {
        return CrowdFiles.svg(crowd, folder);
    }

    /** Returns what makes the items for a {@code Batch} of libGDX, if that can say them. */
    default Optional<Supplier<GdxItems.Sprites>> inBatch() {
        return Optional.empty();
    }

    /** The same for any part of libGDX. */
    default Optional<Supplier<? extends GdxItems>> inGdx() {
        return inBatch().map(sprites -> sprites);
    }

    /** Makes the changes that precede a frame, for Sheaf's own vocabulary, Skia's or AWT's. */
    default void change(int frame, Class<?> vocabulary) {}

    /** Returns an item's colour, which is translucent so that none hides another. */
    static int color(int item) {
        return 0xC0000000 | (item % KINDS * 0x9E3779B9) >>> 8;
    }

    /** Returns that colour as attributes of SVG. */
    static String svgColor(String property, String opacity, int item) {
        return "%s='#%06x' %s='.753'".formatted(property, color(item) & 0xFFFFFF, opacity);
    }

    static String svgFill(int item) {
        return svgColor("fill", "fill-opacity", item);
    }
}
