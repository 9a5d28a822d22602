package dev.sheaf.text.face;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_READONLY;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_reference;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_blob_create;

import dev.sheaf.text.FontAxis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One face of a file in memory, with all that its variations share. */
public final class FontFile {
    private static final Cleaner CLEANER = Cleaner.create();

    /** A variation that is asked for again is the same source of glyphs, so its cached glyphs serve again. */
    private static final int KEPT_VARIATIONS = 256;

    private final String name;
    private final ByteBuffer data;
    private final Description description;
    private final Repertoire repertoire;
    private final Map<List<Float>, Face> variations = new LinkedHashMap<>(4, 0.75f, true);

    final int unitsPerEm;
    final long harfBuzz;
    final long withoutLegacyKerning;
    final boolean kernsInPairs;
    final @Nullable Outlines outlines;

    /** Checks and opens a face of a direct buffer, which must never change. */
    public FontFile(String name, ByteBuffer data, int index) throws IOException {
        this.name = name;
        this.data = data;
        Sfnt tables = new Sfnt(FontBytes.of(data), index);
        unitsPerEm = tables.field("head", 18, 0);
        if (unitsPerEm < 16 || unitsPerEm > 16384) {
            throw new IOException(
                    "the font is damaged: it has %d units in an em, not 16 to 16384".formatted(unitsPerEm));
        }
        description = Description.of(tables);
        repertoire = Repertoire.of(tables);
        if (repertoire.isEmpty()) {
            throw new IOException("the font is damaged or not for Unicode: its 'cmap' table maps no character");
        }
        long blob = nhb_blob_create(memAddress0(data), data.limit(), HB_MEMORY_MODE_READONLY, NULL, NULL);
        long face = hb_face_create(blob, index);
        hb_blob_destroy(blob);
        harfBuzz = face;
        kernsInPairs = Kerning.isInPairs(tables, face);
        long others = tables.has("kern") ? Kerning.withoutLegacyTable(tables, face) : hb_face_reference(face);
        withoutLegacyKerning = others;
        release(this, data, () -> {
            hb_face_destroy(others);
            hb_face_destroy(face);
        });
        outlines = tables.hasOutlines() ? new Outlines(data, index) : null;
    }

    /** Frees a native object once its owner is unreachable, and keeps the bytes that it reads until then. */
    static void release(Object owner, ByteBuffer data, Runnable free) {
        CLEANER.register(owner, () -> {
            try {
                free.run();
            } finally {
                Reference.reachabilityFence(data);
            }
        });
    }

    public String name() {
        return name;
    }

    public ByteBuffer data() {
        return data.asReadOnlyBuffer();
    }

    public Description description() {
        return description;
    }

    public Repertoire repertoire() {
        return repertoire;
    }

    public Face face() {
        return face(description.axes().stream()
                .map(axis -> (float) axis.defaultValue())
                .toList());
    }

    /** Returns the face that has a value for each axis, or the nearest that the axis reaches. */
    public synchronized Face face(List<Float> values) {
        List<Float> coordinates = new ArrayList<>();
        for (FontAxis axis : description.axes()) {
            coordinates.add((float) Math.max(axis.minimum(), Math.min(values.get(coordinates.size()), axis.maximum())));
        }
        Face face = variations.computeIfAbsent(coordinates, key -> new Face(this, key));
        if (variations.size() > KEPT_VARIATIONS) {
            variations.remove(variations.keySet().iterator().next());
        }
        return face;
    }

    UncheckedIOException damaged(int glyph, IOException cause) {
        String message = "%s: the font is damaged: glyph %d %s".formatted(name, glyph, cause.getMessage());
        return new UncheckedIOException(message, cause);
    }
}
