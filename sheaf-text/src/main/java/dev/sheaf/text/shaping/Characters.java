package dev.sheaf.text.shaping;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_COMMON;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_HIRAGANA;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_INHERITED;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_KATAKANA;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_UNKNOWN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_unicode_funcs_get_default;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_unicode_script;

import java.util.Arrays;

/** The properties of characters that decide where a run ends. */
final class Characters {
    static final int TEXT_STYLE = 0xFE0E;
    static final int EMOJI_STYLE = 0xFE0F;

    /** The starts and exclusive ends of the ranges with Unicode's Emoji_Presentation, which Java has only from 21 on. */
    private static final int[] EMOJI = {
        0x231A,
        0x231C,
        0x23E9,
        0x23ED,
        0x23F0,
        0x23F1,
        0x23F3,
        0x23F4,
        0x25FD,
        0x25FF,
        0x2614,
        0x2616,
        0x2648,
        0x2654,
        0x267F,
        0x2680,
        0x2693,
        0x2694,
        0x26A1,
        0x26A2,
        0x26AA,
        0x26AC,
        0x26BD,
        0x26BF,
        0x26C4,
        0x26C6,
        0x26CE,
        0x26CF,
        0x26D4,
        0x26D5,
        0x26EA,
        0x26EB,
        0x26F2,
        0x26F4,
        0x26F5,
        0x26F6,
        0x26FA,
        0x26FB,
        0x26FD,
        0x26FE,
        0x2705,
        0x2706,
        0x270A,
        0x270C,
        0x2728,
        0x2729,
        0x274C,
        0x274D,
        0x274E,
        0x274F,
        0x2753,
        0x2756,
        0x2757,
        0x2758,
        0x2795,
        0x2798,
        0x27B0,
        0x27B1,
        0x27BF,
        0x27C0,
        0x2B1B,
        0x2B1D,
        0x2B50,
        0x2B51,
        0x2B55,
        0x2B56,
        0x1F004,
        0x1F005,
        0x1F0CF,
        0x1F0D0,
        0x1F18E,
        0x1F18F,
        0x1F191,
        0x1F19B,
        // From the flags on, all pictographs count, so that those of later versions do too.
        0x1F1E6,
        0x1FB00
    };

    private Characters() {}

    /**
     * Returns a character's script, or the common one if it takes that of its neighbours. HarfBuzz is asked because the
     * JDK has no tags for its scripts, and knows fewer of them.
     */
    static int script(int codePoint) {
        if (codePoint < 0x80) {
            return (char) ((codePoint | 0x20) - 'a') < 26 ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
        }
        int script = hb_unicode_script(hb_unicode_funcs_get_default(), codePoint);
        if (script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) {
            return HB_SCRIPT_COMMON;
        }
        // Fonts treat the two kana as one script.
        return script == HB_SCRIPT_KATAKANA ? HB_SCRIPT_HIRAGANA : script;
    }

    /** Returns whether a character is an emoji even with no selector after it. */
    static boolean isEmoji(int codePoint) {
        return (Arrays.binarySearch(EMOJI, codePoint) & 1) == 0;
    }

    /** Returns whether a character is a control or a line break, which a font has no proper glyph for. */
    static boolean isControl(int codePoint) {
        return Character.isISOControl(codePoint) || codePoint == 0x2028 || codePoint == 0x2029;
    }

    /** Returns whether a character only steers its neighbours, so that a font needs no glyph for it. */
    static boolean isInvisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            // Some signs of Arabic, Syriac and Kaithi are formats that show. Those of other scripts do not.
            case Character.FORMAT ->
                script(codePoint) == HB_SCRIPT_COMMON
                        ? codePoint != 0x605 && codePoint != 0x6DD && codePoint != 0x8E2
                        : codePoint == 0x61C || codePoint == 0x180E;
            case Character.NON_SPACING_MARK ->
                codePoint == 0x34F
                        || (codePoint >= 0x180B && codePoint <= 0x180D)
                        || (codePoint >= 0xFE00 && codePoint <= EMOJI_STYLE)
                        || codePoint >= 0xE0100;
            default -> isControl(codePoint);
        };
    }
}
