package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_STENCIL_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;

import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An image, its view, and the layout that the commands recorded so far leave it in. */
final class VulkanTexture extends Lifetimes.Tracked implements GpuTexture {
    final long view;
    final int format;
    int layout;

    private final VkDevice device;
    private final long image;
    private final TextureSpec spec;
    private final Runnable destroyImage;

    private VulkanTexture(
            Lifetimes lifetimes, VkDevice device, long image, TextureSpec spec, int format, Runnable destroyImage) {
        super(lifetimes);
        this.device = device;
        this.image = image;
        this.spec = spec;
        this.format = format;
        this.destroyImage = destroyImage;
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(image)
                    .viewType(spec.isArray() ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D)
                    .format(format);
            info.subresourceRange().set(aspects(), 0, 1, 0, Math.max(1, spec.layers()));
            LongBuffer created = stack.mallocLong(1);
            check(vkCreateImageView(device, info, null, created), "creating an image view");
            view = created.get(0);
        }
    }

    static VulkanTexture create(Lifetimes lifetimes, VkDevice device, long allocator, TextureSpec spec, int format) {
        int usage = spec.format() == TextureSpec.Format.DEPTH_STENCIL
                ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                : VK_IMAGE_USAGE_SAMPLED_BIT
                        | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                        | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                        | (spec.isArray() ? 0 : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .mipLevels(1)
                    .arrayLayers(Math.max(1, spec.layers()))
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .usage(usage);
            info.extent().set(spec.width(), spec.height(), 1);
            VmaAllocationCreateInfo wanted =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            LongBuffer created = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            check(
                    vmaCreateImage(allocator, info, wanted, created, allocated, null),
                    "creating a texture of " + spec.bytes() + " bytes");
            long image = created.get(0);
            long allocation = allocated.get(0);
            return new VulkanTexture(
                    lifetimes, device, image, spec, format, () -> vmaDestroyImage(allocator, image, allocation));
        }
    }

    static VulkanTexture adopt(Lifetimes lifetimes, VkDevice device, long image, TextureSpec spec, int format) {
        VulkanTexture texture = new VulkanTexture(lifetimes, device, image, spec, format, () -> {});
        texture.layout = texture.restingLayout();
        return texture;
    }

    int restingLayout() {
        return isDepthStencil()
                ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
                : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    }

    int aspects() {
        return isDepthStencil() ? VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }

    @Override
    public TextureSpec spec() {
        return spec;
    }

    @Override
    public long handle() {
        return image;
    }

    @Override
    void destroy() {
        vkDestroyImageView(device, view, null);
        destroyImage.run();
    }

    private boolean isDepthStencil() {
        return spec.format() == TextureSpec.Format.DEPTH_STENCIL;
    }
}
