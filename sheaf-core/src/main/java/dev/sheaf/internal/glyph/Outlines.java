package dev.sheaf.internal.glyph;

import dev.sheaf.GlyphSource;
import dev.sheaf.VectorPath;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The outlines of the glyphs that were last drawn from them. Keeping a path keeps the cells that were cached for it. */
public final class Outlines {
    /** A page of Chinese has about half as many different glyphs. */
    private static final int MAX_COUNT = 4096;

    private static final VectorPath NONE = VectorPath.builder().build();

    /** In order of use, oldest first. */
    private static final Map<Key, VectorPath> PATHS = new LinkedHashMap<>(64, 0.75f, true);

    private static final Key PROBE = new Key();

    /** One instance is reused for look-ups; those in the map never change. */
    private static final class Key {
        @Nullable
        Face face;

        int glyph;

        Key set(Face newFace, int newGlyph) {
            face = newFace;
            glyph = newGlyph;
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && face == key.face && glyph == key.glyph;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(face) + glyph;
        }
    }

    private Outlines() {}

    /** Returns a glyph's outline in ems, which is empty if it has none. */
    public static VectorPath of(GlyphSource source, Face face, int glyph) {
        VectorPath known = find(face, glyph);
        if (known != null) {
            return known;
        }
        VectorPath made = source.outline(glyph);
        return add(face, glyph, made == null ? NONE : made);
    }

    private static synchronized @Nullable VectorPath find(Face face, int glyph) {
        return PATHS.get(PROBE.set(face, glyph));
    }

    private static synchronized VectorPath add(Face face, int glyph, VectorPath path) {
        PATHS.put(new Key().set(face, glyph), path);
        if (PATHS.size() > MAX_COUNT) {
            PATHS.remove(PATHS.keySet().iterator().next());
        }
        return path;
    }
}
