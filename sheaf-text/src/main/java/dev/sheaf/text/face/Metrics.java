package dev.sheaf.text.face;

import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_STRIKEOUT_OFFSET;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_STRIKEOUT_SIZE;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_UNDERLINE_OFFSET;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_METRICS_TAG_UNDERLINE_SIZE;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_metrics_get_position_with_fallback;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/** The measures of a face's lines, in ems, with the meanings that {@link dev.sheaf.Font} gives them. */
public record Metrics(
        double ascent,
        double descent,
        double lineGap,
        double underlineOffset,
        double underlineThickness,
        double strikeThroughOffset,
        double strikeThroughThickness) {

    static Metrics of(long font, double unitsPerEm) {
        return new Metrics(
                units(font, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER) / unitsPerEm,
                -units(font, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER) / unitsPerEm,
                Math.max(0, units(font, HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP)) / unitsPerEm,
                -units(font, HB_OT_METRICS_TAG_UNDERLINE_OFFSET) / unitsPerEm,
                thickness(units(font, HB_OT_METRICS_TAG_UNDERLINE_SIZE) / unitsPerEm),
                -units(font, HB_OT_METRICS_TAG_STRIKEOUT_OFFSET) / unitsPerEm,
                thickness(units(font, HB_OT_METRICS_TAG_STRIKEOUT_SIZE) / unitsPerEm));
    }

    /** Some fonts leave a thickness at zero, which would hide the line. */
    private static double thickness(double stated) {
        return stated > 0 ? stated : 0.05;
    }

    private static int units(long font, int tag) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer value = stack.ints(0);
            hb_ot_metrics_get_position_with_fallback(font, tag, value);
            return value.get(0);
        }
    }
}
