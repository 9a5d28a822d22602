package dev.sheaf.gpu.shader;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Features;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shaders that draw records. A run takes the leanest variant that can draw all of it, since mipmaps, sampler
 * slots and {@link Features} each cost every pixel something, whether or not that pixel uses them.
 */
public final class QuadShaders {
    /** The pages come before the slots, and the copy of the backdrop after them. */
    public static final int BACKDROP_TEXTURE = 1 + Run.SLOTS;

    /** A software driver samples every slot for every pixel, so a frame with one large image gets a variant too. */
    private static final List<Integer> SLOT_COUNTS = List.of(0, 1, Run.SLOTS);

    /** The rows of four words in the constants of the rasteriser's shaders, and of the compositor's. */
    public static final int CONSTANT_ROWS = 5;

    public static final int COMPOSITOR_CONSTANT_ROWS = CONSTANT_ROWS + 2;

    private static final String COMMON = Macros.definitions() + read("records.glsl", "varyings.glsl");
    private static final String PLACE = read("view.vert.glsl", "sprites.vert.glsl", "shapes.vert.glsl", "place.glsl");
    private static final String SHADE = read(
            "textures.glsl",
            "shapes.glsl",
            "paths.glsl",
            "blends.glsl",
            "filters.glsl",
            "brushes.glsl",
            "gradients.glsl",
            "patterns.glsl",
            "clips.glsl",
            "shade.glsl");
    private static final String NO_MATERIAL = "vec4 sheaf_material(uint paint, vec2 point) { return vec4(0.0); }\n";

    /** The fragment shader, but for the function that runs a material. */
    static final String SHADING = rasterising("in") + SHADE + read("kernels.glsl", "quad.frag");

    public static final Shader VERTEX =
            new Shader("quad.vert", Stage.VERTEX, rasterising("out") + PLACE + read("meshes.vert.glsl", "quad.vert"));

    public static final Shader FRAGMENT = new Shader("quad.frag", Stage.FRAGMENT, SHADING + NO_MATERIAL);

    /** The compositor's first step. */
    public static final Shader BIN = compositing("bin.comp", PLACE);

    /** The compositor's second step. */
    public static final Shader COMPOSITE = compositing("composite.comp", SHADE + NO_MATERIAL);

    /** The rows of 16 bytes in a job of {@link #ASSEMBLE}. */
    public static final int JOB_ROWS = 3;

    /** Where a list's job has the number of its regions, above the rows of an entry. Its brushes follow those regions. */
    public static final int JOB_REGIONS_SHIFT = 4;

    public static final Shader ASSEMBLE = new Shader(
            "assemble.comp",
            Stage.COMPUTE,
            Macros.definitions() + "#define JOB_ROWS " + JOB_ROWS + "u\n#define JOB_REGIONS_SHIFT " + JOB_REGIONS_SHIFT
                    + "u\n" + read("assemble.comp"));

    private QuadShaders() {}

    /** Returns the number of the variant for a run. */
    public static int variant(int features, int slots, boolean mipmaps) {
        int sampling = 2 * Math.min(slots, 2) + (mipmaps ? 1 : 0);
        if ((features & Features.CLIP_STENCIL) != 0) {
            sampling = 0;
        } else if ((features & (Features.KERNELS | Features.SILHOUETTE)) != 0) {
            sampling &= ~1;
        } else if ((features & Features.PATTERNS) != 0 && slots == 0) {
            // Beside these features a slot is cheap, and not worth compiling again for.
            sampling += 2;
        }
        return features << 3 | sampling;
    }

    public static PipelineSpec pipeline(
            int variant, Shader fragment, Format format, @Nullable BlendFactors blend, @Nullable DepthStencil tests) {
        return new PipelineSpec(
                VERTEX, fragment, new Bindings(4, BACKDROP_TEXTURE + 1), constants(variant), format, blend, tests);
    }

    /** Returns the values of a variant's {@code VARIANT} constants. */
    public static List<Integer> constants(int variant) {
        return List.of(SLOT_COUNTS.get(variant >> 1 & 3), variant & 1, variant >> 3);
    }

    private static String rasterising(String direction) {
        return prelude("layout(location = at) how " + direction + " type name", CONSTANT_ROWS);
    }

    private static Shader compositing(String name, String functions) {
        return new Shader(
                name,
                Stage.COMPUTE,
                prelude("type name = type(0)", COMPOSITOR_CONSTANT_ROWS) + functions + read("compositor.glsl", name));
    }

    private static String prelude(String varying, int constantRows) {
        return "#define VARYING(at, how, type, name) " + varying + "\n#define CONSTANT_ROWS " + constantRows + "\n"
                + COMMON;
    }

    static String read(String... names) {
        return Stream.of(names)
                .map(QuadShaders.class::getResourceAsStream)
                .map(Shader::read)
                .collect(Collectors.joining());
    }
}
