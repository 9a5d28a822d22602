package dev.sheaf.gl;

import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import java.util.List;
import java.util.stream.Collectors;

/** Makes the GLSL that a context compiles from that of a {@link Shader}. */
final class GlDialect {
    private static final String MACROS = """
            precision highp float;
            precision highp int;
            #define STORAGE(slot) layout(std430, binding = slot)
            #define TEXTURE(slot) layout(binding = slot)
            #define STORAGE_IMAGE layout(rgba8, binding = 0)
            #define CONSTANTS(n) uniform uvec4 constants[n]
            #define VARIANT(index, name) const int name = VARIANT_VALUES[index]
            #ifdef GL_ES
            #define AFFINE smooth
            #else
            #define AFFINE noperspective
            #endif
            #define VERTEX_INDEX gl_VertexID
            """;

    /** {@code gl_InstanceID} starts from zero whatever the first instance is. */
    private static final String BASE_INSTANCE = """
            #extension GL_ARB_shader_draw_parameters : require
            #define INSTANCE_INDEX (gl_InstanceID + gl_BaseInstanceARB)
            """;

    private static final String NO_BASE_INSTANCE = "#define INSTANCE_INDEX gl_InstanceID\n";
    private static final String DEPTH_FROM_ZERO = "#define CLIP_POSITION(p) (p)\n";
    private static final String DEPTH_FROM_MINUS_ONE =
            "#define CLIP_POSITION(p) (mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, -1, 1) * (p))\n";

    private final boolean es;
    private final GlFeatures features;

    GlDialect(Gl gl, GlFeatures features) {
        this.es = gl.es;
        this.features = features;
    }

    String translate(Shader shader, List<Integer> variant) {
        boolean baseInstance =
                shader.stage() == Stage.VERTEX && features.limits().firstInstance();
        StringBuilder text = new StringBuilder(es ? "#version 310 es\n" : "#version 430 core\n")
                .append(baseInstance ? BASE_INSTANCE : NO_BASE_INSTANCE)
                .append(features.clipControl() ? DEPTH_FROM_ZERO : DEPTH_FROM_MINUS_ONE)
                .append(MACROS);
        if (!variant.isEmpty()) {
            text.append(variant.stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(", ", "const int VARIANT_VALUES[] = int[](", ");\n")));
        }
        return text.append("#line 1\n").append(shader.source()).toString();
    }
}
