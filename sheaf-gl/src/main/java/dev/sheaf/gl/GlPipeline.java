package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_ALWAYS;
import static org.lwjgl.opengl.GL11C.GL_DECR;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_DST_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL11C.GL_EQUAL;
import static org.lwjgl.opengl.GL11C.GL_GEQUAL;
import static org.lwjgl.opengl.GL11C.GL_GREATER;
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
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.system.MemoryUtil.nmemFree;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.ShaderException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/** A linked program, and the fixed state to set along with it. */
final class GlPipeline extends Pipeline {
    /** A program of OpenGL ES has both stages. */
    private static final Shader NO_FRAGMENT = new Shader("empty.frag", Stage.FRAGMENT, "void main() {}");

    final int constantsLocation;

    private final Gl gl;
    private final int program;

    /** Null for a compute pipeline. */
    private final @Nullable PipelineSpec spec;

    GlPipeline(Gl gl, GlDialect dialect, PipelineSpec spec) {
        super(spec);
        this.gl = gl;
        this.spec = spec;
        program = gl.programs.createProgram();
        constantsLocation =
                link(dialect, spec.variant(), spec.vertex(), Objects.requireNonNullElse(spec.fragment(), NO_FRAGMENT));
    }

    GlPipeline(Gl gl, GlDialect dialect, Shader shader, Bindings bindings, List<Integer> variant) {
        super(shader, bindings);
        this.gl = gl;
        this.spec = null;
        program = gl.programs.createProgram();
        constantsLocation = link(dialect, variant, shader);
    }

    void bind() {
        gl.programs.useProgram(program);
        if (spec == null) {
            return;
        }
        boolean color = spec.blend() != null;
        gl.state.colorMask(color, color, color, color);
        BlendFactors blend = spec.enabledBlend();
        gl.state.setBlending(blend != null);
        if (blend != null) {
            gl.state.blendFactors(
                    factor(blend.sourceColor()),
                    factor(blend.destinationColor()),
                    factor(blend.sourceAlpha()),
                    factor(blend.destinationAlpha()));
        }
        DepthStencil tests = spec.depthStencil();
        gl.state.set(GL_DEPTH_TEST, tests != null);
        gl.state.set(GL_STENCIL_TEST, tests != null && tests.usesStencil());
        if (spec.attachments().samples() > 1) {
            gl.state.set(GL_SAMPLE_ALPHA_TO_COVERAGE, spec.alphaToCoverage());
        }
        if (tests != null) {
            gl.state.depthFunc(function(tests.depthTest()));
            gl.state.depthMask(tests.depthWrite());
            gl.state.stencilOp(GL_KEEP, GL_KEEP, operation(tests.onPass()));
        }
    }

    void setStencilTest(int reference, int readMask) {
        DepthStencil tests = spec == null ? null : spec.depthStencil();
        if (tests != null) {
            gl.state.stencilFunc(function(tests.stencilTest()), reference, readMask);
        }
    }

    @Override
    protected void free() {
        gl.programs.deleteProgram(program);
    }

    /** Returns the location of the constants. */
    private int link(GlDialect dialect, List<Integer> variant, Shader... shaders) {
        try (MemoryStack stack = stackPush()) {
            for (Shader shader : shaders) {
                attach(shader, dialect.translate(shader, variant));
            }
            gl.programs.linkProgram(program);
            String log = gl.programs.linkError(program);
            if (log != null) {
                throw ShaderException.linking(
                        Stream.of(shaders).map(Shader::name).collect(Collectors.joining(" and ")), log);
            }
            return gl.programs.getUniformLocation(program, memAddress(stack.ASCII("constants")));
        } catch (ShaderException e) {
            free();
            gl.faults.checkCommands();
            throw e;
        }
    }

    private void attach(Shader shader, String text) {
        ByteBuffer source = memUTF8(text);
        int name = gl.programs.createShader(
                switch (shader.stage()) {
                    case VERTEX -> GL_VERTEX_SHADER;
                    case FRAGMENT -> GL_FRAGMENT_SHADER;
                    case COMPUTE -> GL_COMPUTE_SHADER;
                });
        try (MemoryStack stack = stackPush()) {
            gl.programs.shaderSource(name, 1, stack.pointers(source).address(), NULL);
            gl.programs.compileShader(name);
            String log = gl.programs.compileError(name);
            if (log != null) {
                throw ShaderException.compiling(shader, log);
            }
            gl.programs.attachShader(program, name);
        } finally {
            gl.programs.deleteShader(name);
            nmemFree(memAddress(source));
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

    static int function(DepthStencil.Compare compare) {
        return switch (compare) {
            case ALWAYS -> GL_ALWAYS;
            case LESS -> GL_LESS;
            case LESS_OR_EQUAL -> GL_LEQUAL;
            case GREATER -> GL_GREATER;
            case GREATER_OR_EQUAL -> GL_GEQUAL;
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
