package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_ALWAYS;
import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_DECR;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_DST_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL11C.GL_EQUAL;
import static org.lwjgl.opengl.GL11C.GL_INCR;
import static org.lwjgl.opengl.GL11C.GL_INVERT;
import static org.lwjgl.opengl.GL11C.GL_KEEP;
import static org.lwjgl.opengl.GL11C.GL_LEQUAL;
import static org.lwjgl.opengl.GL11C.GL_LESS;
import static org.lwjgl.opengl.GL11C.GL_NOTEQUAL;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_DST_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_DST_COLOR;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_SRC_COLOR;
import static org.lwjgl.opengl.GL11C.GL_REPLACE;
import static org.lwjgl.opengl.GL11C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_SRC_ALPHA_SATURATE;
import static org.lwjgl.opengl.GL11C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_ZERO;
import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.ShaderException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/** A linked program, and the fixed state to set along with it. */
final class GlPipeline implements Pipeline {
    private static final String MACROS = """
            precision highp float;
            precision highp int;
            #define STORAGE(slot) layout(std430, binding = slot)
            #define TEXTURE(slot) layout(binding = slot)
            #define CONSTANTS(n) uniform uvec4 constants[n]
            #define VARIANT(index, name) const int name = VARIANT_VALUES[index]
            #ifdef GL_ES
            #define AFFINE smooth
            #else
            #define AFFINE noperspective
            #endif
            #define VERTEX_INDEX gl_VertexID
            #define INSTANCE_INDEX gl_InstanceID
            #define CLIP_POSITION(p) (mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, -1, 1) * (p))
            """;

    final int constantsLocation;

    private final Gl gl;
    private final Set<Resource> open;
    private final @Nullable PipelineSpec spec;
    private final int program;

    /** A compute pipeline has no spec. */
    GlPipeline(Gl gl, Set<Resource> open, @Nullable PipelineSpec spec, List<Integer> variant, Shader... shaders) {
        this.gl = gl;
        this.open = open;
        this.spec = spec;
        this.program = gl.createProgram();
        try {
            link(variant, shaders);
        } catch (ShaderException e) {
            gl.deleteProgram(program);
            throw e;
        }
        try (MemoryStack stack = stackPush()) {
            constantsLocation = gl.getUniformLocation(program, memAddress(stack.ASCII("constants")));
        }
    }

    void bind() {
        gl.useProgram(program);
        if (spec == null) {
            return;
        }
        boolean color = spec.blend() != null;
        gl.colorMask(color, color, color, color);
        BlendFactors blend = spec.enabledBlend();
        gl.set(GL_BLEND, blend != null);
        if (blend != null) {
            gl.blendFuncSeparate(
                    factor(blend.sourceColor()),
                    factor(blend.destinationColor()),
                    factor(blend.sourceAlpha()),
                    factor(blend.destinationAlpha()));
        }
        DepthStencil tests = spec.depthStencil();
        gl.set(GL_DEPTH_TEST, tests != null);
        gl.set(GL_STENCIL_TEST, tests != null);
        if (tests != null) {
            gl.depthFunc(function(tests.depthTest()));
            gl.depthMask(tests.depthWrite());
            gl.stencilOp(GL_KEEP, GL_KEEP, operation(tests.onPass()));
        }
    }

    void setStencilTest(int reference, int readMask) {
        DepthStencil tests = spec == null ? null : spec.depthStencil();
        if (tests != null) {
            gl.stencilFunc(function(tests.stencilTest()), reference, readMask);
        }
    }

    @Override
    public void close() {
        if (open.remove(this)) {
            gl.deleteProgram(program);
        }
    }

    private void link(List<Integer> variant, Shader... shaders) {
        for (Shader shader : shaders) {
            attach(shader, variant);
        }
        gl.linkProgram(program);
        String log = gl.linkError(program);
        if (log != null) {
            throw ShaderException.linking(
                    Stream.of(shaders).map(Shader::name).collect(Collectors.joining(" and ")), log);
        }
    }

    private void attach(Shader shader, List<Integer> variant) {
        StringBuilder text = new StringBuilder(gl.es ? "#version 310 es\n" : "#version 430 core\n").append(MACROS);
        if (!variant.isEmpty()) {
            text.append(variant.stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(", ", "const int VARIANT_VALUES[] = int[](", ");\n")));
        }
        ByteBuffer source = memUTF8(text.append("#line 1\n").append(shader.source()));
        int name = gl.createShader(
                switch (shader.stage()) {
                    case VERTEX -> GL_VERTEX_SHADER;
                    case FRAGMENT -> GL_FRAGMENT_SHADER;
                    case COMPUTE -> GL_COMPUTE_SHADER;
                });
        try (MemoryStack stack = stackPush()) {
            gl.shaderSource(name, 1, stack.pointers(source).address(), NULL);
            gl.compileShader(name);
            String log = gl.compileError(name);
            if (log != null) {
                throw ShaderException.compiling(shader, log);
            }
            gl.attachShader(program, name);
        } finally {
            gl.deleteShader(name);
            memFree(source);
        }
    }

    private static int factor(BlendFactors.Factor factor) {
        return switch (factor) {
            case ZERO -> GL_ZERO;
            case ONE -> GL_ONE;
            case SRC_COLOR -> GL_SRC_COLOR;
            case ONE_MINUS_SRC_COLOR -> GL_ONE_MINUS_SRC_COLOR;
            case DST_COLOR -> GL_DST_COLOR;
            case ONE_MINUS_DST_COLOR -> GL_ONE_MINUS_DST_COLOR;
            case SRC_ALPHA -> GL_SRC_ALPHA;
            case ONE_MINUS_SRC_ALPHA -> GL_ONE_MINUS_SRC_ALPHA;
            case DST_ALPHA -> GL_DST_ALPHA;
            case ONE_MINUS_DST_ALPHA -> GL_ONE_MINUS_DST_ALPHA;
            case SRC_ALPHA_SATURATE -> GL_SRC_ALPHA_SATURATE;
        };
    }

    private static int function(DepthStencil.Compare compare) {
        return switch (compare) {
            case ALWAYS -> GL_ALWAYS;
            case LESS -> GL_LESS;
            case LESS_OR_EQUAL -> GL_LEQUAL;
            case EQUAL -> GL_EQUAL;
            case NOT_EQUAL -> GL_NOTEQUAL;
        };
    }

    private static int operation(DepthStencil.StencilOp operation) {
        return switch (operation) {
            case KEEP -> GL_KEEP;
            case REPLACE -> GL_REPLACE;
            case INCREMENT -> GL_INCR;
            case DECREMENT -> GL_DECR;
            case INVERT -> GL_INVERT;
        };
    }
}
