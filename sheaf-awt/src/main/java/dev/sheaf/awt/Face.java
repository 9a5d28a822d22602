package dev.sheaf.awt;

import static java.awt.RenderingHints.KEY_ANTIALIASING;
import static java.awt.RenderingHints.VALUE_ANTIALIAS_ON;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.GlyphSource;
import dev.sheaf.PathBuilder;
import dev.sheaf.Rect;
import dev.sheaf.VectorPath;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of an AWT font under one transform and one set of hints, as a source for Sheaf's glyph cache. Java2D draws
 * each glyph once, so text has its very hinting. A scalable face has unhinted glyphs at any size and position instead.
 */
final class Face extends GlyphSource {
    /** The size that fitted glyphs claim, whatever theirs is: one that Sheaf copies pixel for pixel. */
    private static final double FITTED_EM = 32;

    private static final int MAX_FACES = 256;
    private static final Map<Key, Face> FACES = new LinkedHashMap<>(16, 0.75f, true);

    private record Key(Font font, FontRenderContext context, boolean scalable) {}

    /** A character's glyph and its advance in pixels. It is simple if its neighbours change neither. */
    record Letter(int number, double advanceX, double advanceY, boolean simple) {}

    private final Font font;
    private final FontRenderContext context;
    private final AffineTransform toPixels;
    final boolean scalable;

    /** The pixels in an em of the font, which decide whether Java2D draws it from outlines. */
    final double height;

    final double em;

    // AWT's codes also name one of a logical font's files, and so are too large to be Sheaf's numbers.
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final List<Integer> codes = new ArrayList<>();

    /** Pages of 256 characters, filled as they are met. Threads may race to fill one, as a record is safe to publish. */
    private final @Nullable Letter[] @Nullable [] letters = new Letter[256][];

    /** Where a font's transform puts the first glyph. */
    final Point2D origin;

    private volatile @Nullable FontMetrics metrics;

    private Face(Key key) {
        font = key.font;
        context = key.context;
        scalable = key.scalable;
        toPixels = context.getTransform();
        AffineTransform all = context.getTransform();
        all.concatenate(font.getTransform());
        height = Math.abs(font.getSize2D()) * Transforms.length(all.getShearX(), all.getScaleY());
        em = scalable && height > 0 && Double.isFinite(height) ? height : FITTED_EM;
        origin = new Point2D.Double(all.getTranslateX(), all.getTranslateY());
    }

    static synchronized Face of(Font font, FontRenderContext context, boolean scalable) {
        Face face = FACES.computeIfAbsent(new Key(font, context, scalable), Face::new);
        if (FACES.size() > MAX_FACES) {
            FACES.remove(FACES.keySet().iterator().next());
        }
        return face;
    }

    boolean serves(State state, Font wanted, Object smoothing) {
        return font.equals(wanted)
                && scalable == state.isScalable()
                && smoothing.equals(context.getAntiAliasingHint())
                && state.hints().fractionalMetrics().equals(context.getFractionalMetricsHint())
                && Transforms.differOnlyInPlace(toPixels, state.transform);
    }

    FontMetrics metrics() {
        FontMetrics known = metrics;
        if (known == null) {
            known = Java2D.forText(Java2D.scratch(), context).getFontMetrics(font);
            metrics = known;
        }
        return known;
    }

    Letter letter(char character) {
        @Nullable Letter[] page = letters[character >> 8];
        if (page == null) {
            page = new Letter[256];
            letters[character >> 8] = page;
        }
        Letter letter = page[character & 255];
        if (letter == null) {
            char[] alone = {character};
            GlyphVector vector = font.createGlyphVector(context, alone);
            float[] places = places(vector);
            boolean simple = !Character.isSurrogate(character) && !Font.textRequiresLayout(alone, 0, 1);
            letter = new Letter(numbers(vector)[0], tidy(places[2] - places[0]), tidy(places[3] - places[1]), simple);
            page[character & 255] = letter;
        }
        return letter;
    }

    /** Returns the places of a vector's glyphs, and then of its end, in pixels. */
    float[] places(GlyphVector vector) {
        float[] places = vector.getGlyphPositions(0, vector.getNumGlyphs() + 1, null);
        toPixels.transform(places, 0, places, 0, places.length / 2);
        return places;
    }

    synchronized int[] numbers(GlyphVector vector) {
        int[] glyphs = vector.getGlyphCodes(0, vector.getNumGlyphs(), null);
        Arrays.setAll(glyphs, i -> numbers.computeIfAbsent(glyphs[i], this::add));
        return glyphs;
    }

    /** Returns a glyph as Java2D draws it. */
    GlyphBitmap fitted(int glyph) {
        return coverage(
                pixelBounds(glyph),
                graphics -> Java2D.forText(graphics, context).drawGlyphVector(vector(glyph), 0, 0));
    }

    @Override
    public Rect bounds(int glyph) {
        Rectangle2D ink = scalable ? shape(glyph).getBounds2D() : pixelBounds(glyph);
        return Rect.of(ink.getX() / em, ink.getY() / em, ink.getWidth() / em, ink.getHeight() / em);
    }

    @Override
    public VectorPath outline(int glyph) {
        return new Outline()
                .set(shape(glyph), AffineTransform.getScaleInstance(1 / em, 1 / em))
                .addTo(new PathBuilder())
                .build();
    }

    @Override
    public @Nullable GlyphBitmap rasterize(int glyph, double size, double offsetX, double offsetY) {
        if (!scalable && size == em && offsetX == 0 && offsetY == 0) {
            return fitted(glyph);
        }
        Shape shape =
                new AffineTransform(size / em, 0, 0, size / em, offsetX, offsetY).createTransformedShape(shape(glyph));
        return coverage(shape.getBounds(), graphics -> {
            graphics.setRenderingHint(KEY_ANTIALIASING, VALUE_ANTIALIAS_ON);
            graphics.fill(shape);
        });
    }

    private static GlyphBitmap coverage(Rectangle bounds, Consumer<Graphics2D> drawing) {
        if (bounds.isEmpty()) {
            return GlyphBitmap.ofCoverage(0, 0, 0, 0, new byte[0]);
        }
        // On an image with alpha, Java2D anti-aliases in grey even if the hint asks for an LCD's stripes.
        BufferedImage image = new BufferedImage(bounds.width, bounds.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(-bounds.x, -bounds.y);
        drawing.accept(graphics);
        int[] pixels = Java2D.pixels(image);
        byte[] coverage = new byte[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            coverage[i] = (byte) (pixels[i] >>> 24);
        }
        return GlyphBitmap.ofCoverage(bounds.x, bounds.y, bounds.width, bounds.height, coverage);
    }

    private Rectangle pixelBounds(int glyph) {
        return vector(glyph).getGlyphPixelBounds(0, context, 0, 0);
    }

    private Shape shape(int glyph) {
        return toPixels.createTransformedShape(vector(glyph).getGlyphOutline(0));
    }

    /** Returns one glyph at the origin, from which a font's transform may have moved it. */
    private synchronized GlyphVector vector(int glyph) {
        GlyphVector vector = font.createGlyphVector(context, new int[] {codes.get(glyph)});
        vector.setGlyphPosition(0, new Point2D.Float());
        return vector;
    }

    private int add(int code) {
        codes.add(code);
        return codes.size() - 1;
    }

    /** Advances of whole pixels come back from user space with a rounding error. */
    double tidy(double position) {
        double whole = Math.rint(position);
        return !scalable && Math.abs(position - whole) < 1.0 / 1024 ? whole : position;
    }
}
