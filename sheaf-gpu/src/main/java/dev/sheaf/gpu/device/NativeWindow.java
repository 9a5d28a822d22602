package dev.sheaf.gpu.device;

import dev.sheaf.gpu.Backend;
import java.nio.ByteBuffer;
import java.util.List;

/** A window, as a device sees it. A window system makes each one for a single backend, and it outlives the device. */
public sealed interface NativeWindow {
    /** Tells whether only the thread that made the window may present to it. */
    boolean isThreadBound();

    /** Makes windows. A search for the best device asks for one for each backend that it tries. */
    interface Factory {
        /**
         * Makes a window that is not shown yet.
         *
         * @param debug whether an OpenGL context should be one that checks its calls
         * @throws dev.sheaf.gpu.GpuException if the window system cannot serve the backend
         */
        NativeWindow create(Backend backend, boolean debug);
    }

    /** A window that Vulkan can present to. */
    non-sealed interface ForVulkan extends NativeWindow {
        /** Returns the extensions that its surface needs, which are none if the machine has no Vulkan for windows. */
        List<String> instanceExtensions();

        /**
         * Returns a new {@code VkSurfaceKHR}, which the caller destroys.
         *
         * @param instance a {@code VkInstance} with those extensions
         * @throws dev.sheaf.gpu.GpuException if there can be none
         */
        long createSurface(long instance);
    }

    /** A window with an OpenGL or OpenGL ES context. The methods act on the calling thread's context. */
    non-sealed interface ForOpenGl extends NativeWindow {
        void makeCurrent();

        void releaseCurrent();

        /** Returns the address of a function, or 0. */
        long function(ByteBuffer name);

        void setVsync(boolean vsync);

        void swapBuffers();
    }
}
