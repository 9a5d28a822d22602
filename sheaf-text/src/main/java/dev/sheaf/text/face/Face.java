package dev.sheaf.text.face;

import static java.lang.ref.Reference.reachabilityFence;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_nominal_glyph;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_make_immutable;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_var_coords_design;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_shape;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_LAYOUT_GLYPH_CLASS_MARK;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_layout_get_glyph_class;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.GlyphSource;
import dev.sheaf.Rect;
import dev.sheaf.VectorPath;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/**
 * A font file at one point of its axes: what shapes text, and what draws glyphs. It shapes in the font's own units, so
 * one result serves every size. Outlines come from FreeType, and colour glyphs from HarfBuzz.
 */
public final class Face extends GlyphSource {
    /** The widest glyph of a real font, an Arabic phrase, spans about 15. */
    private static final double MAX_EMS = 256;

    private static final AtomicLong SERIALS = new AtomicLong();

    private final FontFile file;
    private final List<Float> coordinates;
    private final long serial = SERIALS.incrementAndGet();
    private final long font;
    private final long trialFont;
    private final Metrics metrics;
    private final int space;
    private final boolean kernsSpacesInPairs;

    Face(FontFile file, List<Float> coordinates) {
        this.file = file;
        this.coordinates = coordinates;
        font = createFont(file.harfBuzz);
        try (MemoryStack stack = stackPush()) {
            IntBuffer glyph = stack.ints(0);
            space = hb_font_get_nominal_glyph(font, ' ', glyph) ? glyph.get(0) : -1;
        }
        kernsSpacesInPairs = file.kernsInPairs
                && hb_ot_layout_get_glyph_class(file.harfBuzz, space) != HB_OT_LAYOUT_GLYPH_CLASS_MARK;
        trialFont = kernsSpacesInPairs ? createFont(file.withoutLegacyKerning) : font;
        metrics = Metrics.of(font, file.unitsPerEm);
    }

    private long createFont(long face) {
        long created = hb_font_create(face);
        FontFile.release(this, file.data(), () -> hb_font_destroy(created));
        if (!coordinates.isEmpty()) {
            try (MemoryStack stack = stackPush()) {
                FloatBuffer values = stack.mallocFloat(coordinates.size());
                coordinates.forEach(values::put);
                hb_font_set_var_coords_design(created, values.flip());
            }
        }
        hb_font_make_immutable(created);
        return created;
    }

    public FontFile file() {
        return file;
    }

    /** Returns a number that no other face has, by which a cache can name this one without keeping it alive. */
    public long serial() {
        return serial;
    }

    public int unitsPerEm() {
        return file.unitsPerEm;
    }

    public Metrics metrics() {
        return metrics;
    }

    /** Returns the glyph of a space, or -1 if there is none. */
    public int space() {
        return space;
    }

    /** Returns whether kerning only sums over pairs of neighbours, and never looks past a space. */
    public boolean kernsSpacesInPairs() {
        return kernsSpacesInPairs;
    }

    /** Returns the value of an axis, or a stand-in if the face has no such axis. */
    public double variation(String tag, double otherwise) {
        int axis = file.description().axis(tag);
        return axis < 0 ? otherwise : coordinates.get(axis);
    }

    /** Returns the face with another value for an axis, or this one if it has no such axis. */
    public Face withVariation(String tag, double value) {
        int axis = file.description().axis(tag);
        if (axis < 0) {
            return this;
        }
        List<Float> values = new ArrayList<>(coordinates);
        values.set(axis, (float) value);
        return file.face(values);
    }

    public int weight() {
        return (int) Math.round(variation("wght", file.description().weight()));
    }

    public boolean isItalic() {
        return variation("ital", file.description().italic() ? 1 : 0) >= 0.5 || variation("slnt", 0) != 0;
    }

    /**
     * Shapes a HarfBuzz buffer, with a native array of features.
     *
     * @param trial whether to leave out a 'kern' table that only {@linkplain #kernsSpacesInPairs kerns pairs}
     */
    public void shape(long buffer, long features, int featureCount, boolean trial) {
        try {
            nhb_shape(trial ? trialFont : font, buffer, features, featureCount);
        } finally {
            reachabilityFence(this);
        }
    }

    @Override
    public Kind kind(int glyph) {
        try {
            boolean color = file.description().color()
                    && (ColorGlyphs.isPicture(font, glyph)
                            || ColorGlyphs.isLayered(file.harfBuzz, glyph)
                            || (file.outlines != null && file.outlines.isPaintGraph(glyph)));
            return color ? Kind.COLOR : Kind.SHAPE;
        } finally {
            reachabilityFence(this);
        }
    }

    @Override
    public Rect bounds(int glyph) {
        try {
            if (kind(glyph) == Kind.COLOR) {
                return checked(ColorGlyphs.bounds(font, glyph, file.unitsPerEm));
            }
            return file.outlines == null ? Rect.of(0, 0, 0, 0) : checked(file.outlines.bounds(coordinates, glyph));
        } catch (IOException e) {
            throw file.damaged(glyph, e);
        } finally {
            reachabilityFence(this);
        }
    }

    @Override
    public @Nullable VectorPath outline(int glyph) {
        try {
            return file.outlines == null || bounds(glyph).isEmpty() ? null : file.outlines.path(coordinates, glyph);
        } catch (IOException e) {
            throw file.damaged(glyph, e);
        }
    }

    @Override
    public @Nullable GlyphBitmap rasterize(int glyph, double size, double offsetX, double offsetY) {
        try {
            if (kind(glyph) == Kind.COLOR) {
                return ColorGlyphs.rasterize(font, glyph, bounds(glyph), size, file.unitsPerEm);
            }
            return file.outlines == null ? null : file.outlines.rasterize(coordinates, glyph, size, offsetX, offsetY);
        } catch (IOException e) {
            throw file.damaged(glyph, e);
        } finally {
            reachabilityFence(this);
        }
    }

    private static Rect checked(Rect bounds) throws IOException {
        double reach = Math.max(Math.max(-bounds.left(), bounds.right()), Math.max(-bounds.top(), bounds.bottom()));
        if (reach > MAX_EMS) {
            throw new IOException("reaches %d ems from its origin".formatted(Math.round(reach)));
        }
        return bounds;
    }

    @Override
    public String toString() {
        return file.description().family() + (coordinates.isEmpty() ? "" : " " + coordinates);
    }
}
