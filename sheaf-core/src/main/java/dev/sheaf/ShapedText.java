package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.internal.glyph.Imprint;
import dev.sheaf.internal.glyph.Outlines;
import dev.sheaf.internal.recording.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Glyphs in their places, ready to draw: what a {@link Font} makes of a string. It is immutable and safe to share between
 * threads. Places are those of the glyphs' origins, with y down, and the first baseline is usually the x axis.
 */
public final class ShapedText {
    public static final ShapedText EMPTY = builder().build(0);

    /** The glyphs from one index up to another, which have one source and size, and perhaps a paint of their own. */
    public record Run(
            GlyphSource source, double size, @Nullable Paint paint, int start, int end) {}

    final Run[] runs;
    final int[] glyphs;

    /** Spares a draw of text that stays the same a cache miss on that array. */
    private final int glyphCount;

    /** An x and a y for each glyph. */
    final float[] places;

    /** What drawing has kept, by where it starts; see {@link GlyphWriter}. Threads may race to set one. */
    final @Nullable Imprint[] imprints;

    private final double advance;

    // Worked out when first asked for. Threads may race to do so, as all are safe to publish.
    private @Nullable Ink ink;
    private @Nullable Rect bounds;
    private @Nullable VectorPath outline;

    private ShapedText(Run[] runs, int[] glyphs, float[] places, double advance) {
        this.runs = runs;
        this.glyphs = glyphs;
        this.glyphCount = glyphs.length;
        this.places = places;
        this.imprints = new Imprint[glyphs.length / GlyphWriter.MIN_KEPT + 1];
        this.advance = advance;
    }

    public static Builder builder() {
        return new Builder();
    }

    public List<Run> runs() {
        return List.of(runs);
    }

    public int glyphCount() {
        return glyphCount;
    }

    /** Returns a glyph's number in the source of its run. */
    public int glyph(int index) {
        return glyphs[index];
    }

    public double x(int index) {
        return places[2 * index];
    }

    public double y(int index) {
        return places[2 * index + 1];
    }

    /** Returns the width of the longest line, by which text that follows it would be moved. */
    public double advance() {
        return advance;
    }

    /** Returns the rectangle that holds all of the ink. */
    public Rect bounds() {
        Rect known = bounds;
        if (known == null) {
            Box box = new Box();
            ink().readAll(box);
            known = box.isEmpty() ? Rect.of(0, 0, 0, 0) : Rect.of(box.left, box.top, box.width(), box.height());
            bounds = known;
        }
        return known;
    }

    /** Returns the glyphs' outlines as one path, to stroke or to clip by. Glyphs that are only pictures have none. */
    public VectorPath outline() {
        VectorPath known = outline;
        if (known == null) {
            PathBuilder path = new PathBuilder();
            for (Run run : runs) {
                for (int i = run.start; i < run.end; i++) {
                    VectorPath glyph = Outlines.of(run.source, run.source.face, glyphs[i]);
                    path.append(glyph.transformed(new Transform(run.size, 0, 0, run.size, x(i), y(i))));
                }
            }
            known = path.build();
            outline = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return "ShapedText[%d glyphs in %d runs, advance=%s]".formatted(glyphs.length, runs.length, advance);
    }

    Ink ink() {
        Ink known = ink;
        if (known == null) {
            known = new Ink(this);
            ink = known;
        }
        return known;
    }

    /** Collects runs of glyphs. A builder is for one thread at a time, and is empty again once it has built. */
    public static final class Builder {
        private final List<Run> runs = new ArrayList<>();
        private int[] glyphs = new int[16];
        private float[] places = new float[32];
        private int count;

        private @Nullable GlyphSource source;
        private double size;
        private @Nullable Paint paint;
        private int start;

        private Builder() {}

        /** Gives later glyphs a source and a size. They take the paint that the text is drawn with. */
        public Builder run(GlyphSource source, double size) {
            return run(source, size, null);
        }

        /** Gives later glyphs a source, a size and perhaps their own paint. Saying the same again costs nothing. */
        public Builder run(GlyphSource source, double size, @Nullable Paint paint) {
            if (requireNonNull(source) != this.source || size != this.size || !Objects.equals(paint, this.paint)) {
                Checks.notNegative("The size of text", size);
                endRun();
                this.source = source;
                this.size = size;
                this.paint = paint;
            }
            return this;
        }

        /** Adds a glyph to the current run, with its origin at a point. */
        public Builder add(int glyph, double x, double y) {
            if (source == null) {
                throw new IllegalStateException("A glyph needs a source; call run() before add()");
            }
            makeRoom(1);
            put(glyphs, places, count, glyph, x, y);
            count++;
            return this;
        }

        /** Adds shaped glyphs one after another, from a point on their baseline, and returns their advance. */
        public double append(GlyphBuffer shaped, double x, double y) {
            makeRoom(shaped.count());
            double pen = 0;
            for (int from = 0, to; from < shaped.count(); from = to) {
                run(shaped.source(from), shaped.size(from));
                to = shaped.runEnd(from);
                // Its own variables let the loop run ahead of its stores, which fields would not.
                int[] numbers = glyphs;
                float[] points = places;
                int at = count;
                for (int i = from; i < to; i++, at++) {
                    put(numbers, points, at, shaped.glyph(i), x + pen + shaped.offsetX(i), y + shaped.offsetY(i));
                    pen += shaped.advance(i);
                }
                count = at;
            }
            return pen;
        }

        /** Adds all the runs of other text, with its origin at a point. */
        public Builder append(ShapedText text, double x, double y) {
            for (Run run : text.runs) {
                run(run.source, run.size, run.paint);
                for (int i = run.start; i < run.end; i++) {
                    add(text.glyphs[i], x + text.x(i), y + text.y(i));
                }
            }
            return this;
        }

        /** Returns the text, which has this {@linkplain ShapedText#advance advance}, and empties the builder. */
        public ShapedText build(double advance) {
            endRun();
            ShapedText text = new ShapedText(
                    runs.toArray(new Run[0]), Arrays.copyOf(glyphs, count), Arrays.copyOf(places, 2 * count), advance);
            runs.clear();
            source = null;
            paint = null;
            count = 0;
            start = 0;
            return text;
        }

        private void makeRoom(int more) {
            if (count + more > glyphs.length) {
                glyphs = Arrays.copyOf(glyphs, count + Math.max(count, more));
                places = Arrays.copyOf(places, 2 * glyphs.length);
            }
        }

        private static void put(int[] glyphs, float[] places, int at, int glyph, double x, double y) {
            if (glyph < 0 || glyph >= GlyphSource.MAX_GLYPHS || !Float.isFinite((float) x + (float) y)) {
                throw new IllegalArgumentException(
                        "A glyph needs a number from 0 to %d and a finite place, but got %d at (%s, %s)"
                                .formatted(GlyphSource.MAX_GLYPHS - 1, glyph, x, y));
            }
            glyphs[at] = glyph;
            places[2 * at] = (float) x;
            places[2 * at + 1] = (float) y;
        }

        private void endRun() {
            if (source != null && count > start) {
                runs.add(new Run(source, size, paint, start, count));
            }
            start = count;
        }
    }
}
