package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MINOR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D24_UNORM_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.device.Limits;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * What a physical device can do.
 *
 * @param rejection why Sheaf cannot use it, or null if it can
 * @param queueFamily the first that can do both graphics and compute, or -1
 * @param nanosPerTick the period of its timestamps, or 0 if it has none
 */
record Adapter(
        VkPhysicalDevice handle,
        DeviceInfo info,
        @Nullable String rejection,
        boolean discrete,
        Limits limits,
        int queueFamily,
        int depthStencilFormat,
        double nanosPerTick) {

    static Adapter describe(VkPhysicalDevice handle) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(handle, properties);
            VkPhysicalDeviceLimits limits = properties.limits();
            int api = properties.apiVersion();
            String version = "Vulkan " + VK_API_VERSION_MAJOR(api) + "." + VK_API_VERSION_MINOR(api);
            int queueFamily = findQueueFamily(stack, handle);
            String rejection = null;
            if (api < VK_API_VERSION_1_3) {
                rejection = "Sheaf needs Vulkan 1.3, and the driver has " + version;
            } else if (queueFamily < 0) {
                rejection = "it has no queue for both graphics and compute";
            } else {
                version += ", " + driver(stack, handle);
            }
            boolean software = properties.deviceType() == VK_PHYSICAL_DEVICE_TYPE_CPU;
            int maxSize = Math.min(
                    limits.maxImageDimension2D(),
                    Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight()));
            return new Adapter(
                    handle,
                    new DeviceInfo(Backend.VULKAN, properties.deviceNameString(), version, software),
                    rejection,
                    properties.deviceType() == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                    new Limits(maxSize, limits.maxImageArrayLayers()),
                    queueFamily,
                    findDepthStencilFormat(stack, handle),
                    limits.timestampComputeAndGraphics() ? limits.timestampPeriod() : 0);
        }
    }

    /** Creates a logical device, and returns its one queue. */
    VkQueue createDevice(boolean presents) {
        try (MemoryStack stack = stackPush()) {
            VkDeviceQueueCreateInfo.Buffer queues = VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(queueFamily)
                    .pQueuePriorities(stack.floats(1));
            VkDeviceCreateInfo create = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                            .sType$Default()
                            .dynamicRendering(true))
                    .pQueueCreateInfos(queues);
            PointerBuffer extensions = stack.mallocPointer(2);
            if (presents) {
                extensions.put(stack.UTF8(VK_KHR_SWAPCHAIN_EXTENSION_NAME));
            }
            if (hasExtension(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
                // A device that has this extension may only be used with it.
                extensions.put(stack.UTF8(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME));
            }
            create.ppEnabledExtensionNames(extensions.flip());
            PointerBuffer created = stack.mallocPointer(1);
            check(vkCreateDevice(handle, create, null, created), "opening the device");
            VkDevice device = new VkDevice(created.get(0), handle, create, VK_API_VERSION_1_3);
            vkGetDeviceQueue(device, queueFamily, 0, created);
            return new VkQueue(created.get(0), device);
        }
    }

    /** The list can be larger than LWJGL's stack. */
    boolean hasExtension(String name) {
        IntBuffer count = BufferUtils.createIntBuffer(1);
        vkEnumerateDeviceExtensionProperties(handle, (String) null, count, null);
        VkExtensionProperties.Buffer all = VkExtensionProperties.create(count.get(0));
        vkEnumerateDeviceExtensionProperties(handle, (String) null, count, all);
        return all.stream()
                .anyMatch(extension -> extension.extensionNameString().equals(name));
    }

    private static String driver(MemoryStack stack, VkPhysicalDevice handle) {
        VkPhysicalDeviceDriverProperties driver =
                VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
        vkGetPhysicalDeviceProperties2(
                handle,
                VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver));
        return driver.driverNameString() + " " + driver.driverInfoString();
    }

    private static int findQueueFamily(MemoryStack stack, VkPhysicalDevice handle) {
        IntBuffer count = stack.ints(32);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        for (int family = 0; family < count.get(0); family++) {
            if ((families.get(family).queueFlags() & needed) == needed) {
                return family;
            }
        }
        return -1;
    }

    /** The specification promises one of these two. */
    private static int findDepthStencilFormat(MemoryStack stack, VkPhysicalDevice handle) {
        VkFormatProperties format = VkFormatProperties.malloc(stack);
        vkGetPhysicalDeviceFormatProperties(handle, VK_FORMAT_D24_UNORM_S8_UINT, format);
        boolean packed = (format.optimalTilingFeatures() & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
        return packed ? VK_FORMAT_D24_UNORM_S8_UINT : VK_FORMAT_D32_SFLOAT_S8_UINT;
    }
}
