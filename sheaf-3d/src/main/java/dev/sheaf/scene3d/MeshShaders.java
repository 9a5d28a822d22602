package dev.sheaf.scene3d;

import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.device.Shader;
import java.lang.reflect.Field;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The module's shaders, which the build compiles to SPIR-V, and the numbers that they share with Java. */
final class MeshShaders {
    // The bits of a variant. Each leaves out of the shaders what a group does not need.
    static final int SMOOTH = 1;
    static final int FLAT = 1 << 1;
    static final int SHADOWED = 1 << 2;
    static final int TEXTURED = 1 << 3;
    static final int GLOWING = 1 << 4;
    static final int STROKED = 1 << 5;
    static final int CASTING = 1 << 6;
    static final int MASKED = 1 << 7;
    /** The material's alpha is an opacity. */
    static final int TRANSLUCENT = 1 << 8;
    /** There is an opacity, be it the material's or only the tint's. */
    static final int BLENDED = 1 << 9;

    static final int VARIANTS = 1 << 10;

    static final int LIST_SLOT = 0;
    static final int INSTANCE_SLOT = 1;
    static final int VERTEX_SLOT = 2;
    static final int VIEW_SLOT = 3;

    // Only compute shaders have these.
    static final int DRAW_SLOT = 4;
    static final int SAMPLE_SLOT = 5;
    static final int JOB_SLOT = 6;
    static final int MAP_SLOT = 7;

    static final int BASE_SLOT = 0;
    static final int EMISSIVE_SLOT = 1;
    static final int SHADOW_SLOT = 2;

    /** The rows of four words that describe the light, and the first of the constants that can hold them. */
    static final int LIGHT_ROWS = 5;

    static final int LIGHT_CONSTANTS = 3;

    static final int LOOK_ROWS = 8;
    static final int MAX_CASCADES = Lighting3D.MAX_CASCADES;
    static final int INSTANCE_ROWS = InstanceTable.WORDS / 4;
    static final int BOX_ROWS = BoxWriter.BYTES / 16;
    static final int SCATTER_GROUP = 128;
    static final int COMPOSITE_GROUP = 8;
    static final int SMOOTH_SAMPLES = 4;

    /** A caster sinks by its own change of depth over this many texels; {@code shadow.glsl} has the rest of the reckoning. */
    static final int SINK_TEXELS = 1;

    /** The triangles that a work group takes at a time. */
    static final int CHUNK = 128;

    static final int MAX_JOBS = 1 << 18;

    // The bits of what cover.comp is to do.
    static final int FINDS_DEPTHS = 1;
    static final int TAKES_JOBS = 1 << 1;
    static final int SECOND_COUNT = 1 << 2;
    static final int SINKS = 1 << 3;

    private static final String MACROS = Stream.of(MeshShaders.class.getDeclaredFields())
            .filter(field -> field.getType() == int.class)
            .map(MeshShaders::define)
            .sorted()
            .collect(Collectors.joining());

    static final Shader VERTEX = shader(
            Shader.Stage.VERTEX,
            "#define VARYING out\n",
            "stages.glsl",
            "view.glsl",
            "srgb.glsl",
            "vertex.glsl",
            "mesh.vert");
    static final Shader FRAGMENT = shader(
            Shader.Stage.FRAGMENT,
            "#define VARYING in\n",
            "stages.glsl",
            "view.glsl",
            "layers.glsl",
            "shadow.glsl",
            "surface.glsl",
            "mesh.frag");
    static final Shader COMPOSITE_VERTEX = shader(Shader.Stage.VERTEX, "", "composite.vert");
    static final Shader COMPOSITE = composite(Shader.Stage.FRAGMENT, 1);
    static final Shader RESOLVE = composite(Shader.Stage.FRAGMENT, SMOOTH_SAMPLES);
    static final Shader COMPOSITE_IMAGE = composite(Shader.Stage.COMPUTE, 1);
    static final Shader RESOLVE_IMAGE = composite(Shader.Stage.COMPUTE, SMOOTH_SAMPLES);
    static final Shader BACKGROUND = shader(Shader.Stage.FRAGMENT, "", "background.frag");
    static final Shader SCATTER = shader(Shader.Stage.COMPUTE, "", "scatter.comp");

    // Those of the MeshCompositor.
    static final Shader CLEAR = shader(Shader.Stage.COMPUTE, "", "srgb.glsl", "samples.glsl", "clear.comp");
    static final Shader NUMBER =
            shader(Shader.Stage.COMPUTE, "#define DRAW_ACCESS\n", "draws.glsl", "sums.glsl", "number.comp");
    static final Shader COVER = ofTriangles("sums.glsl", "cover.comp");
    static final Shader SHADE = ofTriangles("shade.comp");
    static final Shader RESOLVE_SAMPLES =
            shader(Shader.Stage.COMPUTE, "", "srgb.glsl", "samples.glsl", "resolve.glsl", "composite.comp");

    private MeshShaders() {}

    /** Returns the bits of a variant that count. A view that has no shadow maps reads none. */
    static int allowedBits(boolean shadows) {
        return shadows ? ~0 : ~SHADOWED;
    }

    private static Shader ofTriangles(String... files) {
        Stream<String> common = Stream.of(
                "draws.glsl",
                "view.glsl",
                "srgb.glsl",
                "vertex.glsl",
                "samples.glsl",
                "maps.glsl",
                "shadow.glsl",
                "surface.glsl",
                "triangles.glsl");
        return shader(
                Shader.Stage.COMPUTE,
                "#define DRAW_ACCESS readonly\n",
                Stream.concat(common, Stream.of(files)).toArray(String[]::new));
    }

    private static Shader composite(Shader.Stage stage, int samples) {
        String file = stage == Shader.Stage.COMPUTE ? "composite.comp" : "composite.frag";
        return shader(stage, "#define SAMPLES " + samples + "\n", "srgb.glsl", "picture.glsl", "resolve.glsl", file);
    }

    private static Shader shader(Shader.Stage stage, String prefix, String... files) {
        String source = Stream.of(files).map(MeshShaders::read).collect(Collectors.joining());
        return new Shader(files[files.length - 1], stage, MACROS + prefix + source);
    }

    private static String define(Field constant) {
        try {
            return "#define " + constant.getName() + " " + constant.getInt(null) + "\n";
        } catch (IllegalAccessException e) {
            throw new LinkageError("A class cannot read its own " + constant, e);
        }
    }

    private static String read(String file) {
        return Shader.read(MeshShaders.class.getResourceAsStream(file));
    }
}
