package dev.sheaf.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.glfw.GLFW.GLFW_ALPHA_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_CREATION_API;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_DEBUG;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_EGL_CONTEXT_API;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_ANY_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_API;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_ES_API;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZABLE;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwGetProcAddress;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.NativeWindow;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.MemoryStack;

/** The hidden GLFW windows that a search for a device tries. A window's API is fixed when it is made, so each has one. */
final class NativeWindows implements NativeWindow.Factory, AutoCloseable {
    private final WindowOptions options;
    private final Map<Backend, Long> handles = new EnumMap<>(Backend.class);

    NativeWindows(WindowOptions options) {
        this.options = options;
    }

    @Override
    public NativeWindow create(Backend backend, boolean debug) {
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_RESIZABLE, options.resizable ? GLFW_TRUE : GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        try {
            long handle = backend == Backend.VULKAN ? createPlain() : createWithContext(backend == Backend.GLES, debug);
            if (handle == NULL) {
                throw new GpuException(Glfw.lastError());
            }
            handles.put(backend, handle);
            return backend == Backend.VULKAN ? new Plain(handle) : new WithContext(handle);
        } finally {
            glfwDefaultWindowHints();
        }
    }

    /** Hands over the window of a backend, which is then the caller's to destroy. */
    long take(Backend backend) {
        return requireNonNull(handles.remove(backend));
    }

    @Override
    public void close() {
        handles.values().forEach(GLFW::glfwDestroyWindow);
    }

    private long createPlain() {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        return createWindow();
    }

    private long createWithContext(boolean es, boolean debug) {
        glfwWindowHint(GLFW_CLIENT_API, es ? GLFW_OPENGL_ES_API : GLFW_OPENGL_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, es ? 3 : 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, es ? 1 : 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, es ? GLFW_OPENGL_ANY_PROFILE : GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_CONTEXT_DEBUG, debug ? GLFW_TRUE : GLFW_FALSE);
        // The window only receives finished frames.
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        long handle = createWindow();
        if (handle == NULL && Glfw.isUnix()) {
            // A machine may have EGL and no GLX.
            glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
            handle = createWindow();
        }
        return handle;
    }

    private long createWindow() {
        return glfwCreateWindow(options.width, options.height, options.title, NULL, NULL);
    }

    private record Plain(long handle) implements NativeWindow.ForVulkan {
        /** On Windows a swapchain may wait for the window's thread, and on macOS it changes that thread's view. */
        @Override
        public boolean isThreadBound() {
            return !Glfw.isUnix();
        }

        @Override
        public List<String> instanceExtensions() {
            PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
            return names == null
                    ? List.of()
                    : IntStream.range(0, names.limit())
                            .mapToObj(names::getStringUTF8)
                            .toList();
        }

        @Override
        public long createSurface(long instance) {
            try (MemoryStack stack = stackPush()) {
                LongBuffer surface = stack.mallocLong(1);
                if (GLFWVulkan.nglfwCreateWindowSurface(instance, handle, NULL, memAddress(surface)) != 0) {
                    throw new GpuException(Glfw.lastError());
                }
                return surface.get(0);
            }
        }
    }

    private record WithContext(long handle) implements NativeWindow.ForOpenGl {
        @Override
        public boolean isThreadBound() {
            return false;
        }

        @Override
        public void makeCurrent() {
            glfwMakeContextCurrent(handle);
            if (glfwGetCurrentContext() != handle) {
                throw new GpuException(Glfw.lastError());
            }
        }

        @Override
        public void releaseCurrent() {
            glfwMakeContextCurrent(NULL);
        }

        @Override
        public long function(ByteBuffer name) {
            return glfwGetProcAddress(name);
        }

        @Override
        public void setVsync(boolean vsync) {
            glfwSwapInterval(vsync ? 1 : 0);
        }

        @Override
        public void swapBuffers() {
            glfwSwapBuffers(handle);
        }
    }
}
