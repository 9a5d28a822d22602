package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;

import dev.sheaf.gpu.GpuException;

/** Turns Vulkan's error codes into exceptions. */
final class Results {
    private Results() {}

    /** Throws if a call failed. {@code doing} completes "Vulkan failed while". */
    static void check(int result, String doing) {
        if (result < 0) {
            throw new GpuException("Vulkan failed while " + doing + ": " + describe(result));
        }
    }

    private static String describe(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "out of main memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "out of GPU memory";
            case VK_ERROR_DEVICE_LOST -> "the device was lost";
            case VK_ERROR_INITIALIZATION_FAILED -> "the driver could not start";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window is gone";
            default -> "error " + result;
        };
    }
}
