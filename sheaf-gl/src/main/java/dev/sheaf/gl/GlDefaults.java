package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_CCW;
import static org.lwjgl.opengl.GL11C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_DITHER;
import static org.lwjgl.opengl.GL11C.GL_FILL;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.GL_PACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL11C.GL_PACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_SMOOTH;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL12C.GL_UNPACK_IMAGE_HEIGHT;
import static org.lwjgl.opengl.GL12C.GL_UNPACK_SKIP_IMAGES;
import static org.lwjgl.opengl.GL13C.GL_MULTISAMPLE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_ONE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_COVERAGE;
import static org.lwjgl.opengl.GL14C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL20C.GL_LOWER_LEFT;
import static org.lwjgl.opengl.GL30C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL30C.GL_MAX_CLIP_DISTANCES;
import static org.lwjgl.opengl.GL30C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL31C.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_PROFILE_MASK;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL32C.GL_FIRST_VERTEX_CONVENTION;
import static org.lwjgl.opengl.GL32C.GL_SAMPLE_MASK;
import static org.lwjgl.opengl.GL40C.GL_SAMPLE_SHADING;
import static org.lwjgl.opengl.GL45C.GL_NEGATIVE_ONE_TO_ONE;
import static org.lwjgl.opengl.GL45C.GL_ZERO_TO_ONE;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;

/** The state that Sheaf relies on and no command sets. OpenGL's own defaults differ, and so may what others leave. */
final class GlDefaults {
    /** Pixel storage settings that are zero for tightly packed rows. */
    static final int[] PACKING = {
        GL_UNPACK_ROW_LENGTH,
        GL_UNPACK_IMAGE_HEIGHT,
        GL_UNPACK_SKIP_PIXELS,
        GL_UNPACK_SKIP_ROWS,
        GL_UNPACK_SKIP_IMAGES,
        GL_PACK_ROW_LENGTH,
        GL_PACK_SKIP_PIXELS,
        GL_PACK_SKIP_ROWS
    };

    /** The capabilities of this context that would change the picture. */
    final int[] off;

    /** Those that would change it only with several samples in a pixel. */
    final int[] offWithSamples;

    final boolean clipControl;

    /** Whether encoding to sRGB has a switch. Where it has none, it is on for the textures that are sRGB. */
    private final boolean encodingSwitch;

    private final Gl gl;

    GlDefaults(Gl gl, GlFeatures features) {
        this.gl = gl;
        this.clipControl = features.clipControl();
        this.encodingSwitch = !gl.es || features.has("GL_EXT_sRGB_write_control");
        IntStream.Builder capabilities = IntStream.builder();
        IntStream.of(GL_CULL_FACE, GL_DITHER, GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD)
                .forEach(capabilities);
        if (!gl.es) {
            IntStream.of(GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_PRIMITIVE_RESTART, GL_DEPTH_CLAMP)
                    .forEach(capabilities);
            IntStream.range(0, gl.integer(GL_MAX_CLIP_DISTANCES)).forEach(i -> capabilities.add(GL_CLIP_DISTANCE0 + i));
            if ((gl.integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0) {
                capabilities.add(GL11.GL_ALPHA_TEST).add(GL11.GL_POLYGON_STIPPLE);
            }
        }
        if (encodingSwitch) {
            // Frames hold sRGB values already, also for a window or a host's texture that is marked as sRGB.
            capabilities.add(GL_FRAMEBUFFER_SRGB);
        }
        this.off = capabilities.build().toArray();

        IntStream.Builder sampling = IntStream.builder().add(GL_SAMPLE_COVERAGE).add(GL_SAMPLE_MASK);
        if (!gl.es) {
            sampling.add(GL_SAMPLE_ALPHA_TO_ONE);
        }
        if (!gl.es || features.version() >= 32) {
            sampling.add(GL_SAMPLE_SHADING);
        }
        this.offWithSamples = sampling.build().toArray();
    }

    void apply() {
        gl.state.blendEquations(GL_FUNC_ADD, GL_FUNC_ADD);
        gl.state.enable(GL_SCISSOR_TEST);
        gl.state.depthRange(0, 1);
        if (!gl.es) {
            // As in Vulkan. OpenGL ES always takes the last.
            gl.state.provokingVertex(GL_FIRST_VERTEX_CONVENTION);
            gl.state.polygonMode(GL_FRONT_AND_BACK, GL_FILL);
        }
        if (clipControl) {
            gl.state.clipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        }
        for (int capability : off) {
            gl.state.disable(capability);
        }
        for (int setting : PACKING) {
            gl.state.pixelStorei(setting, 0);
        }
        gl.state.pixelStorei(GL_UNPACK_ALIGNMENT, 4);
        gl.state.pixelStorei(GL_PACK_ALIGNMENT, 4);
    }

    void applyMultisampling() {
        if (!gl.es) {
            gl.state.enable(GL_MULTISAMPLE);
        }
        for (int capability : offWithSamples) {
            gl.state.disable(capability);
        }
    }

    /** Turns encoding on before writing to a texture, or off afterwards, if the texture is sRGB. */
    void setEncoding(GpuTexture texture, boolean on) {
        if (encodingSwitch && texture.spec().format() == Format.SRGB8_ALPHA8) {
            gl.state.set(GL_FRAMEBUFFER_SRGB, on);
        }
    }

    /** Sets what Sheaf changes back to the defaults that code written for plain OpenGL expects. */
    void handOver() {
        gl.state.colorMask(true, true, true, true);
        gl.state.disable(GL_BLEND);
        gl.state.disable(GL_DEPTH_TEST);
        gl.state.disable(GL_STENCIL_TEST);
        gl.state.frontFace(GL_CCW);
        if (clipControl) {
            gl.state.clipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        }
        for (int unit = 0; unit < Bindings.MAX_TEXTURES; unit++) {
            gl.memory.bindSampler(unit, 0);
        }
    }
}
