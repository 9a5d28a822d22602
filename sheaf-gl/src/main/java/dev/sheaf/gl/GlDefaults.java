package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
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
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL12C.GL_UNPACK_IMAGE_HEIGHT;
import static org.lwjgl.opengl.GL12C.GL_UNPACK_SKIP_IMAGES;
import static org.lwjgl.opengl.GL14C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL20C.GL_LOWER_LEFT;
import static org.lwjgl.opengl.GL30C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL30C.GL_MAX_CLIP_DISTANCES;
import static org.lwjgl.opengl.GL30C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL31C.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
import static org.lwjgl.opengl.GL32C.GL_CONTEXT_PROFILE_MASK;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_CLAMP;
import static org.lwjgl.opengl.GL32C.GL_FIRST_VERTEX_CONVENTION;
import static org.lwjgl.opengl.GL45C.GL_NEGATIVE_ONE_TO_ONE;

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

    final boolean clipControl;
    private final Gl gl;

    GlDefaults(Gl gl, GlFeatures features) {
        this.gl = gl;
        this.clipControl = features.has(gl.es ? "GL_EXT_clip_control" : "GL_ARB_clip_control");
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
        this.off = capabilities.build().toArray();
    }

    void apply() {
        gl.blendEquation(GL_FUNC_ADD);
        gl.enable(GL_SCISSOR_TEST);
        gl.depthRange(0, 1);
        if (!gl.es) {
            // As in Vulkan. OpenGL ES always takes the last.
            gl.provokingVertex(GL_FIRST_VERTEX_CONVENTION);
            gl.polygonMode(GL_FRONT_AND_BACK, GL_FILL);
        }
        if (clipControl) {
            gl.clipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        }
        for (int capability : off) {
            gl.disable(capability);
        }
        for (int setting : PACKING) {
            gl.pixelStorei(setting, 0);
        }
        gl.pixelStorei(GL_UNPACK_ALIGNMENT, 4);
        gl.pixelStorei(GL_PACK_ALIGNMENT, 4);
    }
}
