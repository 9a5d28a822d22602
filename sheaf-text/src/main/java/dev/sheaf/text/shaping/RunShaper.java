package dev.sheaf.text.shaping;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutShort;
import static org.lwjgl.system.MemoryUtil.nmemAllocChecked;
import static org.lwjgl.system.MemoryUtil.nmemFree;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_BUFFER_FLAG_PRODUCE_UNSAFE_TO_CONCAT;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_FEATURE_GLOBAL_END;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_FEATURE_GLOBAL_START;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_DEFINED;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_flags;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_language;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_get_glyph_positions;

import dev.sheaf.text.face.Face;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** The call to HarfBuzz, for characters that share a face, a script and a direction. */
record RunShaper(Face face, Settings settings, int script, boolean rightToLeft) {
    /** HarfBuzz looks at five characters on either side of a run, each of which may be two chars. */
    static final int CONTEXT = 10;

    /** A noncharacter, which fonts have no rules for. */
    private static final char SENTINEL = 0xFDD0;

    private static final int TAB_SPACES = 4;
    private static final char ZERO_WIDTH_SPACE = 0x200B;

    /** Replaces the glyphs in a buffer by those of a range, among the first {@code length} chars of an array. */
    void shape(char[] text, int length, int start, int end, RawGlyphs out) {
        shape(text, length, start, end, false, out);
    }

    /**
     * Shapes chars with a sentinel before or after them, and flags every glyph that a rule of the font has so much as looked at.
     * Kerning is left out where it is a sum over pairs.
     */
    void trace(char[] text, boolean before, boolean after, RawGlyphs out) {
        char[] trial = new char[(before ? 1 : 0) + text.length + (after ? 1 : 0)];
        Arrays.fill(trial, SENTINEL);
        System.arraycopy(text, 0, trial, before ? 1 : 0, text.length);
        Settings tried = face.kernsSpacesInPairs() ? settings.withoutKerning() : settings;
        new RunShaper(face, tried, script, false).shape(trial, trial.length, 0, trial.length, true, out);
    }

    private void shape(char[] text, int length, int start, int end, boolean trial, RawGlyphs out) {
        int from = Math.max(0, start - CONTEXT);
        int to = Math.min(length, end + CONTEXT);
        List<Settings.Feature> features = settings.features();
        long featureBytes = (long) features.size() * hb_feature_t.SIZEOF;
        long memory = nmemAllocChecked(featureBytes + 2L * (to - from));
        long buffer = hb_buffer_create();
        try {
            write(features, memory);
            for (int i = from; i < to; i++) {
                char c = text[i];
                char shown = c == '\t' ? ' ' : Characters.isControl(c) ? ZERO_WIDTH_SPACE : c;
                memPutShort(memory + featureBytes + 2L * (i - from), (short) shown);
            }
            nhb_buffer_add_utf16(buffer, memory + featureBytes, to - from, start - from, end - start);
            hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
            hb_buffer_set_script(buffer, script);
            hb_buffer_set_flags(buffer, trial ? HB_BUFFER_FLAG_PRODUCE_UNSAFE_TO_CONCAT : 0);
            if (!settings.language().equals(Locale.ROOT)) {
                hb_buffer_set_language(
                        buffer, hb_language_from_string(settings.language().toLanguageTag()));
            }
            face.shape(buffer, memory, features.size(), trial);
            read(buffer, text, from, out);
        } finally {
            hb_buffer_destroy(buffer);
            nmemFree(memory);
        }
    }

    private static void write(List<Settings.Feature> features, long address) {
        for (int i = 0; i < features.size(); i++) {
            long at = address + (long) i * hb_feature_t.SIZEOF;
            memPutInt(at + hb_feature_t.TAG, features.get(i).tag());
            memPutInt(at + hb_feature_t.VALUE, features.get(i).value());
            memPutInt(at + hb_feature_t.START, HB_FEATURE_GLOBAL_START);
            memPutInt(at + hb_feature_t.END, HB_FEATURE_GLOBAL_END);
        }
    }

    private static void read(long buffer, char[] text, int firstCluster, RawGlyphs out) {
        long info = nhb_buffer_get_glyph_infos(buffer, NULL);
        long position = nhb_buffer_get_glyph_positions(buffer, NULL);
        out.count = 0;
        out.extend(hb_buffer_get_length(buffer));
        int[] fields = out.fields;
        for (int at = 0; at < out.count * RawGlyphs.STRIDE; at += RawGlyphs.STRIDE) {
            int cluster = firstCluster + memGetInt(info + hb_glyph_info_t.CLUSTER);
            int advance = memGetInt(position + hb_glyph_position_t.X_ADVANCE);
            int id = memGetInt(info + hb_glyph_info_t.CODEPOINT);
            // A damaged character map can name any number.
            fields[at + RawGlyphs.ID] = id >>> 16 == 0 ? id : 0;
            fields[at + RawGlyphs.CLUSTER] = cluster;
            fields[at + RawGlyphs.FLAGS] = memGetInt(info + hb_glyph_info_t.MASK) & HB_GLYPH_FLAG_DEFINED;
            fields[at + RawGlyphs.ADVANCE] = text[cluster] == '\t' ? TAB_SPACES * advance : advance;
            fields[at + RawGlyphs.OFFSET_X] = memGetInt(position + hb_glyph_position_t.X_OFFSET);
            fields[at + RawGlyphs.OFFSET_Y] = memGetInt(position + hb_glyph_position_t.Y_OFFSET);
            info += hb_glyph_info_t.SIZEOF;
            position += hb_glyph_position_t.SIZEOF;
        }
    }
}
