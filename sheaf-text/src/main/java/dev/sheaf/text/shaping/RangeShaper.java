package dev.sheaf.text.shaping;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_BREAK;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_ARABIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_COMMON;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_MANDAIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_MONGOLIAN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_NKO;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_PHAGS_PA;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_SYRIAC;

import dev.sheaf.GlyphBuffer;
import dev.sheaf.text.face.Face;
import dev.sheaf.text.face.Repertoire;
import java.nio.CharBuffer;
import java.util.Objects;
import java.util.Set;

/**
 * Shapes text of one direction: cuts it into runs of one face and one script, and scales their glyphs.
 *
 * @param spacing the ems that are added after each cluster
 */
public record RangeShaper(FaceChain faces, Settings settings, double size, double spacing) {
    /** No character below the combining marks joins the cluster of another. */
    private static final char FIRST_MARK = 0x300;

    /** Spacing would cut the strokes that join these scripts' letters. */
    private static final Set<Integer> CURSIVE = Set.of(
            HB_SCRIPT_ARABIC,
            HB_SCRIPT_SYRIAC,
            HB_SCRIPT_NKO,
            HB_SCRIPT_MANDAIC,
            HB_SCRIPT_MONGOLIAN,
            HB_SCRIPT_PHAGS_PA);

    /** A range with its context, and room for its glyphs. Each thread keeps one for short ranges. */
    private static final class Work {
        static final int KEPT_CHARS = 1024;
        static final ThreadLocal<Work> KEPT = ThreadLocal.withInitial(() -> new Work(KEPT_CHARS));

        final char[] chars;
        final Graphemes graphemes;
        final RawGlyphs glyphs = new RawGlyphs();
        int length;

        /** The index in the whole text of the first char. */
        int base;

        Work(int capacity) {
            chars = new char[capacity];
            graphemes = new Graphemes(CharBuffer.wrap(chars));
        }

        static Work of(CharSequence text, int start, int end) {
            int from = Math.max(0, start - RunShaper.CONTEXT);
            int to = Math.min(text.length(), end + RunShaper.CONTEXT);
            Work work = to - from <= KEPT_CHARS ? KEPT.get() : new Work(to - from);
            work.base = from;
            work.length = to - from;
            text.subSequence(from, to).toString().getChars(0, work.length, work.chars, 0);
            return work;
        }
    }

    /** Does what {@link dev.sheaf.Font#shape(CharSequence, int, int, boolean, GlyphBuffer)} describes. */
    public void shape(CharSequence text, int start, int end, boolean rightToLeft, GlyphBuffer out) {
        Objects.checkFromToIndex(start, end, text.length());
        if (start == end) {
            return;
        }
        Work work = Work.of(text, start, end);
        char[] chars = work.chars;
        int limit = end - work.base;
        int first = out.count();
        Face primary = faces.primary();
        Repertoire own = primary.file().repertoire();

        int runStart = start - work.base;
        Face runFace = primary;
        int runScript = HB_SCRIPT_COMMON;
        for (int i = runStart, next; i < limit; i = next) {
            int c = chars[i];
            Face face = primary;
            next = i + 1;
            if (c >= FIRST_MARK || (next < limit && chars[next] >= FIRST_MARK) || !own.has(c)) {
                c = Character.codePointAt(chars, i, limit);
                next = work.graphemes.next(i, limit);
                face = Objects.requireNonNullElse(faces.faceFor(chars, i, next, settings.language()), runFace);
            }
            int script = Characters.script(c);
            if (face != runFace
                    || (script != runScript && script != HB_SCRIPT_COMMON && runScript != HB_SCRIPT_COMMON)) {
                shapeRun(work, runStart, i, runFace, runScript, rightToLeft, out);
                runStart = i;
                runFace = face;
                runScript = script;
            } else if (runScript == HB_SCRIPT_COMMON) {
                runScript = script;
            }
            if (runFace == primary && runScript == HB_SCRIPT_LATIN) {
                next = skipAscii(chars, next, limit, own);
            }
        }
        shapeRun(work, runStart, limit, runFace, runScript, rightToLeft, out);
        if (rightToLeft) {
            out.reverse(first);
        }
    }

    /** Skips what cannot end a run of Latin. It stops a char short, as a mark may follow that one. */
    private static int skipAscii(char[] chars, int start, int limit, Repertoire repertoire) {
        int end = start;
        while (end < limit && chars[end] < 0x80 && repertoire.has(chars[end])) {
            end++;
        }
        return end == limit ? end : Math.max(start, end - 1);
    }

    /** Appends a run's glyphs in the order of reading. */
    private void shapeRun(Work work, int start, int end, Face face, int script, boolean rightToLeft, GlyphBuffer out) {
        if (start == end) {
            return;
        }
        boolean spaced = spacing != 0 && !CURSIVE.contains(script);
        RunShaper shaper = new RunShaper(face, spaced ? settings.withoutLigatures() : settings, script, rightToLeft);
        RawGlyphs raw = work.glyphs;
        if (!WordCache.shape(shaper, work.chars, start, end, raw)) {
            shaper.shape(work.chars, work.length, start, end, raw);
        }
        double scale = size / face.unitsPerEm();
        for (int n = 0; n < raw.count; n++) {
            int i = rightToLeft ? raw.count - 1 - n : n;
            double gap = spaced && endsWideCluster(raw, i) ? spacing * size : 0;
            out.add(
                    face,
                    (float) size,
                    raw.get(i, RawGlyphs.ID),
                    work.base + raw.get(i, RawGlyphs.CLUSTER),
                    (float) (scale * raw.get(i, RawGlyphs.ADVANCE) + gap),
                    (float) (scale * raw.get(i, RawGlyphs.OFFSET_X)),
                    (float) (scale * -raw.get(i, RawGlyphs.OFFSET_Y)),
                    (raw.get(i, RawGlyphs.FLAGS) & HB_GLYPH_FLAG_UNSAFE_TO_BREAK) != 0);
        }
    }

    /** Returns whether a glyph is the rightmost of a cluster that takes up room. */
    private static boolean endsWideCluster(RawGlyphs raw, int glyph) {
        int cluster = raw.get(glyph, RawGlyphs.CLUSTER);
        if (glyph + 1 < raw.count && raw.get(glyph + 1, RawGlyphs.CLUSTER) == cluster) {
            return false;
        }
        for (int i = glyph; i >= 0 && raw.get(i, RawGlyphs.CLUSTER) == cluster; i--) {
            if (raw.get(i, RawGlyphs.ADVANCE) != 0) {
                return true;
            }
        }
        return false;
    }
}
