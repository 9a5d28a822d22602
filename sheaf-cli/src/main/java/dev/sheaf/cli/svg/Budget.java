package dev.sheaf.cli.svg;

import org.w3c.dom.Element;

/** The limits on a drawing, and what it has used of them. The drawings that it shows as images count too. */
final class Budget {
    static final int MAX_BYTES = 128 << 20;
    static final int MAX_ELEMENTS = 500_000;
    static final int MAX_DEPTH = 256;

    /** Four bytes each. */
    static final int MAX_PIXELS = 1 << 28;

    private long bytes;
    private long pixels;
    private int read;
    private int built;
    private int depth;

    void addBytes(String place, int count) {
        bytes += count;
        if (bytes > MAX_BYTES) {
            throw new Refusal(
                    place,
                    "unpacked, the drawing and its files are larger than the limit of %d MiB"
                            .formatted(MAX_BYTES >> 20));
        }
    }

    void addPixels(String place, long count) {
        pixels += count;
        if (pixels > MAX_PIXELS) {
            throw new Refusal(place, "its images have more pixels than the limit of " + MAX_PIXELS);
        }
    }

    /** Counts an element of the XML, and tells whether that was allowed. */
    boolean read() {
        return ++read <= MAX_ELEMENTS;
    }

    /** Counts an element that is about to be built, perhaps as one of many copies. */
    void enter(Source source, Element element) {
        if (++built > MAX_ELEMENTS) {
            throw tooMany(source.place(element));
        }
        if (++depth > MAX_DEPTH) {
            throw tooDeep(source.place(element));
        }
    }

    void leave() {
        depth--;
    }

    static Refusal tooMany(String place) {
        return new Refusal(
                place, "with the copies that references make, it has more elements than the limit of " + MAX_ELEMENTS);
    }

    static Refusal tooDeep(String place) {
        return new Refusal(place, "elements and references are nested deeper than the limit of " + MAX_DEPTH);
    }
}
