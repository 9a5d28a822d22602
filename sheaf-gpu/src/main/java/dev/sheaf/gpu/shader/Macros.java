package dev.sheaf.gpu.shader;

import dev.sheaf.Blend;
import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.internal.coverage.Cells;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.recording.ClipRows;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.MeshRows;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RegionTable;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Hands the shaders the constants that Java defines, so that each layout is written once. */
final class Macros {
    /** Sorted, since the text is the key to SPIR-V that was compiled in advance. */
    private final Map<String, String> values = new TreeMap<>();

    private Macros() {}

    static String definitions() {
        Macros macros = new Macros();
        macros.addConstants("", Quad.class);
        macros.addConstants("KIND_", Kind.class);
        macros.addConstants("FEATURE_", Features.class);
        macros.addConstants("PAINT_", PaintRows.class);
        macros.addConstants("MESH_", MeshRows.class);
        macros.addConstants("CLIP_", ClipRows.class);
        macros.addConstants("CELL_", Cells.class);
        macros.addConstants("COMPOSITOR_", CompositorLayout.class);
        macros.addOrdinals("BLEND_", Blend.values());
        macros.addOrdinals("FACTOR_", BlendFactors.Factor.values());
        macros.add("SIDE_BITS", RegionTable.SIDE_BITS);
        macros.add("CORNER_BITS", RegionResolver.CORNER_BITS);
        macros.add("PAGE_SIZE", TextureUse.PAGE_SIZE);
        return macros.values.entrySet().stream()
                .map(macro -> "#define " + macro.getKey() + " " + macro.getValue() + "\n")
                .collect(Collectors.joining());
    }

    private void addConstants(String prefix, Class<?> layout) {
        try {
            for (Field field : layout.getFields()) {
                add(prefix + field.getName(), (Number) field.get(null));
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("The constants of " + layout + " are not exported", e);
        }
    }

    @SuppressWarnings("EnumOrdinal") // records hold the same numbers
    private void addOrdinals(String prefix, Enum<?>[] constants) {
        for (Enum<?> constant : constants) {
            add(prefix + constant.name(), constant.ordinal());
        }
    }

    private void add(String name, Number value) {
        values.put(name, value instanceof Integer ? value + "u" : value.toString());
    }
}
