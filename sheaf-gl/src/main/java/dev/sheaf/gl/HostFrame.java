package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_NONE;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL20C.GL_DRAW_BUFFER0;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;
import static org.lwjgl.opengl.GL30C.GL_READ_FRAMEBUFFER;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The framebuffer that a host has bound for drawing, within its viewport. Pixels are taken from it, and put back. */
final class HostFrame {
    private static final Shader VERTEX = new Shader("host.vert", Shader.Stage.VERTEX, """
            void main() {
                gl_Position = vec4(VERTEX_INDEX == 1 ? 3.0 : -1.0, VERTEX_INDEX == 2 ? 3.0 : -1.0, 0.0, 1.0);
            }
            """);

    /** A pixel that the drawing has not changed is not stored, so it keeps its samples and its precision. */
    private static final Shader FRAGMENT = new Shader("host.frag", Shader.Stage.FRAGMENT, """
            CONSTANTS(1);
            TEXTURE(0) uniform highp sampler2D copy;
            TEXTURE(1) uniform highp sampler2D picture;
            layout(location = 0) out vec4 color;

            vec4 copied(ivec2 at) {
                vec4 pixel = texelFetch(copy, at, 0);
                return constants[0].z != 0u ? vec4(pixel.rgb, 1.0) : pixel;
            }

            void main() {
                ivec2 at = ivec2(gl_FragCoord.xy);
                ivec2 topLeft = ivec2(constants[0].xy);
                if (constants[0].w == 0u) {
                    color = copied(ivec2(topLeft.x + at.x, topLeft.y - at.y));
                    return;
                }
                color = texelFetch(picture, ivec2(at.x - topLeft.x, topLeft.y - at.y), 0);
                if (color == copied(at)) {
                    discard;
                }
            }
            """);

    private static final int[] ALL_CHANNELS = {1, 1, 1, 1};

    private final Gl gl;
    private final GlDevice device;
    private final GlDefaults defaults;
    private final int[] viewport = new int[4];
    private final int[] constants = new int[4];
    private int framebuffer;
    private boolean scissored;
    private boolean stencilled;
    private @Nullable GlPipeline pipeline;

    // The selected pixels of the framebuffer.
    private int x0;
    private int y0;
    private int x1;
    private int y1;

    HostFrame(Gl gl, GlFeatures features, GlDevice device) {
        this.gl = gl;
        this.device = device;
        this.defaults = new GlDefaults(gl, features);
    }

    /** Reads what the host has set. It comes before the device borrows the context, which changes some of that. */
    void look() {
        gl.integers(GL_VIEWPORT, viewport);
        framebuffer = gl.integer(GL_DRAW_FRAMEBUFFER_BINDING);
        scissored = gl.integer(GL_SCISSOR_TEST) != 0;
        stencilled = gl.integer(GL_STENCIL_TEST) != 0;
    }

    private int left() {
        return viewport[0];
    }

    int width() {
        return viewport[2];
    }

    int height() {
        return viewport[3];
    }

    int right() {
        return viewport[0] + width();
    }

    /** Returns the viewport's upper edge, from the bottom of the framebuffer. */
    int top() {
        return viewport[1] + height();
    }

    boolean isWindow() {
        return framebuffer == 0;
    }

    boolean holdsFloats() {
        int attachment = isWindow() ? GL_NONE : gl.integer(GL_DRAW_BUFFER0);
        return attachment != GL_NONE
                && ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE
                && ask(attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    }

    /**
     * Selects a rectangle of the viewport, from its top left, and tells whether any of it can be in the framebuffer.
     *
     * @param opaque whether its alpha is to be taken as full
     */
    boolean select(int x, int y, int width, int height, boolean opaque) {
        x0 = Math.max(0, left() + x);
        y0 = Math.max(0, top() - y - height);
        x1 = left() + x + width;
        y1 = top() - y;
        constants[0] = left();
        constants[1] = top() - 1;
        constants[2] = opaque ? 1 : 0;
        return x0 < x1 && y0 < y1;
    }

    /** Copies the selected pixels as they lie, and from there to a picture of the viewport. The context is borrowed. */
    void load(GlTexture copy, GlTexture picture) {
        gl.state.disable(GL_SCISSOR_TEST);
        copy.framebuffer(0).bind(null);
        gl.drawing.bindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        gl.drawing.blitInPlace(x0, y0, x1, y1);

        picture.framebuffer(0).bind(null);
        bindPipeline(copy, copy, false);
        gl.state.viewport(x0 - left(), top() - y1, x1 - x0, y1 - y0);
        gl.drawing.drawArrays(GL_TRIANGLES, 0, 3);
    }

    /** Puts back those that have changed in the picture, under the host's scissor and stencil. The context is borrowed. */
    void store(GlTexture copy, GlTexture picture) {
        gl.drawing.bindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        bindPipeline(copy, picture, true);
        gl.state.viewport(x0, y0, x1 - x0, y1 - y0);
        gl.state.set(GL_SCISSOR_TEST, scissored);
        gl.state.set(GL_STENCIL_TEST, stencilled);
        gl.state.disable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        defaults.applyMultisampling();
        if (!gl.es) {
            // The shader leaves any further attachments undefined.
            gl.state.colorMask(false, false, false, false);
            gl.state.colorMask(0, ALL_CHANNELS);
        }
        gl.drawing.drawArrays(GL_TRIANGLES, 0, 3);
    }

    private void bindPipeline(GlTexture copy, GlTexture picture, boolean storing) {
        if (pipeline == null) {
            pipeline = (GlPipeline) device.createPipeline(new PipelineSpec(
                    VERTEX,
                    FRAGMENT,
                    new Bindings(0, 2),
                    List.of(),
                    TextureSpec.Format.RGBA8,
                    BlendFactors.REPLACE,
                    null));
        }
        pipeline.bind();
        constants[3] = storing ? 1 : 0;
        gl.programs.uniform(pipeline.constantsLocation, constants);
        bind(0, copy.name);
        bind(1, picture.name);
    }

    /** A texture of Sheaf's has one level and storage that cannot change, so it is complete with no sampler. */
    private void bind(int unit, int texture) {
        gl.memory.activeTexture(GL_TEXTURE0 + unit);
        gl.memory.bindTexture(GL_TEXTURE_2D, texture);
        gl.memory.bindSampler(unit, 0);
    }

    private int ask(int attachment, int name) {
        return gl.drawing.attachmentParameter(GL_DRAW_FRAMEBUFFER, attachment, name);
    }
}
