package dev.sheaf.gpu.shader;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.internal.recording.Features;
import java.util.List;

/** The vertex shader's own functions as a compute shader, which tells an inspection where each record lies. */
public final class CornerShader {
    public static final Shader SHADER = new Shader(
            "corners.comp",
            Shader.Stage.COMPUTE,
            Stages.computePrelude(QuadShaders.read("corners.glsl"))
                    + QuadShaders.PLACE
                    + QuadShaders.read("meshes.vert.glsl", "vertex.glsl", "corners.comp"));

    public static final Bindings BINDINGS = new Bindings(4, 0);

    /** The variant that places every kind of record. */
    public static final List<Integer> VARIANT = QuadShaders.constants(
            QuadShaders.variant(Features.SHAPES | Features.PATHS | Features.MESHES | Features.ATLAS, 0, false));

    /** The invocations in a group, of which a record takes four. */
    public static final int GROUP = 64;

    private CornerShader() {}
}
