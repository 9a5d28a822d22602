package dev.sheaf.awt;

import static java.awt.RenderingHints.KEY_ANTIALIASING;
import static java.awt.RenderingHints.VALUE_ANTIALIAS_ON;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.GlyphSource;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.VectorPath;
import java.awt.Font;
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

    /** Strings are forgotten when they have this many characters between them. */
    private static final int MAX_CHARACTERS = 1 << 15;

    private record Key(Font font, FontRenderContext context, boolean scalable) {}

    /** Glyphs in their places in pixels, and whether all of those are whole. */
    record Line(ShapedText text, boolean whole) {}

    private final Font font;
    private final FontRenderContext context;
    private final AffineTransform toPixels;
    final boolean scalable;

    /** The pixels in an em of the font, which decide whether Java2D draws it from outlines. */
    final double height;

    private final double em;

    // AWT's codes also name one of a logical font's files, and so are too large to be Sheaf's numbers.
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final List<Integer> codes = new ArrayList<>();

    private final Map<String, Line> lines = new HashMap<>();
    private int characters;

    private Face(Key key) {
        font = key.font;
        context = key.context;
        scalable = key.scalable;
        toPixels = context.getTransform();
        AffineTransform all = context.getTransform();
        all.concatenate(font.getTransform());
        height = Math.abs(font.getSize2D()) * Transforms.length(all.getShearX(), all.getScaleY());
        em = scalable && height > 0 && Double.isFinite(height) ? height : FITTED_EM;
    }

    static synchronized Face of(Font font, FontRenderContext context, boolean scalable) {
        Face face = FACES.computeIfAbsent(new Key(font, context, scalable), Face::new);
        if (FACES.size() > MAX_FACES) {
            FACES.remove(FACES.keySet().iterator().next());
        }
        return face;
    }

    /** Places a string's glyphs one after another, or returns null if its script needs more than that. */
    synchronized @Nullable Line line(String string) {
        Line line = lines.get(string);
        if (line == null) {
            char[] chars = string.toCharArray();
            if (Font.textRequiresLayout(chars, 0, chars.length)) {
                return null;
            }
            line = line(font.createGlyphVector(context, chars));
            characters += chars.length;
            if (characters > MAX_CHARACTERS) {
                lines.clear();
                characters = chars.length;
            }
            lines.put(string, line);
        }
        return line;
    }

    synchronized Line line(GlyphVector vector) {
        int count = vector.getNumGlyphs();
        float[] places = vector.getGlyphPositions(0, count, null);
        toPixels.transform(places, 0, places, 0, count);
        ShapedText.Builder builder = ShapedText.builder().run(this, em);
        boolean whole = true;
        for (int i = 0; i < count; i++) {
            double x = scalable ? places[2 * i] : tidy(places[2 * i]);
            double y = scalable ? places[2 * i + 1] : tidy(places[2 * i + 1]);
            if (Double.isFinite(x + y)) {
                whole &= x == Math.rint(x) && y == Math.rint(y);
                builder.add(numbers.computeIfAbsent(vector.getGlyphCode(i), this::add), x, y);
            }
        }
        return new Line(builder.build(0), whole);
    }

    /** Returns a line whose glyphs lie on the pixels nearest to where an origin puts them. */
    ShapedText rounded(ShapedText text, double x, double y) {
        ShapedText.Builder builder = ShapedText.builder().run(this, em);
        for (int i = 0; i < text.glyphCount(); i++) {
            builder.add(text.glyph(i), Math.floor(x + text.x(i) + 0.5), Math.floor(y + text.y(i) + 0.5));
        }
        return builder.build(0);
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
                .set(shape(glyph), AffineTransform.getScaleInstance(1 / em, 1 / em)).toBuilder()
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
    private static double tidy(double position) {
        double whole = Math.rint(position);
        return Math.abs(position - whole) < 1.0 / 256 ? whole : position;
    }
}
