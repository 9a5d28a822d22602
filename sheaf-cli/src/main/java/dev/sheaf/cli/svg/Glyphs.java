package dev.sheaf.cli.svg;

import dev.sheaf.GlyphBuffer;
import dev.sheaf.GlyphSource;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.ShapedText;
import dev.sheaf.VectorPath;
import dev.sheaf.awt.Awt;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphJustificationInfo;
import java.awt.font.GlyphMetrics;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedCharacterIterator;
import java.text.Bidi;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.batik.gvt.font.GVTFont;
import org.apache.batik.gvt.font.GVTGlyphMetrics;
import org.apache.batik.gvt.font.GVTGlyphVector;
import org.jspecify.annotations.Nullable;

/**
 * A run of shaped text for Batik to place. It has a cell for each character, from left to right, and the glyphs of a cluster
 * are all in one of them.
 */
final class Glyphs implements GVTGlyphVector {
    private final SizedFont font;
    private final FontRenderContext context;

    /** The last is empty, and marks the end of the run. */
    private final Cell[] cells;

    private static final class Cell {
        final ShapedText.Builder glyphs = ShapedText.builder();
        final Point2D.Float position = new Point2D.Float();
        ShapedText text = ShapedText.EMPTY;
        double advance;
        boolean hasColor;
        boolean visible = true;

        @Nullable
        AffineTransform transform;

        AffineTransform place() {
            AffineTransform place = AffineTransform.getTranslateInstance(position.x, position.y);
            if (transform != null) {
                place.concatenate(transform);
            }
            return place;
        }
    }

