package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_COLOR_CLEAR_VALUE;
import static org.lwjgl.opengl.GL11C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE_MODE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_FUNC;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_RANGE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_FRONT;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_FRONT_FACE;
import static org.lwjgl.opengl.GL11C.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_MODE;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_FACTOR;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_UNITS;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_BOX;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_FAIL;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_FUNC;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_PASS_DEPTH_FAIL;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_PASS_DEPTH_PASS;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_REF;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_VALUE_MASK;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL13C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL13C.GL_MULTISAMPLE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL14C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL14C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL14C.GL_BLEND_SRC_ALPHA;
import static org.lwjgl.opengl.GL14C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL20C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL20C.GL_MAX_DRAW_BUFFERS;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_FAIL;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_FUNC;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_PASS_DEPTH_FAIL;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_PASS_DEPTH_PASS;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_REF;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_VALUE_MASK;
import static org.lwjgl.opengl.GL20C.GL_STENCIL_BACK_WRITEMASK;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_PACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL30C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL30C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL30C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL31C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_PROVOKING_VERTEX;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_BINDING_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER_BINDING;
import static org.lwjgl.opengl.GL42C.GL_COPY_READ_BUFFER_BINDING;
import static org.lwjgl.opengl.GL42C.GL_COPY_WRITE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_BINDING_ACCESS;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_BINDING_FORMAT;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_BINDING_LAYER;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_BINDING_LAYERED;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_BINDING_LEVEL;
import static org.lwjgl.opengl.GL42C.GL_IMAGE_BINDING_NAME;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_START;
import static org.lwjgl.opengl.GL45C.GL_CLIP_DEPTH_MODE;
import static org.lwjgl.opengl.GL45C.GL_CLIP_ORIGIN;
import static org.lwjgl.opengl.GL46C.GL_POLYGON_OFFSET_CLAMP;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Saves and restores all the state that the device changes, on a context that belongs to a host. NVIDIA's driver answers each question
 * by index from a thread of its own, in about 7 µs, so the device changes little state of that kind.
 */
final class HostState {
    /** A piece of state, with the values that it had. */
    @SuppressWarnings("ArrayRecordComponent") // the values are overwritten in place, and never compared
    private record Setting(int[] values, Consumer<int[]> read, Consumer<int[]> write) {}

    private final Gl gl;
    private final List<Setting> settings = new ArrayList<>();

    /** The blending of the draw buffers after the first, which only a plug-in's own calls change. */
    private final List<Setting> otherBuffers = new ArrayList<>();

    private boolean savedOtherBuffers;

    HostState(Gl gl, GlFeatures features, GlDefaults defaults) {
        this.gl = gl;
        addCapabilities(defaults);
        addRasteriser(defaults);
        addDepthBias(features);
        addTests();
        if (!gl.es || features.version() >= 32) {
            gl.state.blendFirstBufferOnly();
            IntStream.range(0, gl.integer(GL_MAX_DRAW_BUFFERS)).forEach(this::addBlending);
        } else {
            addBlending();
        }
        addBindings(features.limits());
    }

    void save() {
        read(settings);
    }

    /** Saves what else a plug-in is likely to change, before it is handed the context. */
    void saveForPlugin() {
        if (!savedOtherBuffers) {
            read(otherBuffers);
            savedOtherBuffers = true;
        }
    }

    void restore() {
        write(settings);
        if (savedOtherBuffers) {
            write(otherBuffers);
            savedOtherBuffers = false;
        }
    }

