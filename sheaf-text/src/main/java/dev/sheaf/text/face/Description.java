package dev.sheaf.text.face;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_name_get_utf16;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_name_list_names;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_var_get_axis_count;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_var_get_axis_infos;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_var_get_named_instance_count;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_var_named_instance_get_design_coords;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_var_named_instance_get_subfamily_name_id;

import dev.sheaf.text.FontAxis;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_ot_name_entry_t;
import org.lwjgl.util.harfbuzz.hb_ot_var_axis_info_t;

/**
 * What a face says of itself.
 *
 * @param families every name of its family, in every language. One may stand for a part of it, as Arial Black does.
 * @param width from 1 for the narrowest to 9, with 5 for normal
 * @param instances the named sets of values for the axes
 */
public record Description(
        String family,
        Set<String> families,
        int weight,
        int width,
        boolean italic,
        boolean monospaced,
        boolean color,
        List<FontAxis> axes,
        Map<String, List<Float>> instances) {
    private static final int FAMILY = 1;
    private static final int TYPOGRAPHIC_FAMILY = 16;
    private static final int MAX_NAME = 256;
    private static final int MAX_AXES = 256;

    public static Description of(Sfnt font) throws IOException {
        int macStyle = font.field("head", 44, 0);
        int weight = Math.max(1, Math.min(font.field("OS/2", 4, (macStyle & 1) != 0 ? 700 : 400), 1000));
        int width = font.field("OS/2", 6, 5);
        boolean italic = (font.field("OS/2", 62, 0) & 0x201) != 0 || (macStyle & 2) != 0;
        boolean monospaced = font.field("post", 14, 0) != 0;
        boolean color = font.has("COLR") || font.has("CBDT") || font.has("sbix");
        if (font.field("fvar", 8, 0) > MAX_AXES) {
            throw new IOException("the font is damaged: it claims to have " + font.field("fvar", 8, 0) + " axes");
        }
        return PartialFace.ask(
                font,
                face -> {
                    Set<String> families = families(face);
                    String family = Stream.concat(
                                    Stream.of(englishName(face, TYPOGRAPHIC_FAMILY), englishName(face, FAMILY)),
                                    families.stream())
                            .filter(name -> !name.isEmpty())
                            .findFirst()
                            .orElse("");
                    List<FontAxis> axes = axes(face);
                    return new Description(
                            family, families, weight, width, italic, monospaced, color, axes, instances(face, axes));
                },
                "name",
                "fvar");
    }

    /** Returns the index of the axis that has a tag, or -1. */
    public int axis(String tag) {
        for (int i = 0; i < axes.size(); i++) {
            if (axes.get(i).tag().equals(tag)) {
                return i;
            }
        }
        return -1;
    }

    private static Set<String> families(long face) {
        Set<String> families = new LinkedHashSet<>();
        hb_ot_name_entry_t.Buffer entries = hb_ot_name_list_names(face);
        for (int i = 0; entries != null && i < entries.limit(); i++) {
            hb_ot_name_entry_t entry = entries.get(i);
            if (entry.name_id() == FAMILY || entry.name_id() == TYPOGRAPHIC_FAMILY) {
                families.add(name(face, entry.name_id(), entry.language()));
            }
        }
        return families;
    }

    private static String englishName(long face, int id) {
        return name(face, id, hb_language_from_string("en"));
    }

    /** Returns a name in a language. It is empty if the font lacks it. */
    private static String name(long face, int id, long language) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer length = stack.ints(MAX_NAME);
            ShortBuffer units = stack.mallocShort(MAX_NAME);
            hb_ot_name_get_utf16(face, id, language, length, units);
            char[] name = new char[length.get(0)];
            for (int i = 0; i < name.length; i++) {
                name[i] = (char) units.get(i);
            }
            return new String(name);
        }
    }

    private static List<FontAxis> axes(long face) {
        try (MemoryStack stack = stackPush()) {
            int count = hb_ot_var_get_axis_count(face);
            hb_ot_var_axis_info_t.Buffer axes = hb_ot_var_axis_info_t.calloc(count, stack);
            hb_ot_var_get_axis_infos(face, 0, stack.ints(count), axes);
            return axes.stream()
                    .map(a -> new FontAxis(Sfnt.tag(a.tag()), a.min_value(), a.default_value(), a.max_value()))
                    .toList();
        }
    }

    private static Map<String, List<Float>> instances(long face, List<FontAxis> axes) {
        Map<String, List<Float>> instances = new LinkedHashMap<>();
        try (MemoryStack stack = stackPush()) {
            FloatBuffer coordinates = stack.callocFloat(axes.size());
            IntBuffer count = stack.ints(0);
            for (int i = 0; i < hb_ot_var_get_named_instance_count(face); i++) {
                hb_ot_var_named_instance_get_design_coords(face, i, count.put(0, axes.size()), coordinates);
                List<Float> values = new ArrayList<>();
                for (int axis = 0; axis < axes.size(); axis++) {
                    values.add(coordinates.get(axis));
                }
                instances.putIfAbsent(
                        englishName(face, hb_ot_var_named_instance_get_subfamily_name_id(face, i)), values);
            }
        }
        return instances;
    }
}
