package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;
import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL11C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_DECR;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL11C.GL_FRONT;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_INCR;
import static org.lwjgl.opengl.GL11C.GL_INVERT;
import static org.lwjgl.opengl.GL11C.GL_LINE;
import static org.lwjgl.opengl.GL11C.GL_NEVER;
import static org.lwjgl.opengl.GL11C.GL_PACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_SMOOTH;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ALIGNMENT;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_XOR;
import static org.lwjgl.opengl.GL13C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL13C.GL_MULTISAMPLE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_ALPHA_TO_ONE;
import static org.lwjgl.opengl.GL13C.GL_SAMPLE_COVERAGE;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL14C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL14C.GL_FUNC_SUBTRACT;
import static org.lwjgl.opengl.GL14C.GL_MAX;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15C.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL20C.GL_UPPER_LEFT;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL30C.GL_R32UI;
import static org.lwjgl.opengl.GL30C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL30C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL30C.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL31C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL32C.GL_SAMPLE_MASK;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_BINDING_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL40C.GL_SAMPLE_SHADING;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;
import static org.lwjgl.opengl.GL43C.GL_DEBUG_OUTPUT;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_START;
import static org.lwjgl.opengl.GL45C.GL_NEGATIVE_ONE_TO_ONE;
import static org.lwjgl.system.JNI.callI;
import static org.lwjgl.system.JNI.callPI;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.JNI.callZ;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.gl.GlProvider;
import dev.sheaf.gl.HostCanvas;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.lang.reflect.Field;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL46C;
import org.lwjgl.system.MemoryStack;

/** A host that draws with OpenGL before and after Sheaf, and leaves its context in the oddest state that it can. */
@ExtendWith(Gpu.Check.class)
class HostStateTest {
    private static final int UNITS = 20;
    private static final List<Integer> INDEXED = List.of(
            GL_SHADER_STORAGE_BUFFER_BINDING,
            GL_SHADER_STORAGE_BUFFER_START,
            GL_SHADER_STORAGE_BUFFER_SIZE,
            GL_COLOR_WRITEMASK,
            GL_BLEND_SRC_RGB,
            GL_BLEND_EQUATION_ALPHA);

    private final IntBuffer words = BufferUtils.createIntBuffer(1024);
    private final long scratch = memAddress(words);

    @ParameterizedTest
    @EnumSource(names = {"OPENGL", "GLES"})
    void neitherDisturbsTheOther(Backend backend) throws IllegalAccessException {
        Gpu gpu = Gpu.of(backend);
        Image expected = gpu.shared().render(64, 48, HostStateTest::draw);
        try (Device context = gpu.openDevice()) {
            // Asking for every name, to miss none, is mostly an error.
            call("glDisable", GL_DEBUG_OUTPUT);
            leaveOddState(context, backend == Backend.OPENGL);
            assertThat(callI(function("glGetError"))).isZero();
            Map<String, String> left = everything();
            assertThat(left).hasSizeGreaterThan(200);

            call("glEnable", GL_DEBUG_OUTPUT);
            Device adopted = GlProvider.adoptCurrentContext(name -> eglGetProcAddress(name));
            try (Renderer renderer = Renderer.on(adopted, RendererOptions.DEFAULT)) {
                Target target = renderer.createTarget(64, 48);
                renderer.render(target, HostStateTest::draw);
                assertIdentical(gpu + "-odd-host", target.read(), expected);
                adopted.borrow(() -> Easel.checkEverything(adopted));
                Paint broken = Paint.of(Material.glsl("broken", "vec4 shade(vec2 p) { return missing; }"));
                call("glDisable", GL_DEBUG_OUTPUT);
                assertThat(everything()).as("after a frame").containsExactlyInAnyOrderEntriesOf(left);

                renderer.render(
                        target, canvas -> canvas.run(surface -> call("glBlendFunc", GL_DST_COLOR, GL_DST_COLOR)));
                assertThat(everything()).as("after a plug-in").containsExactlyInAnyOrderEntriesOf(left);

                assertThatThrownBy(() -> renderer.render(target, canvas -> canvas.fill(broken)))
                        .hasMessageContaining("missing");
                assertThat(everything()).as("after a failure").containsExactlyInAnyOrderEntriesOf(left);
            }
            assertThat(everything()).as("after closing").containsExactlyInAnyOrderEntriesOf(left);

            // The host goes on, with its own framebuffer, scissor, mask and colour.
            call("glDisable", GL_RASTERIZER_DISCARD);
            call("glClear", GL_COLOR_BUFFER_BIT);
            call("glBindBuffer", GL_PIXEL_PACK_BUFFER, 0);
            call("glPixelStorei", GL_PACK_SKIP_ROWS, 0);
            callPV(3, 3, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, scratch, function("glReadPixels"));
            assertThat(words.get(0) & 0xFF00FF00).isEqualTo(0x3300FF00);
        }
    }