    Glyphs(SizedFont font, String text, FontRenderContext context) {
        this.font = font;
        this.context = context;
        cells = Stream.generate(Cell::new).limit(text.length() + 1L).toArray(Cell[]::new);
        Bidi bidi = new Bidi(text, font.rightToLeft() ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
        byte[] levels = new byte[bidi.getRunCount()];
        Integer[] runs = new Integer[levels.length];
        for (int run = 0; run < levels.length; run++) {
            levels[run] = (byte) bidi.getRunLevel(run);
            runs[run] = run;
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        int first = 0;
        for (int run : runs) {
            shape(text, bidi.getRunStart(run), bidi.getRunLimit(run), bidi.getRunLevel(run) % 2 == 1, first);
            first += bidi.getRunLimit(run) - bidi.getRunStart(run);
        }
        for (Cell cell : cells) {
            cell.text = cell.glyphs.build(cell.advance);
        }
    }

    private void shape(String text, int start, int end, boolean rightToLeft, int firstCell) {
        GlyphBuffer shaped = new GlyphBuffer();
        font.unit().shape(text, start, end, rightToLeft, shaped);
        for (int i = 0; i < shaped.count() && font.size() > 0; i++) {
            Cell cell = cells[firstCell + (rightToLeft ? end - 1 - shaped.cluster(i) : shaped.cluster(i) - start)];
            cell.glyphs
                    .run(shaped.source(i), font.scaled(shaped.size(i)))
                    .add(
                            shaped.glyph(i),
                            cell.advance + font.scaled(shaped.offsetX(i)),
                            font.scaled(shaped.offsetY(i)));
            cell.advance += font.scaled(shaped.advance(i));
            cell.hasColor |= shaped.source(i).kind(shaped.glyph(i)) == GlyphSource.Kind.COLOR;
        }
    }

    /** Returns the outlines where Batik has put them, but for those of colour glyphs. */
    VectorPath path() {
        PathBuilder path = VectorPath.builder();
        shown(false).forEach(cell -> path.append(cell.text.outline().transformed(Awt.transform(cell.place()))));
        return path.build();
    }

    Picture colorGlyphs(double opacity) {
        Paint paint = Paint.DEFAULT.withOpacity(opacity);
        return Picture.of(shown(true)
                .map(cell -> {
                    Picture glyph = painter -> painter.canvas().draw(cell.text, 0, 0, paint);
                    return glyph.transformed(cell.place());
                })
                .toList());
    }

    private Stream<Cell> shown(boolean inColor) {
        return Arrays.stream(cells).filter(cell -> cell.visible && cell.hasColor == inColor);
    }

    @Override
    public void performDefaultLayout() {
        float x = 0;
        for (Cell cell : cells) {
            cell.position.setLocation(x, 0);
            cell.transform = null;
            x += (float) cell.advance;
        }
    }

    @Override
    public GVTGlyphMetrics getGlyphMetrics(int index) {
        Cell cell = cells[index];
        // Batik takes a cell with no ink for a space, which the rest of a ligature is not.
        Rectangle2D ink = cell.advance == 0 ? new Rectangle2D.Double(0, 0, 0.01, 0) : Inks.box(cell.text.bounds());
        return new GVTGlyphMetrics(
                (float) cell.advance,
                font.scaled(font.unit().ascent() + font.unit().descent()),
                ink,
                GlyphMetrics.STANDARD);
    }

    @Override
    public Rectangle2D getGlyphCellBounds(int index) {
        float ascent = font.scaled(font.unit().ascent());
        Rectangle2D box = new Rectangle2D.Double(
                0,
                -ascent,
                cells[index].advance,
                ascent + font.scaled(font.unit().descent()));
        return cells[index].place().createTransformedShape(box).getBounds2D();
    }

    @Override
    public Rectangle2D getLogicalBounds() {
        return IntStream.range(0, getNumGlyphs())
                .mapToObj(this::getGlyphCellBounds)
                .reduce(Rectangle2D::createUnion)
                .orElseGet(Rectangle2D.Double::new);
    }

    @Override
    public Shape getGlyphVisualBounds(int index) {
        return cells[index].place().createTransformedShape(Inks.box(cells[index].text.bounds()));
    }

    @Override
    public float[] getGlyphPositions(int first, int count, float[] ignored) {
        float[] positions = new float[2 * count];
        for (int i = 0; i < count; i++) {
            positions[2 * i] = cells[first + i].position.x;
            positions[2 * i + 1] = cells[first + i].position.y;
        }
        return positions;
    }

    @Override
    public Point2D getGlyphPosition(int index) {
        return cells[index].position;
    }

    @Override
    public void setGlyphPosition(int index, Point2D position) {
        cells[index].position.setLocation(position);
    }

    @Override
    public @Nullable AffineTransform getGlyphTransform(int index) {
        return cells[index].transform;
    }

    @Override
    public void setGlyphTransform(int index, AffineTransform transform) {
        cells[index].transform = transform;
    }

    @Override
    public boolean isGlyphVisible(int index) {
        return cells[index].visible;
    }

    @Override
    public void setGlyphVisible(int index, boolean visible) {
        cells[index].visible = visible;
    }

    @Override
    public int getNumGlyphs() {
        return cells.length - 1;
    }

    @Override
    public int getCharacterCount(int first, int last) {
        return last - first + 1;
    }

    @Override
    public GVTFont getFont() {
        return font;
    }

    @Override
    public FontRenderContext getFontRenderContext() {
        return context;
    }

    // Batik wants outlines only for their bounds.

    @Override
    public Shape getGlyphLogicalBounds(int index) {
        return getGlyphCellBounds(index);
    }

    @Override
    public Shape getGlyphOutline(int index) {
        return getGlyphVisualBounds(index);
    }

    @Override
    public Shape getOutline() {
        return getGeometricBounds();
    }

    @Override
    public Shape getOutline(float x, float y) {
        return AffineTransform.getTranslateInstance(x, y).createTransformedShape(getOutline());
    }

    @Override
    public Rectangle2D getGeometricBounds() {
        return getLogicalBounds();
    }

    @Override
    public Rectangle2D getBounds2D(AttributedCharacterIterator text) {
        return Inks.box(path().bounds());
    }

    // The rest serve editors, and Batik's own painting.

    @Override
    public int getGlyphCode(int index) {
        return 0;
    }

    @Override
    public int[] getGlyphCodes(int first, int count, int[] ignored) {
        return new int[count];
    }

    @Override
    public @Nullable GlyphJustificationInfo getGlyphJustificationInfo(int index) {
        return null;
    }

    @Override
    public boolean isReversed() {
        return false;
    }

    @Override
    public void maybeReverse(boolean mirror) {}

    @Override
    public void draw(Graphics2D graphics, AttributedCharacterIterator text) {}
}
