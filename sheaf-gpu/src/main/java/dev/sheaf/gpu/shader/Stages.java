package dev.sheaf.gpu.shader;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;

/** The rasteriser's shaders in one of their spellings. These differ in what they declare, which a variant's constants cannot change. */
record Stages(Shader vertex, Shader fragment, String shading, Bindings bindings) {
    private static final String PLAIN = "type name = type(0)";

    /**
     * Spells them.
     *
     * @param fetching whether the tables are a texture
     * @param lean whether only plain sprites are drawn. Mesa's Vulkan driver sets up every varying that is declared, which
     *     was a seventh of its time for small sprites.
     */
    static Stages of(boolean fetching, boolean lean) {
        String shading = prelude("in", fetching, lean) + QuadShaders.SHADE + QuadShaders.read("quad.frag");
        String placing = QuadShaders.PLACING + prelude("out", fetching, lean) + QuadShaders.PLACE;
        return new Stages(
                new Shader(
                        "quad.vert",
                        Stage.VERTEX,
                        placing + QuadShaders.read("meshes.vert.glsl", "vertex.glsl", "quad.vert")),
                new Shader("quad.frag", Stage.FRAGMENT, shading + QuadShaders.NO_MATERIAL),
                shading,
                fetching
                        ? new Bindings(0, QuadShaders.TABLE_TEXTURE + 1)
                        : new Bindings(4, QuadShaders.BACKDROP_TEXTURE + 1));
    }

    /** Returns what comes first in a compute shader that places or shades records. */
    static String computePrelude() {
        return computePrelude(QuadShaders.read("buffers.glsl"));
    }

    /** Does the same for one that declares the tables in its own way. */
    static String computePrelude(String tables) {
        return prelude(PLAIN, PLAIN, QuadShaders.COMPOSITOR_CONSTANT_ROWS, tables);
    }

    private static String prelude(String direction, boolean fetching, boolean lean) {
        String varying = "layout(location = at) how " + direction + " type name";
        return prelude(
                varying,
                lean ? PLAIN : varying,
                fetching ? QuadShaders.FETCHING_CONSTANT_ROWS : QuadShaders.CONSTANT_ROWS,
                fetching
                        ? "#define TABLE_WIDTH " + QuadShaders.TABLE_WIDTH + "u\n" + QuadShaders.read("texels.glsl")
                        : QuadShaders.read("buffers.glsl"));
    }

    private static String prelude(String varying, String richVarying, int constantRows, String tables) {
        return "#define VARYING(at, how, type, name) " + varying
                + "\n#define VARYING_IF_RICH(at, how, type, name) " + richVarying
                + "\n#define CONSTANT_ROWS " + constantRows + "\n"
                + QuadShaders.RECORDS + tables + QuadShaders.read("rows.glsl", "varyings.glsl");
    }
}
