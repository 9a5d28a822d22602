package dev.sheaf.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D24_UNORM_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT_S8_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.TextureSpec.Format;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/**
 * The Vulkan format for each of a device's. Every device draws on, blends, filters and blits all the colour ones.
 *
 * @param floatDepth whether it draws on 32-bit depths, which only a few old devices do not
 */
record Formats(int depthStencil, boolean floatDepth) {
    static Formats of(VkPhysicalDevice device) {
        // The specification promises one of these two.
        int depthStencil = drawsOn(device, VK_FORMAT_D24_UNORM_S8_UINT)
                ? VK_FORMAT_D24_UNORM_S8_UINT
                : VK_FORMAT_D32_SFLOAT_S8_UINT;
        return new Formats(depthStencil, drawsOn(device, VK_FORMAT_D32_SFLOAT));
    }

    int get(@Nullable Format format) {
        if (format == null) {
            return VK_FORMAT_UNDEFINED;
        }
        if (format == Format.DEPTH && !floatDepth) {
            throw new GpuException("The driver cannot draw on the format DEPTH: use DEPTH_STENCIL");
        }
        return switch (format) {
            case RGBA8 -> VK_FORMAT_R8G8B8A8_UNORM;
            case SRGB8_ALPHA8 -> VK_FORMAT_R8G8B8A8_SRGB;
            case RGBA16F -> VK_FORMAT_R16G16B16A16_SFLOAT;
            case RGBA32UI -> VK_FORMAT_R32G32B32A32_UINT;
            case DEPTH -> VK_FORMAT_D32_SFLOAT;
            case DEPTH_STENCIL -> depthStencil;
        };
    }

    private static boolean drawsOn(VkPhysicalDevice device, int depthFormat) {
        try (MemoryStack stack = stackPush()) {
            VkFormatProperties properties = VkFormatProperties.malloc(stack);
            vkGetPhysicalDeviceFormatProperties(device, depthFormat, properties);
            return (properties.optimalTilingFeatures() & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
        }
    }
}
