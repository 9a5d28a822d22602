package dev.sheaf.gl;

import static org.lwjgl.egl.EGL10.EGL_DRAW;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_READ;
import static org.lwjgl.egl.EGL10.EGL_TRUE;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglGetCurrentDisplay;
import static org.lwjgl.egl.EGL10.eglGetCurrentSurface;
import static org.lwjgl.egl.EGL10.eglGetError;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_OPENGL_ES_API;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL12.eglQueryAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.eglGetCurrentContext;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_DEBUG;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.system.JNI.callPPPPP;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.GpuException;
import java.nio.IntBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.MemoryStack;

/**
 * A context with no surface. It is current only between {@link #enter()} and {@link #leave()}, so a renderer can move
 * between threads, share a thread with other contexts, and be closed at exit.
 */
final class EglContext implements GlContext {
    private final long display;
    private final int api;
    private final long context;

    private int previousApi;
    private long previousContext;
    private long previousDisplay;
    private long previousDraw;
    private long previousRead;

    EglContext(long display, Backend backend, boolean debug) {
        this.display = display;
        boolean es = backend == Backend.GLES;
        api = es ? EGL_OPENGL_ES_API : EGL_OPENGL_API;
        try (MemoryStack stack = stackPush()) {
            IntBuffer attributes = stack.mallocInt(9);
            attributes.put(EGL_CONTEXT_MAJOR_VERSION).put(es ? 3 : 4);
            attributes.put(EGL_CONTEXT_MINOR_VERSION).put(es ? 1 : 3);
            if (!es) {
                attributes.put(EGL_CONTEXT_OPENGL_PROFILE_MASK).put(EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT);
            }
            if (debug) {
                attributes.put(EGL_CONTEXT_OPENGL_DEBUG).put(EGL_TRUE);
            }
            attributes.put(EGL_NONE);
            context = eglBindAPI(api)
                    ? callPPPPP(
                            display,
                            NULL,
                            EGL_NO_CONTEXT,
                            memAddress0(attributes),
                            EGL.getCapabilities().eglCreateContext)
                    : EGL_NO_CONTEXT;
            if (context == EGL_NO_CONTEXT) {
                throw failure("the driver has no " + (es ? "OpenGL ES 3.1" : "OpenGL 4.3") + ", which Sheaf needs");
            }
        }
    }

    @Override
    public void enter() {
        previousContext = eglGetCurrentContext();
        if (previousContext != EGL_NO_CONTEXT) {
            previousDisplay = eglGetCurrentDisplay();
            previousDraw = eglGetCurrentSurface(EGL_DRAW);
            previousRead = eglGetCurrentSurface(EGL_READ);
        }
        previousApi = eglQueryAPI();
        eglBindAPI(api);
        if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            GpuException failure = failure(
                    "the context cannot be made current; a thread that has a GLX context has to adopt that one");
            eglBindAPI(previousApi);
            throw failure;
        }
    }

    @Override
    public void leave() {
        // NVIDIA's driver releases only a context of the API that is bound, and reports success either way.
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglBindAPI(previousApi);
        if (previousContext != EGL_NO_CONTEXT) {
            eglMakeCurrent(previousDisplay, previousDraw, previousRead, previousContext);
        }
    }

    @Override
    public boolean isReachable() {
        return true;
    }

    @Override
    public void close() {
        eglDestroyContext(display, context);
    }

    private static GpuException failure(String what) {
        return new GpuException("%s (EGL error 0x%X)".formatted(what, eglGetError()));
    }
}
