package dev.sheaf.benchmarks.peers;

import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglGetError;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL12.eglReleaseThread;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.neglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_MULTISAMPLE;
import static org.lwjgl.opengl.GL33C.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDisableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glStencilMask;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.system.JNI.callPPPPP;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sheaf.gpu.Renderer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/** A headless OpenGL context on the first EGL device, which all the peers share. */
public final class PeerContext implements AutoCloseable {
    private static final int[] OFF = {
        GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_FRAMEBUFFER_SRGB, GL_SCISSOR_TEST, GL_STENCIL_TEST
    };
    private static final int[] BUFFER_TARGETS = {
        GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER
    };

    /** The vertex attributes, and the fragment shader's texture units, that every OpenGL 3 driver has. */
    private static final int SLOTS = 16;

    static {
        // Sheaf starts the drivers, so that it also stops them at exit.
        Renderer.devices();
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create((FunctionProvider) name -> eglGetProcAddress(name));
    }

    private final long display;
    private final long context;
    private final GdxApplication gdx = new GdxApplication();

    public PeerContext() {
        PointerBuffer devices = BufferUtils.createPointerBuffer(1);
        int[] unused = new int[1];
        eglQueryDevicesEXT(devices, unused);
        display = neglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.get(0), NULL);
        eglInitialize(display, unused, unused);
        eglBindAPI(EGL_OPENGL_API);
        context = callPPPPP(display, NULL, EGL_NO_CONTEXT, NULL, EGL.getCapabilities().eglCreateContext);
        if (context == EGL_NO_CONTEXT || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            throw new IllegalStateException(
                    "No OpenGL context for the peers (EGL error 0x%X)".formatted(eglGetError()));
        }
        GL.createCapabilities();
    }

    /** Has libGDX take its GL30 or its GL20 code paths. */
    public void choose(boolean useGl30) {
        gdx.choose(useGl30);
    }

    /** Restores the defaults of whatever one peer sets and another takes for granted. */
    void reset() {
        for (int capability : OFF) {
            glDisable(capability);
        }
        for (int unit = SLOTS - 1; unit >= 0; unit--) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, 0);
            glBindSampler(unit, 0);
        }
        glUseProgram(0);
        // Skia and libGDX's GL20 path share the default vertex array, and Skia draws instances.
        glBindVertexArray(0);
        for (int attribute = 0; attribute < SLOTS; attribute++) {
            glDisableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, 0);
        }
        for (int target : BUFFER_TARGETS) {
            glBindBuffer(target, 0);
        }
        glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
        glBlendEquation(GL_FUNC_ADD);
        glColorMask(true, true, true, true);
        glStencilMask(0xFF);
        glEnable(GL_MULTISAMPLE);
    }

    @Override
    public void close() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        eglReleaseThread();
    }
}
