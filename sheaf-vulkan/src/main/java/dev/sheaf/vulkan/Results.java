package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_MEMORY_MAP_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;

import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.GpuMemoryException;

/** Turns Vulkan's error codes into exceptions. */
final class Results {
    private Results() {}

    /** Throws if a call failed. {@code doing} completes "Vulkan failed while". */
    static void check(int result, String doing) {
        if (result < 0) {
            String message = message(result, doing);
            throw switch (result) {
                case VK_ERROR_OUT_OF_HOST_MEMORY,
                        VK_ERROR_OUT_OF_DEVICE_MEMORY,
                        VK_ERROR_TOO_MANY_OBJECTS,
                        VK_ERROR_MEMORY_MAP_FAILED -> new GpuMemoryException(message);
                case VK_ERROR_DEVICE_LOST -> new DeviceLostException(message);
                default -> new GpuException(message);
            };
        }
    }

    /** Throws if a call failed that a submission cannot do without. Whatever the cause, its commands are gone. */
    static void checkSubmission(int result, String doing) {
        try {
            check(result, doing);
        } catch (DeviceLostException e) {
            throw e;
        } catch (GpuException e) {
            throw new DeviceLostException(message(result, doing), e);
        }
    }

    private static String message(int result, String doing) {
        return "Vulkan failed while " + doing + ": " + describe(result);
    }

    private static String describe(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "out of main memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "out of GPU memory";
            case VK_ERROR_TOO_MANY_OBJECTS -> "too many allocations";
            case VK_ERROR_MEMORY_MAP_FAILED -> "no room to map the memory";
            case VK_ERROR_DEVICE_LOST -> "the device was lost";
            case VK_ERROR_INITIALIZATION_FAILED -> "the driver could not start";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window is gone";
            default -> "error " + result;
        };
    }
}