    private static void draw(Canvas canvas) {
        canvas.clear(0xFF203040);
        canvas.draw(Pictures.noise(20, 12, 1), 3, 5);
        canvas.fillRect(10, 10, 40, 20, 0x80FF8000);
    }

    @ParameterizedTest
    @EnumSource(names = {"OPENGL", "GLES"})
    void aCanvasDrawsInTheHostsFrameWithinItsViewportAndScissor(Backend backend) throws IllegalAccessException {
        try (Device context = Gpu.of(backend).openDevice()) {
            call("glDisable", GL_DEBUG_OUTPUT);
            leaveOddState(context, backend == Backend.OPENGL);
            call("glDisable", GL_STENCIL_TEST);
            call("glEnable", GL_SCISSOR_TEST);
            Map<String, String> left = everything();

            call("glEnable", GL_DEBUG_OUTPUT);
            try (HostCanvas sheaf = new HostCanvas(name -> eglGetProcAddress(name))) {
                sheaf.draw(canvas -> {
                    canvas.clear(0xFF0000FF);
                    canvas.fillRect(0, 0, 2, 2, 0xFFFF0000);
                });
            }
            call("glDisable", GL_DEBUG_OUTPUT);
            assertThat(everything()).containsExactlyInAnyOrderEntriesOf(left);

            call("glBindBuffer", GL_PIXEL_PACK_BUFFER, 0);
            call("glPixelStorei", GL_PACK_SKIP_ROWS, 0);
            callPV(1, 3, 3, 2, GL_RGBA, GL_UNSIGNED_BYTE, scratch, function("glReadPixels"));
            // They are ABGR, from the bottom. The first column is outside the scissor.
            assertThat(List.of(words.get(1), words.get(2), words.get(4), words.get(5)))
                    .containsExactly(0xFFFF0000, 0xFFFF0000, 0xFF0000FF, 0xFFFF0000);
            assertThat(words.get(3)).isNotEqualTo(0xFF0000FF);
        }
    }

