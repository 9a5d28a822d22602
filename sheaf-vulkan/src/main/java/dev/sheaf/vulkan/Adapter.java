package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MINOR;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Limits;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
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
 * @param drawsPerCall the most commands of one indirect draw
 * @param nanosPerTick the period of its timestamps, or 0 if it has none
 */
record Adapter(
        VkPhysicalDevice handle,
        DeviceInfo info,
        @Nullable String rejection,
        boolean discrete,
        Limits limits,
        int queueFamily,
        Formats formats,
        int drawsPerCall,
        double nanosPerTick) {

    /** Nothing tells which optional features a host has enabled, so a device that is adopted counts on none. */
    static Adapter describe(VkPhysicalDevice handle, boolean adopted) {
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
            VkPhysicalDeviceFeatures features =
                    adopted ? VkPhysicalDeviceFeatures.calloc(stack) : features(stack, handle);
            Formats formats = Formats.of(handle);
            return new Adapter(
                    handle,
                    new DeviceInfo(Backend.VULKAN, properties.deviceNameString(), version, software),
                    rejection,
                    properties.deviceType() == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                    limits(limits, features, formats),
                    queueFamily,
                    formats,
                    features.multiDrawIndirect() ? least(limits.maxDrawIndirectCount()) : 1,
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
                    .pEnabledFeatures(features(stack, handle))
                    .pQueueCreateInfos(queues);
            PointerBuffer extensions = stack.mallocPointer(2);
            if (presents) {
                extensions.put(stack.UTF8(VK_KHR_SWAPCHAIN_EXTENSION_NAME));
            }
            if (hasExtension(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
                // A device that has this extension may only be used with it.
                extensions.put(stack.UTF8(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME));
                create.pNext(portableFeatures(stack));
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

    /** Returns all that the device has of what portability makes optional, such as samplers that compare. */
    private VkPhysicalDevicePortabilitySubsetFeaturesKHR portableFeatures(MemoryStack stack) {
        VkPhysicalDevicePortabilitySubsetFeaturesKHR features =
                VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack).sType$Default();
        vkGetPhysicalDeviceFeatures2(
                handle, VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(features));
        return features;
    }

    /** Returns the optional features that Sheaf uses, of those that the device has. */
    private static VkPhysicalDeviceFeatures features(MemoryStack stack, VkPhysicalDevice handle) {
        VkPhysicalDeviceFeatures offered = VkPhysicalDeviceFeatures.malloc(stack);
        vkGetPhysicalDeviceFeatures(handle, offered);
        return VkPhysicalDeviceFeatures.calloc(stack)
                .drawIndirectFirstInstance(offered.drawIndirectFirstInstance())
                .multiDrawIndirect(offered.multiDrawIndirect())
                .fullDrawIndexUint32(offered.fullDrawIndexUint32());
    }

    private static Limits limits(VkPhysicalDeviceLimits limits, VkPhysicalDeviceFeatures features, Formats formats) {
        IntBuffer groups = limits.maxComputeWorkGroupCount();
        return new Limits(
                least(limits.maxImageDimension2D(), limits.maxFramebufferWidth(), limits.maxFramebufferHeight()),
                limits.maxImageArrayLayers(),
                Integer.toUnsignedLong(limits.maxStorageBufferRange()),
                least(Bindings.MAX_STORAGE_BUFFERS, limits.maxPerStageDescriptorStorageBuffers()),
                least(groups.get(0), groups.get(1), groups.get(2)),
                least(limits.maxComputeWorkGroupInvocations(), limits.maxComputeWorkGroupSize(0)),
                limits.framebufferColorSampleCounts()
                        & limits.sampledImageColorSampleCounts()
                        & limits.framebufferDepthSampleCounts()
                        & limits.framebufferStencilSampleCounts(),
                features.drawIndirectFirstInstance(),
                formats.floatDepth());
    }

    /** Vulkan's limits are unsigned, and all ones is a common way to say that there is none. */
    private static int least(int... limits) {
        return IntStream.of(limits).filter(limit -> limit >= 0).min().orElse(Integer.MAX_VALUE);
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
}
