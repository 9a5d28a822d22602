package dev.sheaf.text;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import dev.sheaf.ShapedText;
import dev.sheaf.text.shaping.BidiRuns;
import dev.sheaf.text.shaping.LineCache;
import java.text.Bidi;

/**
 * Shapes whole strings for any kind of font, so that a new kind has only to shape a range in one direction:
 *
 * <pre>{@code
 * public ShapedText shape(CharSequence text) {
 *     return Lines.shape(this, text);
 * }
 * }</pre>
 */
public final class Lines {
    /** Buffers that have held more glyphs than this are not kept. */
    private static final int KEPT_GLYPHS = 4096;

    private static final ThreadLocal<Lines> IDLE = new ThreadLocal<>();

    private final GlyphBuffer glyphs = new GlyphBuffer();
    private final ShapedText.Builder placed = ShapedText.builder();

    private Lines() {}

    /**
     * Does what {@link Font#shape(CharSequence)} describes. Each line takes its direction from its first letter. Results
     * are kept under the font and the characters, in 32 MB that all fonts share.
     */
    public static ShapedText shape(Font font, CharSequence text) {
        ShapedText known = LineCache.SHARED.get(font, text);
        return known != null ? known : shapeAnew(font, text.toString());
    }

    private static ShapedText shapeAnew(Font font, String text) {
        // The buffers are taken, so that a font that throws, or that calls back here, cannot leave glyphs in them.
        Lines idle = IDLE.get();
        Lines lines = idle != null ? idle : new Lines();
        IDLE.set(null);
        ShapedText shaped = lines.place(font, text);
        if (shaped.glyphCount() <= KEPT_GLYPHS) {
            IDLE.set(lines);
        }
        LineCache.SHARED.put(font, text, shaped);
        return shaped;
    }

    private ShapedText place(Font font, String text) {
        double widest = 0;
        for (int start = 0, row = 0; start < text.length(); row++) {
            int end = Boundaries.lineEnd(text, start);
            double advance = placeLine(font, text.substring(start, end), row * font.lineHeight());
            widest = row == 0 ? advance : Math.max(widest, advance);
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return placed.build(widest);
    }

    private double placeLine(Font font, String line, double y) {
        for (BidiRuns.Run run :
                BidiRuns.of(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).visual(0, line.length())) {
            font.shape(line, run.start(), run.end(), run.rightToLeft(), glyphs);
        }
        double x = placed.append(glyphs, 0, y);
        glyphs.clear();
        return x;
    }
}
