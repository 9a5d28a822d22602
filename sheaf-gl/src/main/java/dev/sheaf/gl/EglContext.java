package dev.sheaf.gl;

import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_TRUE;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglGetError;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_OPENGL_ES_API;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL12.eglReleaseThread;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_DEBUG;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY;
import static org.lwjgl.egl.EGL15.EGL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.egl.EXTCreateContextRobustness.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT;
import static org.lwjgl.system.JNI.callPPPPP;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress0;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.DriverThread;
import java.nio.IntBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.MemoryStack;

/** A context with no surface. */
final class EglContext {
    /**
     * On a thread that has had a context, NVIDIA's driver (580) cannot map the buffers of another, unless that is a debug context.
     * Having EGL forget the thread helps too, but then a debug context can no longer be made there.
     */
    private static final ThreadLocal<Boolean> HAS_CLOSED_ONE = ThreadLocal.withInitial(() -> false);

    static {
        // A device's thread that ends the program never ends itself, which is when EGL would forget it.
        DriverThread.atExit(DriverThread.Stage.EXITING_THREAD_STATE, () -> {
            if (HAS_CLOSED_ONE.get()) {
                eglReleaseThread();
            }
        });
    }

    private final long display;
    private final long context;

    /** Creates a context, and makes it current on this thread. */
    EglContext(long display, Backend backend, boolean wantsDebug) {
        this.display = display;
        boolean debug = wantsDebug || HAS_CLOSED_ONE.get();
        boolean es = backend == Backend.GLES;
        // Only a context that has asked is told of a reset, and not every driver takes the question.
        long watchful = create(display, es, debug, true);
        context = watchful == EGL_NO_CONTEXT ? create(display, es, debug, false) : watchful;
        if (context == EGL_NO_CONTEXT) {
            throw failure("the driver has no " + (es ? "OpenGL ES 3.1" : "OpenGL 4.3") + ", which Sheaf needs");
        }
        if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            GpuException failure = failure("the driver cannot use a context with no surface");
            destroy();
            throw failure;
        }
    }

    /** Loads the context's functions, while it is current. */
    Gl load() {
        return Gl.load(name -> eglGetProcAddress(name));
    }

    /** Leaves this thread with no current context. */
    void release() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    /** Ends the context on the thread that has used it. */
    void close() {
        release();
        destroy();
        HAS_CLOSED_ONE.set(true);
    }

    void destroy() {
        eglDestroyContext(display, context);
    }

    private static long create(long display, boolean es, boolean debug, boolean hearsOfResets) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer attributes = stack.mallocInt(11);
            attributes.put(EGL_CONTEXT_MAJOR_VERSION).put(es ? 3 : 4);
            attributes.put(EGL_CONTEXT_MINOR_VERSION).put(es ? 1 : 3);
            if (!es) {
                attributes.put(EGL_CONTEXT_OPENGL_PROFILE_MASK).put(EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT);
            }
            if (debug) {
                attributes.put(EGL_CONTEXT_OPENGL_DEBUG).put(EGL_TRUE);
            }
            if (hearsOfResets) {
                attributes.put(
                        es
                                ? EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT
                                : EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY);
                attributes.put(EGL_LOSE_CONTEXT_ON_RESET);
            }
            attributes.put(EGL_NONE);
            // The binding's own eglCreateContext refuses a null config, which a context with no surface does not need.
            long create = EGL.getCapabilities().eglCreateContext;
            return eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API)
                    ? callPPPPP(display, NULL, EGL_NO_CONTEXT, memAddress0(attributes), create)
                    : EGL_NO_CONTEXT;
        }
    }

    private static GpuException failure(String what) {
        return new GpuException("%s (EGL error 0x%X)".formatted(what, eglGetError()));
    }
}
