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

    static final int BASE_SLOT = 0;
    static final int EMISSIVE_SLOT = 1;
    static final int SHADOW_SLOT = 2;

    /** The rows of four words that describe the light, and the first of the constants that can hold them. */
    static final int LIGHT_ROWS = 5;

    static final int LIGHT_CONSTANTS = 3;

    static final int MAX_CASCADES = Lighting3D.MAX_CASCADES;
    static final int INSTANCE_ROWS = InstanceTable.WORDS / 4;
    static final int BOX_ROWS = BoxWriter.BYTES / 16;
    static final int SCATTER_GROUP = 128;
    static final int COMPOSITE_GROUP = 8;
    static final int SMOOTH_SAMPLES = 4;

    private static final String MACROS = Stream.of(MeshShaders.class.getDeclaredFields())
            .filter(field -> field.getType() == int.class)
            .map(MeshShaders::define)
            .sorted()
            .collect(Collectors.joining());

    static final Shader VERTEX = shader(Shader.Stage.VERTEX, "#define VARYING out\n", "view.glsl", "mesh.vert");
    static final Shader FRAGMENT =
            shader(Shader.Stage.FRAGMENT, "#define VARYING in\n", "view.glsl", "shadow.glsl", "mesh.frag");
    static final Shader COMPOSITE_VERTEX = shader(Shader.Stage.VERTEX, "", "composite.vert");
    static final Shader COMPOSITE = composite(Shader.Stage.FRAGMENT, 1);
    static final Shader RESOLVE = composite(Shader.Stage.FRAGMENT, SMOOTH_SAMPLES);
    static final Shader COMPOSITE_IMAGE = composite(Shader.Stage.COMPUTE, 1);
    static final Shader RESOLVE_IMAGE = composite(Shader.Stage.COMPUTE, SMOOTH_SAMPLES);
    static final Shader BACKGROUND = shader(Shader.Stage.FRAGMENT, "", "background.frag");
    static final Shader SCATTER = shader(Shader.Stage.COMPUTE, "", "scatter.comp");

    private MeshShaders() {}

    private static Shader composite(Shader.Stage stage, int samples) {
        String file = stage == Shader.Stage.COMPUTE ? "composite.comp" : "composite.frag";
        return shader(stage, "#define SAMPLES " + samples + "\n", "resolve.glsl", file);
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
