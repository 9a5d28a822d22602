package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkQueue;

/** A host application's own Vulkan instance and device. */
final class VulkanHost {
    private VulkanHost() {}

    /** Lends out the first queue of the first device, and destroys it all afterwards. */
    static void with(Consumer<VkQueue> use) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            VkInstanceCreateInfo instanceInfo = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(
                            VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3));
            assertThat(vkCreateInstance(instanceInfo, null, handle)).isZero();
            VkInstance instance = new VkInstance(handle.get(0), instanceInfo);
            vkEnumeratePhysicalDevices(instance, stack.ints(1), handle);
            VkPhysicalDevice physical = new VkPhysicalDevice(handle.get(0), instance);
            VkDeviceCreateInfo deviceInfo = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                            .sType$Default()
                            .dynamicRendering(true))
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .pQueuePriorities(stack.floats(1)));
            assertThat(vkCreateDevice(physical, deviceInfo, null, handle)).isZero();
            VkDevice device = new VkDevice(handle.get(0), physical, deviceInfo, VK_API_VERSION_1_3);
            vkGetDeviceQueue(device, 0, 0, handle);
            use.accept(new VkQueue(handle.get(0), device));
            vkDestroyDevice(device, null);
            vkDestroyInstance(instance, null);
        }
    }
}
