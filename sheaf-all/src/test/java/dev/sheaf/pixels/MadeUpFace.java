package dev.sheaf.pixels;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.GlyphSource;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.PathBuilder;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A face with glyphs of every kind, whose letters are a bowl and a stem that Java2D rasterises. It counts its bitmaps. */
final class MadeUpFace extends GlyphSource {
    static final int SPACE = 0;

    /** An em square, of which the top half is red and the bottom half a checkerboard of single green and blue texels. */
    static final int EMOJI = 100;

    /** An em square that shows {@link #TEXELS}. */
    static final int SPRITE = 101;

    /** This and the glyphs after it are em squares of one coverage, which is quick to make and to foretell. */
    static final int FIRST_BLOCK = 1000;

    static final Image TEXELS = Pictures.noise(4, 4, 1);

    private static final int EMOJI_SIZE = 128;
    private static final double ADVANCE = 0.75;

    final AtomicInteger rasterized = new AtomicInteger();

    static int blockCoverage(int glyph) {
        return 1 + glyph * 37 % 255;
    }

    ShapedText line(double size, int... glyphs) {
        ShapedText.Builder line = ShapedText.builder().run(this, size);
        for (int i = 0; i < glyphs.length; i++) {
            line.add(glyphs[i], i * ADVANCE * size, 0);
        }
        return line.build(glyphs.length * ADVANCE * size);
    }

    /** Returns so many letters, of which every sixth is a space. */
    ShapedText letters(double size, int count) {
        return line(
                size,
                IntStream.range(0, count)
                        .map(i -> i % 6 == 5 ? SPACE : 1 + i % 99)
                        .toArray());
    }

    /** Returns the letters of a text for Java2D. */
    static Shape shape(ShapedText text, Transform transform) {
        double size = text.runs().get(0).size();
        Path2D all = new Path2D.Double();
        for (int i = 0; i < text.glyphCount(); i++) {
            all.append(
                    shape(text.glyph(i), new Transform(size, 0, 0, size, text.x(i), text.y(i)).then(transform)), false);
        }
        return all;
    }

    @Override
    public Kind kind(int glyph) {
        return switch (glyph) {
            case EMOJI -> Kind.COLOR;
            case SPRITE -> Kind.IMAGE;
            default -> Kind.SHAPE;
        };
    }

    @Override
    public Rect bounds(int glyph) {
        VectorPath outline = outline(glyph);
        return outline == null ? Rect.of(0, -1, 1, 1) : outline.bounds();
    }

    @Override
    public @Nullable VectorPath outline(int glyph) {
        PathBuilder path = VectorPath.builder();
        polygons(glyph).forEach(path::polygon);
        return glyph < EMOJI ? path.build() : null;
    }

    @Override
    public GlyphBitmap rasterize(int glyph, double size, double offsetX, double offsetY) {
        rasterized.incrementAndGet();
        if (glyph == EMOJI) {
            return emoji();
        }
        Shape shape = shape(glyph, new Transform(size, 0, 0, size, offsetX, offsetY));
        Rectangle box = glyph < EMOJI ? shape.getBounds() : new Rectangle(0, -(int) size, (int) size, (int) size);
        double[] coverage = glyph < EMOJI ? Java2dPicture.coverage(shape, box) : null;
        byte[] bytes = new byte[box.width * box.height];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (coverage == null ? blockCoverage(glyph) : Math.round(255 * coverage[i]));
        }
        return GlyphBitmap.ofCoverage(box.x, box.y, box.width, box.height, bytes);
    }

    @Override
    public ImageRegion image(int glyph) {
        return TEXELS.region();
    }

    private static GlyphBitmap emoji() {
        byte[] rgba = new byte[4 * EMOJI_SIZE * EMOJI_SIZE];
        for (int pixel = 0; pixel < EMOJI_SIZE * EMOJI_SIZE; pixel++) {
            int row = pixel / EMOJI_SIZE;
            rgba[4 * pixel + (row < EMOJI_SIZE / 2 ? 0 : 1 + (pixel + row) % 2)] = -1;
            rgba[4 * pixel + 3] = -1;
        }
        return GlyphBitmap.ofColor(0, -EMOJI_SIZE, EMOJI_SIZE, EMOJI_SIZE, EMOJI_SIZE, rgba);
    }

    private static Shape shape(int glyph, Transform transform) {
        Path2D path = new Path2D.Double();
        polygons(glyph).forEach(xy -> path.append(Java2dPicture.polygon(xy), false));
        return path.createTransformedShape(Java2dPicture.affine(transform));
    }

    private static List<double[]> polygons(int glyph) {
        if (glyph == SPACE || glyph >= EMOJI) {
            return List.of();
        }
        SplittableRandom random = new SplittableRandom(glyph);
        double height = random.nextDouble(0.2, 0.3);
        double top = random.nextDouble(-0.8, -0.5);
        double bottom = random.nextDouble(0, 0.2);
        double[] stem = {0.52, top, 0.61, top, 0.61, bottom, 0.52, bottom};
        return List.of(bowl(0.22, height, 1), bowl(0.13, height - 0.08, -1), stem);
    }

    private static double[] bowl(double radiusX, double radiusY, int sense) {
        return IntStream.range(0, 32)
                .mapToDouble(at -> at % 2 == 0
                        ? 0.25 + radiusX * Math.cos(at * Math.PI / 16)
                        : -0.25 + sense * radiusY * Math.sin((at - 1) * Math.PI / 16))
                .toArray();
    }
}