    private void leaveOddState(Device context, boolean desktop) {
        int texture = (int) context.createTexture(TextureSpec.color(8, 8)).handle();
        int array = (int) context.createTexture(new TextureSpec(TextureSpec.Format.RGBA8, 8, 8, 2))
                .handle();
        int stencil = (int) context.createTexture(new TextureSpec(TextureSpec.Format.DEPTH_STENCIL, 8, 8, 0))
                .handle();
        call("glBindFramebuffer", GL_FRAMEBUFFER, generate("glGenFramebuffers"));
        call("glFramebufferTexture2D", GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        call("glFramebufferTexture2D", GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, stencil, 0);
        call("glBindVertexArray", generate("glGenVertexArrays"));
        call("glUseProgram", program(desktop));
        int sampler = generate("glGenSamplers");
        for (int unit = UNITS - 1; unit >= 0; unit--) {
            call("glActiveTexture", GL_TEXTURE0 + unit);
            call("glBindTexture", GL_TEXTURE_2D, texture);
            call("glBindTexture", GL_TEXTURE_2D_ARRAY, array);
            call("glBindSampler", unit, sampler);
        }
        call("glActiveTexture", GL_TEXTURE0 + 5);
        callV(0, array, 0, false, 1, GL_WRITE_ONLY, GL_R32UI, function("glBindImageTexture"));
        int buffer = generate("glGenBuffers");
        for (int target : List.of(
                GL_COPY_READ_BUFFER,
                GL_COPY_WRITE_BUFFER,
                GL_PIXEL_PACK_BUFFER,
                GL_PIXEL_UNPACK_BUFFER,
                GL_DRAW_INDIRECT_BUFFER,
                GL_ELEMENT_ARRAY_BUFFER)) {
            call("glBindBuffer", target, buffer);
        }
        callPPV(GL_COPY_READ_BUFFER, 1024L, NULL, GL_STATIC_DRAW, function("glBufferData"));
        callPPV(GL_SHADER_STORAGE_BUFFER, 0, buffer, 256L, 512L, function("glBindBufferRange"));
        call("glBindBufferBase", GL_SHADER_STORAGE_BUFFER, 1, buffer);
        call("glBindBuffer", GL_SHADER_STORAGE_BUFFER, generate("glGenBuffers"));
        for (int capability : List.of(
                GL_CULL_FACE,
                GL_RASTERIZER_DISCARD,
                GL_DEPTH_TEST,
                GL_STENCIL_TEST,
                GL_POLYGON_OFFSET_FILL,
                GL_SAMPLE_COVERAGE,
                GL_SAMPLE_MASK,
                GL_SAMPLE_SHADING,
                GL_SAMPLE_ALPHA_TO_COVERAGE)) {
            call("glEnable", capability);
        }
        call("glCullFace", GL_FRONT_AND_BACK);
        call("glSampleMaski", 0, 1);
        callV(3f, 5f, 0.5f, function("glPolygonOffsetClampEXT"));
        call("glViewport", 1, 2, 3, 4);
        call("glScissor", 2, 2, 3, 3);
        call("glColorMask", 0, 1, 0, 1);
        call("glColorMaski", 1, 1, 0, 0, 0);
        call("glEnablei", GL_BLEND, 2);
        call("glBlendEquationSeparate", GL_FUNC_SUBTRACT, GL_MAX);
        call("glBlendFunci", 1, GL_DST_COLOR, GL_SRC_COLOR);
        call("glDepthFunc", GL_NEVER);
        call("glDepthMask", 0);
        call("glStencilFuncSeparate", GL_BACK, GL_NEVER, 7, 15);
        call("glStencilOpSeparate", GL_FRONT, GL_INVERT, GL_INCR, GL_DECR);
        call("glStencilMaskSeparate", GL_BACK, 3);
        call("glPixelStorei", GL_UNPACK_ROW_LENGTH, 7);
        call("glPixelStorei", GL_UNPACK_ALIGNMENT, 8);
        call("glPixelStorei", GL_PACK_SKIP_ROWS, 2);
        callV(0.4f, 1f, 0.6f, 0.2f, function("glClearColor"));
        callV(0.25f, 0.75f, function("glDepthRangef"));
        if (desktop) {
            for (int capability : List.of(
                    GL_COLOR_LOGIC_OP,
                    GL_PRIMITIVE_RESTART,
                    GL_POLYGON_SMOOTH,
                    GL_CLIP_DISTANCE0,
                    GL_SAMPLE_ALPHA_TO_ONE,
                    GL_FRAMEBUFFER_SRGB)) {
                call("glEnable", capability);
            }
            call("glDisable", GL_MULTISAMPLE);
            call("glLogicOp", GL_XOR);
            call("glPolygonMode", GL_FRONT_AND_BACK, GL_LINE);
            call("glClipControl", GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        }
    }

    /** Reads the state under every name that OpenGL has, knowing nothing of what Sheaf touches. */
    private Map<String, String> everything() throws IllegalAccessException {
        Map<String, String> state = new TreeMap<>();
        for (Field name : GL46C.class.getFields()) {
            if (name.getType() == int.class && !name.getName().equals("GL_TIMESTAMP")) {
                int value = name.getInt(null);
                read(state, name.getName(), () -> callPV(value, scratch, function("glGetFloatv")));
            }
        }
        for (int index = 0; index < 8; index++) {
            int slot = index;
            INDEXED.forEach(name ->
                    read(state, name + "/" + slot, () -> callPV(name, slot, scratch, function("glGetInteger64i_v"))));
            state.put("blend/" + slot, String.valueOf(callZ(GL_BLEND, slot, function("glIsEnabledi"))));
        }
        callPV(GL_ACTIVE_TEXTURE, scratch, function("glGetIntegerv"));
        int active = words.get(0);
        for (int unit = 0; unit < UNITS; unit++) {
            call("glActiveTexture", GL_TEXTURE0 + unit);
            for (int name : List.of(
                    GL_TEXTURE_BINDING_2D,
                    GL_TEXTURE_BINDING_2D_ARRAY,
                    GL_TEXTURE_BINDING_2D_MULTISAMPLE,
                    GL_SAMPLER_BINDING)) {
                read(state, name + "/" + unit, () -> callPV(name, scratch, function("glGetIntegerv")));
            }
        }
        call("glActiveTexture", active);
        return state;
    }

    private void read(Map<String, String> state, String name, Runnable query) {
        int[] values = new int[8];
        words.put(0, values);
        query.run();
        words.get(0, values);
        if (callI(function("glGetError")) == 0) {
            state.put(name, Arrays.toString(values));
        }
    }

    private int program(boolean desktop) {
        try (MemoryStack stack = stackPush()) {
            String source =
                    (desktop ? "#version 430" : "#version 310 es") + "\nlayout(local_size_x = 1) in; void main() {}";
            return callPI(
                    GL_COMPUTE_SHADER,
                    1,
                    stack.pointers(stack.UTF8(source)).address(),
                    function("glCreateShaderProgramv"));
        }
    }

    private int generate(String function) {
        callPV(1, scratch, function(function));
        return words.get(0);
    }

    /** Calling through addresses serves both APIs. */
    private static void call(String name, int... values) {
        long function = function(name);
        switch (values.length) {
            case 1 -> callV(values[0], function);
            case 2 -> callV(values[0], values[1], function);
            case 3 -> callV(values[0], values[1], values[2], function);
            case 4 -> callV(values[0], values[1], values[2], values[3], function);
            default -> callV(values[0], values[1], values[2], values[3], values[4], function);
        }
    }

    private static long function(String name) {
        return eglGetProcAddress(name);
    }
}
