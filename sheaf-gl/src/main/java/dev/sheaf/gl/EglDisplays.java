package dev.sheaf.gl;

import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL12.eglReleaseThread;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.neglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.DriverThread;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.MemoryStack;

/** The EGL display of each GPU. Displays belong to the whole process, the host included, so none is ever terminated. */
final class EglDisplays {
    private static final int MAX_DEVICES = 64;
    private static final String INSTALL =
            "install your GPU's driver, or Mesa (Debian and Ubuntu: apt install libegl1 libegl-mesa0 libgl1-mesa-dri)";

    private static final Runnable RELEASE = EglDisplays::releaseThread;

    private EglDisplays() {}

    /** Returns at least one initialised display. It runs on the {@link DriverThread}. */
    static List<Long> all() {
        List<Long> displays = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            if (canListDevices()) {
                eglQueryDevicesEXT(devices, count);
            }
            for (int i = 0; i < count.get(0); i++) {
                long display = neglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.get(i), NULL);
                if (display != EGL_NO_DISPLAY && eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))) {
                    displays.add(display);
                }
            }
        }
        if (displays.isEmpty()) {
            throw new GpuException("EGL has no driver; " + INSTALL);
        }
        DriverThread.atExit(DriverThread.Stage.THREAD_STATE, RELEASE);
        return displays;
    }

    private static boolean canListDevices() {
        try {
            return EGL.getCapabilities().eglQueryDevicesEXT != NULL;
        } catch (LinkageError e) {
            throw new GpuException("the EGL library cannot be loaded; " + INSTALL, e);
        }
    }

    private static void releaseThread() {
        eglReleaseThread();
    }
}
