package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_EXTENSIONS;
import static org.lwjgl.opengl.GL11C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL11C.GL_MAX_VIEWPORT_DIMS;
import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL30C.GL_MAJOR_VERSION;
import static org.lwjgl.opengl.GL30C.GL_MAX_ARRAY_TEXTURE_LAYERS;
import static org.lwjgl.opengl.GL30C.GL_MINOR_VERSION;
import static org.lwjgl.opengl.GL30C.GL_NUM_EXTENSIONS;
import static org.lwjgl.opengl.GL43C.GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS;
import static org.lwjgl.opengl.GL43C.GL_MAX_COMPUTE_WORK_GROUP_COUNT;
import static org.lwjgl.opengl.GL43C.GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS;
import static org.lwjgl.opengl.GL43C.GL_MAX_COMPUTE_WORK_GROUP_SIZE;
import static org.lwjgl.opengl.GL43C.GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BLOCK_SIZE;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS;
import static org.lwjgl.opengl.GL43C.GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a context can do.
 *
 * @param rejection why Sheaf cannot use it, or null if it can
 * @param version ten times the major version, plus the minor
 * @param bufferStorage whether buffers can stay mapped
 * @param halfFloatTargets whether it can draw on RGBA16F
 */
record GlFeatures(
        DeviceInfo info,
        @Nullable String rejection,
        int version,
        Set<String> extensions,
        Limits limits,
        boolean bufferStorage,
        boolean halfFloatTargets,
        boolean timer,
        boolean debugOutput) {

    /** Either lets OpenGL ES 3.1 draw on RGBA16F. */
    static final List<String> HALF_FLOAT_EXTENSIONS =
            List.of("GL_EXT_color_buffer_half_float", "GL_EXT_color_buffer_float");

    private static final Pattern SOFTWARE = Pattern.compile("llvmpipe|softpipe|SwiftShader");

    /** Asks the current context. */
    static GlFeatures query(Gl gl) {
        String name = gl.string(GL_RENDERER);
        DeviceInfo info = new DeviceInfo(
                gl.es ? Backend.GLES : Backend.OPENGL,
                name,
                gl.string(GL_VERSION),
                SOFTWARE.matcher(name).find());
        int version = 10 * gl.integer(GL_MAJOR_VERSION) + gl.integer(GL_MINOR_VERSION);
        if (version < (gl.es ? 31 : 43)) {
            String needed = gl.es ? "OpenGL ES 3.1" : "OpenGL 4.3";
            String rejection = "Sheaf needs " + needed + ", and the driver has " + info.version();
            return new GlFeatures(info, rejection, version, Set.of(), new Limits(0, 0), false, false, false, false);
        }
        Set<String> extensions = IntStream.range(0, gl.integer(GL_NUM_EXTENSIONS))
                .mapToObj(index -> gl.string(GL_EXTENSIONS, index))
                .collect(Collectors.toSet());
        return new GlFeatures(
                info,
                checkStorage(gl),
                version,
                extensions,
                queryLimits(gl, extensions),
                extensions.contains(gl.es ? "GL_EXT_buffer_storage" : "GL_ARB_buffer_storage"),
                !gl.es || version >= 32 || HALF_FLOAT_EXTENSIONS.stream().anyMatch(extensions::contains),
                !gl.es || extensions.contains("GL_EXT_disjoint_timer_query"),
                !gl.es || extensions.contains("GL_KHR_debug"));
    }

    /** Asks the current context, and throws if Sheaf cannot use it. */
    static GlFeatures require(Gl gl) {
        GlFeatures features = query(gl);
        if (features.rejection != null) {
            throw new GpuException(features.info.name() + ": " + features.rejection);
        }
        return features;
    }

    boolean has(String extension) {
        return extensions.contains(extension);
    }

    /** Returns what follows the names of the functions for robustness, or null if it has none. */
    @Nullable
    String robustnessSuffix(boolean es) {
        if (version >= (es ? 32 : 45)) {
            return "";
        }
        if (has("GL_KHR_robustness")) {
            return es ? "KHR" : "";
        }
        String older = es ? "EXT" : "ARB";
        return has("GL_" + older + "_robustness") ? older : null;
    }

    /** Tells whether depth can run from 0 to 1 in clip space. */
    boolean clipControl() {
        return limits.floatDepth();
    }

    private static Limits queryLimits(Gl gl, Set<String> extensions) {
        int groups = IntStream.range(0, 3)
                .map(axis -> Math.toIntExact(
                        Math.min(Integer.MAX_VALUE, gl.integer64(GL_MAX_COMPUTE_WORK_GROUP_COUNT, axis))))
                .min()
                .orElseThrow();
        int sampleCounts = Stream.of(Format.RGBA8, Format.SRGB8_ALPHA8, Format.DEPTH, Format.DEPTH_STENCIL)
                .mapToInt(format -> gl.sampleCounts(GlTexture.internalFormat(format)))
                .reduce(-1, (a, b) -> a & b);
        return new Limits(
                least(gl, GL_MAX_TEXTURE_SIZE, GL_MAX_VIEWPORT_DIMS),
                gl.integer(GL_MAX_ARRAY_TEXTURE_LAYERS),
                gl.integer64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE),
                Math.min(
                        Bindings.MAX_STORAGE_BUFFERS,
                        least(gl, GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS)),
                groups,
                (int) Math.min(
                        gl.integer(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS),
                        gl.integer64(GL_MAX_COMPUTE_WORK_GROUP_SIZE, 0)),
                sampleCounts,
                !gl.es && extensions.contains("GL_ARB_shader_draw_parameters"),
                extensions.contains(gl.es ? "GL_EXT_clip_control" : "GL_ARB_clip_control"));
    }

    private static int least(Gl gl, int... names) {
        return IntStream.of(names).map(gl::integer).min().orElseThrow();
    }

    private static @Nullable String checkStorage(Gl gl) {
        int vertex = gl.integer(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS);
        int fragment = gl.integer(GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS);
        long range = gl.integer64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE);
        if (Math.min(vertex, fragment) < Limits.MIN_STORAGE_BUFFERS) {
            return "Sheaf needs %d storage buffers in vertex and fragment shaders, and the driver has %d and %d"
                    .formatted(Limits.MIN_STORAGE_BUFFERS, vertex, fragment);
        }
        if (range < Limits.MIN_STORAGE_RANGE) {
            return "Sheaf needs storage buffers of %d bytes, and the driver has %d"
                    .formatted(Limits.MIN_STORAGE_RANGE, range);
        }
        return null;
    }
}
