package dev.sheaf.cli.svg;

import org.xml.sax.Attributes;

/**
 * About how much heap a document will take once it is built, summed while it is read. Batik's objects are small and many, so a
 * collector works for many seconds on a heap that they fill before it gives up.
 */
final class Footprint {
    static final String TOO_LARGE = "it needs more memory than Java's heap has; allow more with -Xmx";

    // Measured after building 20,000 of a kind, with compressed pointers. Plain rectangles, circles and paths are
    // within a sixth.
    private static final int PER_ELEMENT = 2800;
    private static final int PER_ATTRIBUTE = 330;
    private static final int PER_CHARACTER_OF_PATH = 5;
    private static final int PER_CHARACTER_OF_TEXT = 650;

    private final String name;
    private long left = Runtime.getRuntime().maxMemory();

    Footprint(String name) {
        this.name = name;
    }

    void addElement(Attributes attributes) {
        long bytes = PER_ELEMENT;
        for (int i = 0; i < attributes.getLength(); i++) {
            int each = attributes.getLocalName(i).equals("d") ? PER_CHARACTER_OF_PATH : 1;
            bytes += PER_ATTRIBUTE + (long) each * attributes.getValue(i).length();
        }
        add(bytes);
    }

    /** White space is mostly indentation, which gets no glyphs. */
    void addText(CharSequence text) {
        add(PER_CHARACTER_OF_TEXT * text.chars().filter(c -> c > ' ').count());
    }

    private void add(long bytes) {
        left -= bytes;
        if (left < 0) {
            throw new Refusal(name, TOO_LARGE);
        }
    }
}
