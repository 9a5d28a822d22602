package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2B10G10R10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2R10G10B10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.NativeWindow;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's surface, and what one adapter can do with it. */
final class WindowSurface implements AutoCloseable {
    /** Frames hold sRGB values already, so a copy to an sRGB format would encode them a second time. */
    private static final List<Integer> FORMATS = List.of(
            VK_FORMAT_B8G8R8A8_UNORM,
            VK_FORMAT_R8G8B8A8_UNORM,
            VK_FORMAT_A2R10G10B10_UNORM_PACK32,
            VK_FORMAT_A2B10G10R10_UNORM_PACK32);

    /** The current extent of a surface that takes the size of its swapchain, as Wayland's do. */
    private static final int ANY_SIZE = -1;

    private final VkPhysicalDevice adapter;
    private final long handle;
    private final int format;

    /** Throws a {@link GpuException} if the adapter cannot present to the window. */
    WindowSurface(Adapter adapter, NativeWindow.ForVulkan window) {
        this.adapter = adapter.handle();
        if (!adapter.hasExtension(VK_KHR_SWAPCHAIN_EXTENSION_NAME)) {
            throw new GpuException("the driver cannot present to windows");
        }
        this.handle = window.createSurface(this.adapter.getInstance().address());
        try (MemoryStack stack = stackPush()) {
            IntBuffer supported = stack.callocInt(1);
            vkGetPhysicalDeviceSurfaceSupportKHR(this.adapter, adapter.queueFamily(), handle, supported);
            if (supported.get(0) == VK_FALSE
                    || (capabilities(stack).supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
                throw new GpuException("it cannot present to this display");
            }
            this.format = chooseFormat(stack);
        } catch (GpuException e) {
            close();
            throw e;
        }
    }

    /** Describes a swapchain of the window's size, which may be empty or differ from the size that is wanted. */
    VkSwapchainCreateInfoKHR describeSwapchain(MemoryStack stack, int width, int height, boolean vsync) {
        VkSurfaceCapabilitiesKHR capabilities = capabilities(stack);
        int mostImages = capabilities.maxImageCount() == 0 ? Integer.MAX_VALUE : capabilities.maxImageCount();
        VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.calloc(stack)
                .sType$Default()
                .surface(handle)
                .minImageCount(Math.min(mostImages, Math.max(3, capabilities.minImageCount())))
                .imageFormat(format)
                .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .imageExtent(capabilities.currentExtent())
                .imageArrayLayers(1)
                .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                // The lowest bits are no rotation and no transparency.
                .preTransform(Integer.lowestOneBit(capabilities.supportedTransforms()))
                .compositeAlpha(Integer.lowestOneBit(capabilities.supportedCompositeAlpha()))
                .presentMode(vsync ? VK_PRESENT_MODE_FIFO_KHR : unsynchronisedMode(stack))
                .clipped(true);
        if (capabilities.currentExtent().width() == ANY_SIZE) {
            VkExtent2D most = capabilities.maxImageExtent();
            info.imageExtent().set(Math.min(width, most.width()), Math.min(height, most.height()));
        }
        return info;
    }

    @Override
    public void close() {
        vkDestroySurfaceKHR(adapter.getInstance(), handle, null);
    }

    private VkSurfaceCapabilitiesKHR capabilities(MemoryStack stack) {
        VkSurfaceCapabilitiesKHR capabilities = VkSurfaceCapabilitiesKHR.malloc(stack);
        check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter, handle, capabilities), "examining the window");
        return capabilities;
    }

    private int chooseFormat(MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        vkGetPhysicalDeviceSurfaceFormatsKHR(adapter, handle, count, null);
        VkSurfaceFormatKHR.Buffer offered = VkSurfaceFormatKHR.calloc(count.get(0), stack);
        vkGetPhysicalDeviceSurfaceFormatsKHR(adapter, handle, count, offered);
        return FORMATS.stream()
                .filter(wanted -> offered.stream()
                        .anyMatch(each ->
                                each.format() == wanted && each.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR))
                .findFirst()
                .orElseThrow(() -> new GpuException("it has no plain 8-bit or 10-bit format for this display"));
    }

    /** The modes are numbered from the least waiting up: immediate, mailbox, and then FIFO, which is always there. */
    private int unsynchronisedMode(MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        vkGetPhysicalDeviceSurfacePresentModesKHR(adapter, handle, count, null);
        IntBuffer modes = stack.mallocInt(count.get(0));
        vkGetPhysicalDeviceSurfacePresentModesKHR(adapter, handle, count, modes);
        return IntStream.range(0, count.get(0)).map(modes::get).reduce(VK_PRESENT_MODE_FIFO_KHR, Math::min);
    }
}