    private static void read(List<Setting> all) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).read.accept(all.get(i).values);
        }
    }

    /** Works backward, so that a selector such as the active texture is restored after the settings that move it. */
    private static void write(List<Setting> all) {
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).write.accept(all.get(i).values);
        }
    }

    private void addCapabilities(GlDefaults defaults) {
        IntStream.of(defaults.off).forEach(this::addCapability);
        IntStream.of(defaults.offWithSamples).forEach(this::addCapability);
        IntStream.of(GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SAMPLE_ALPHA_TO_COVERAGE)
                .forEach(this::addCapability);
        if (!gl.es) {
            addCapability(GL_MULTISAMPLE);
        }
        IntStream.concat(IntStream.of(GlDefaults.PACKING), IntStream.of(GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT))
                .forEach(name -> add(v -> gl.state.pixelStorei(name, v[0]), name));
    }

    private void addCapability(int capability) {
        add(v -> gl.state.set(capability, v[0] != 0), capability);
    }

    private void addRasteriser(GlDefaults defaults) {
        addVector(GL_VIEWPORT, v -> gl.state.viewport(v[0], v[1], v[2], v[3]));
        addVector(GL_SCISSOR_BOX, v -> gl.state.scissor(v[0], v[1], v[2], v[3]));
        add(v -> gl.state.cullFace(v[0]), GL_CULL_FACE_MODE);
        add(v -> gl.state.frontFace(v[0]), GL_FRONT_FACE);
        addFloats(GL_DEPTH_RANGE, v -> gl.state.depthRange(real(v[0]), real(v[1])));
        addFloats(GL_COLOR_CLEAR_VALUE, v -> gl.state.clearColor(real(v[0]), real(v[1]), real(v[2]), real(v[3])));
        if (!gl.es) {
            add(v -> gl.state.provokingVertex(v[0]), GL_PROVOKING_VERTEX);
            add(v -> gl.state.polygonMode(GL_FRONT_AND_BACK, v[0]), GL_POLYGON_MODE);
        }
        if (defaults.clipControl) {
            add(v -> gl.state.clipControl(v[0], v[1]), GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE);
        }
    }

    /** Setting the bias also sets its clamp to zero, where there is one. */
    private void addDepthBias(GlFeatures features) {
        boolean clamp = features.has(gl.es ? "GL_EXT_polygon_offset_clamp" : "GL_ARB_polygon_offset_clamp");
        Consumer<int[]> read = v -> {
            v[0] = gl.floatBits(GL_POLYGON_OFFSET_FACTOR);
            v[1] = gl.floatBits(GL_POLYGON_OFFSET_UNITS);
            v[2] = clamp ? gl.floatBits(GL_POLYGON_OFFSET_CLAMP) : 0;
        };
        add(3, read, v -> {
            if (clamp) {
                gl.state.polygonOffsetClamp(real(v[0]), real(v[1]), real(v[2]));
            } else {
                gl.state.polygonOffset(real(v[0]), real(v[1]));
            }
        });
    }

    private void addTests() {
        add(v -> gl.state.depthFunc(v[0]), GL_DEPTH_FUNC);
        add(v -> gl.state.depthMask(v[0] != 0), GL_DEPTH_WRITEMASK);
        add(
                v -> gl.state.stencilFace(GL_FRONT, v),
                GL_STENCIL_FUNC,
                GL_STENCIL_REF,
                GL_STENCIL_VALUE_MASK,
                GL_STENCIL_FAIL,
                GL_STENCIL_PASS_DEPTH_FAIL,
                GL_STENCIL_PASS_DEPTH_PASS,
                GL_STENCIL_WRITEMASK);
        add(
                v -> gl.state.stencilFace(GL_BACK, v),
                GL_STENCIL_BACK_FUNC,
                GL_STENCIL_BACK_REF,
                GL_STENCIL_BACK_VALUE_MASK,
                GL_STENCIL_BACK_FAIL,
                GL_STENCIL_BACK_PASS_DEPTH_FAIL,
                GL_STENCIL_BACK_PASS_DEPTH_PASS,
                GL_STENCIL_BACK_WRITEMASK);
    }

    private void addBlending() {
        add(v -> gl.state.setBlending(v[0] != 0), GL_BLEND);
        addVector(GL_COLOR_WRITEMASK, v -> gl.state.colorMask(v[0] != 0, v[1] != 0, v[2] != 0, v[3] != 0));
        add(v -> gl.state.blendEquations(v[0], v[1]), GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA);
        add(
                v -> gl.state.blendFactors(v[0], v[1], v[2], v[3]),
                GL_BLEND_SRC_RGB,
                GL_BLEND_DST_RGB,
                GL_BLEND_SRC_ALPHA,
                GL_BLEND_DST_ALPHA);
    }

    /** A host may have set each draw buffer in its own way. The device masks all of them, but blends only the first. */
    private void addBlending(int buffer) {
        int[] names = {
            GL_BLEND_EQUATION_RGB,
            GL_BLEND_EQUATION_ALPHA,
            GL_BLEND_SRC_RGB,
            GL_BLEND_DST_RGB,
            GL_BLEND_SRC_ALPHA,
            GL_BLEND_DST_ALPHA
        };
        List<Setting> blending = buffer == 0 ? settings : otherBuffers;
        blending.add(new Setting(new int[names.length], v -> readIndexed(names, buffer, v), v -> {
            gl.state.blendEquations(buffer, v[0], v[1]);
            gl.state.blendFactors(buffer, v[2], v[3], v[4], v[5]);
        }));
        blending.add(new Setting(
                new int[1],
                v -> v[0] = gl.isEnabled(GL_BLEND, buffer) ? 1 : 0,
                v -> gl.state.set(GL_BLEND, buffer, v[0] != 0)));
        add(4, v -> gl.integers(GL_COLOR_WRITEMASK, buffer, v), v -> gl.state.colorMask(buffer, v));
    }

    private void addBindings(Limits limits) {
        add(v -> gl.programs.useProgram(v[0]), GL_CURRENT_PROGRAM);
        add(v -> gl.drawing.bindVertexArray(v[0]), GL_VERTEX_ARRAY_BINDING);
        add(v -> gl.drawing.bindFramebuffer(GL_DRAW_FRAMEBUFFER, v[0]), GL_DRAW_FRAMEBUFFER_BINDING);
        add(v -> gl.drawing.bindFramebuffer(GL_READ_FRAMEBUFFER, v[0]), GL_READ_FRAMEBUFFER_BINDING);
        addBuffer(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING);
        addBuffer(GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING);
        addBuffer(GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING);
        addBuffer(GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING);
        addBuffer(GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING);
        addBuffer(GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING);
        IntStream.range(0, limits.maxStorageBuffers()).forEach(this::addStorage);
        addImageUnit();
        add(v -> gl.memory.activeTexture(v[0]), GL_ACTIVE_TEXTURE);
        // The last unit is the one that textures are edited on.
        IntStream.rangeClosed(0, Bindings.MAX_TEXTURES).forEach(this::addTextureUnit);
    }

    private void addBuffer(int target, int binding) {
        add(v -> gl.memory.bindBuffer(target, v[0]), binding);
    }

    private void addStorage(int slot) {
        long[] range = new long[2];
        Consumer<int[]> read = v -> {
            gl.integers(GL_SHADER_STORAGE_BUFFER_BINDING, slot, v);
            if (v[0] != 0) {
                range[0] = gl.integer64(GL_SHADER_STORAGE_BUFFER_START, slot);
                range[1] = gl.integer64(GL_SHADER_STORAGE_BUFFER_SIZE, slot);
            }
        };
        add(1, read, v -> {
            if (v[0] == 0 || range[1] <= 0) {
                gl.memory.bindBufferBase(GL_SHADER_STORAGE_BUFFER, slot, v[0]);
            } else {
                gl.memory.bindBufferRange(GL_SHADER_STORAGE_BUFFER, slot, v[0], range[0], range[1]);
            }
        });
    }

    private void addImageUnit() {
        int[] names = {
            GL_IMAGE_BINDING_NAME,
            GL_IMAGE_BINDING_LEVEL,
            GL_IMAGE_BINDING_LAYERED,
            GL_IMAGE_BINDING_LAYER,
            GL_IMAGE_BINDING_ACCESS,
            GL_IMAGE_BINDING_FORMAT
        };
        add(
                names.length,
                v -> readIndexed(names, 0, v),
                v -> gl.memory.bindImageTexture(0, v[0], v[1], v[2] != 0, v[3], v[4], v[5]));
    }

    private void addTextureUnit(int unit) {
        Consumer<int[]> read = v -> {
            gl.memory.activeTexture(GL_TEXTURE0 + unit);
            v[0] = gl.integer(GL_TEXTURE_BINDING_2D);
            v[1] = gl.integer(GL_TEXTURE_BINDING_2D_ARRAY);
            v[2] = gl.integer(GL_TEXTURE_BINDING_2D_MULTISAMPLE);
            v[3] = gl.integer(GL_SAMPLER_BINDING);
        };
        add(4, read, v -> {
            gl.memory.activeTexture(GL_TEXTURE0 + unit);
            gl.memory.bindTexture(GL_TEXTURE_2D, v[0]);
            gl.memory.bindTexture(GL_TEXTURE_2D_ARRAY, v[1]);
            gl.memory.bindTexture(GL_TEXTURE_2D_MULTISAMPLE, v[2]);
            gl.memory.bindSampler(unit, v[3]);
        });
    }

    /** Adds a setting that has one integer under each name. */
    private void add(Consumer<int[]> write, int... names) {
        Consumer<int[]> read = v -> {
            for (int i = 0; i < names.length; i++) {
                v[i] = gl.integer(names[i]);
            }
        };
        add(names.length, read, write);
    }

    private void addVector(int name, Consumer<int[]> write) {
        add(4, v -> gl.integers(name, v), write);
    }

    private void addFloats(int name, Consumer<int[]> write) {
        add(4, v -> gl.floatBits(name, v), write);
    }

    private void add(int count, Consumer<int[]> read, Consumer<int[]> write) {
        settings.add(new Setting(new int[count], read, write));
    }

    private void readIndexed(int[] names, int index, int[] values) {
        for (int i = 0; i < names.length; i++) {
            values[i] = (int) gl.integer64(names[i], index);
        }
    }

    private static float real(int bits) {
        return Float.intBitsToFloat(bits);
    }
}
