package dev.sheaf.gpu.shader;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.internal.material.MaterialCode;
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

    /** The texture that holds the tables, for the variants that fetch them as texels, and its width. */
    public static final int TABLE_TEXTURE = BACKDROP_TEXTURE + 1;

    public static final int TABLE_WIDTH = 2048;

    /** In a variant: it has that texture, and no buffers. */
    public static final int FETCHING = 1 << 30;

    /** A software driver samples every slot for every pixel, so a frame with one large image gets a variant too. */
    private static final List<Integer> SLOT_COUNTS = List.of(0, 1, Run.SLOTS);

    /** The rows of four words in the constants of the rasteriser's shaders, and of the compositor's. */
    public static final int CONSTANT_ROWS = 5;

    public static final int FETCHING_CONSTANT_ROWS = CONSTANT_ROWS + 1;

    public static final int COMPOSITOR_CONSTANT_ROWS = CONSTANT_ROWS + 2;

    static final String RECORDS = Macros.definitions() + read("records.glsl");
    static final String PLACING = "#define PLACING\n";
    static final String PLACE = read("view.vert.glsl", "sprites.vert.glsl", "shapes.vert.glsl", "place.glsl");
    static final String SHADE = read(
            "textures.glsl",
            "shapes.glsl",
            "paths.glsl",
            "blends.glsl",
            "filters.glsl",
            "brushes.glsl",
            "gradients.glsl",
            "patterns.glsl",
            "clips.glsl",
            "kernels.glsl",
            "shade.glsl");
    static final String NO_MATERIAL = "vec4 sheaf_material(uint paint, vec2 point) { return vec4(0.0); }\n";

    private static final Stages BUFFERED = Stages.of(false, false);
    private static final Stages FETCHED = Stages.of(true, false);
    private static final Stages FETCHED_LEAN = Stages.of(true, true);

    /** For the build to compile. */
    static final List<Shader> RASTERISING = Stream.of(BUFFERED, FETCHED, FETCHED_LEAN)
            .flatMap(stages -> Stream.of(stages.vertex(), stages.fragment()))
            .toList();

    /** The compositor's first step. */
    public static final Shader BIN = compositing("bin.comp", PLACING, PLACE);

    /** The compositor's second step. */
    public static final Shader COMPOSITE = compositing("composite.comp", "", SHADE + NO_MATERIAL);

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

    /** Returns the spec of a variant, with a user's material or none. */
    public static PipelineSpec pipeline(
            int variant,
            @Nullable MaterialCode material,
            Format format,
            @Nullable BlendFactors blend,
            @Nullable DepthStencil tests) {
        boolean lean = (variant & 1) == 0 && (variant & ~FETCHING) >> 3 == Features.NONE;
        Stages stages = (variant & FETCHING) == 0 ? BUFFERED : lean ? FETCHED_LEAN : FETCHED;
        return new PipelineSpec(
                stages.vertex(),
                material == null ? stages.fragment() : MaterialShader.of(material, stages.shading()),
                stages.bindings(),
                constants(variant),
                format,
                blend,
                tests);
    }

    /** Returns the values of a variant's {@code VARIANT} constants. */
    public static List<Integer> constants(int variant) {
        return List.of(SLOT_COUNTS.get(variant >> 1 & 3), variant & 1, (variant & ~FETCHING) >> 3);
    }

    /** Returns all that a material's names might collide with. */
    static String declarations() {
        return BUFFERED.shading() + read("texels.glsl");
    }

    private static Shader compositing(String name, String role, String functions) {
        return new Shader(
                name, Stage.COMPUTE, role + Stages.computePrelude() + functions + read("compositor.glsl", name));
    }

    static String read(String... names) {
        return Stream.of(names)
                .map(QuadShaders.class::getResourceAsStream)
                .map(Shader::read)
                .collect(Collectors.joining());
    }
}
