package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_STENCIL_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An image, its views, and the layout that the commands recorded so far leave all of it in. */
final class VulkanTexture extends GpuTexture {
    /** Of every level and layer. */
    final long view;

    final int format;
    int layout;

    private final Lifetimes lifetimes;
    private final VkDevice device;
    private final long image;
    private final Runnable destroyImage;

    /** A view of each layer of an array that has been drawn on. */
    private final long[] layerViews;

    private VulkanTexture(
            Lifetimes lifetimes, VkDevice device, long image, TextureSpec spec, int format, Runnable destroyImage) {
        super(spec);
        this.lifetimes = lifetimes;
        this.device = device;
        this.image = image;
        this.format = format;
        this.destroyImage = destroyImage;
        layerViews = new long[spec.layers()];
        view = createView(spec.isArray() ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D, 0, spec.layerCount());
    }

    static VulkanTexture create(Lifetimes lifetimes, VkDevice device, long allocator, TextureSpec spec, int format) {
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .mipLevels(spec.levels())
                    .arrayLayers(spec.layerCount())
                    .samples(spec.samples())
                    .usage(usage(spec));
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
            Runnable destroy = () -> vmaDestroyImage(allocator, image, allocation);
            try {
                return new VulkanTexture(lifetimes, device, image, spec, format, destroy);
            } catch (GpuException e) {
                destroy.run();
                throw e;
            }
        }
    }

    static VulkanTexture adopt(Lifetimes lifetimes, VkDevice device, long image, TextureSpec spec, int format) {
        VulkanTexture texture = new VulkanTexture(lifetimes, device, image, spec, format, () -> {});
        texture.layout = texture.restingLayout();
        return texture;
    }

    long attachmentView(int layer) {
        if (!spec().isArray()) {
            return view;
        }
        if (layerViews[layer] == VK_NULL_HANDLE) {
            layerViews[layer] = createView(VK_IMAGE_VIEW_TYPE_2D, layer, 1);
        }
        return layerViews[layer];
    }

    int restingLayout() {
        return spec().canBeSampled() ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL : attachmentLayout();
    }

    int attachmentLayout() {
        return spec().format().isDepth()
                ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL
                : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    }

    int aspects() {
        return switch (spec().format()) {
            case DEPTH -> VK_IMAGE_ASPECT_DEPTH_BIT;
            case DEPTH_STENCIL -> VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
            default -> VK_IMAGE_ASPECT_COLOR_BIT;
        };
    }

    @Override
    public long handle() {
        return image;
    }

    @Override
    protected void free() {
        lifetimes.retire(() -> {
            for (long layerView : layerViews) {
                vkDestroyImageView(device, layerView, null);
            }
            vkDestroyImageView(device, view, null);
            destroyImage.run();
        });
    }

    private long createView(int type, int firstLayer, int layers) {
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(image)
                    .viewType(type)
                    .format(format);
            info.subresourceRange().set(aspects(), 0, spec().levels(), firstLayer, layers);
            LongBuffer created = stack.mallocLong(1);
            check(vkCreateImageView(device, info, null, created), "creating an image view");
            return created.get(0);
        }
    }

    private static int usage(TextureSpec spec) {
        int sampled = spec.canBeSampled() ? VK_IMAGE_USAGE_SAMPLED_BIT : 0;
        if (spec.format().isDepth()) {
            return sampled | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
        }
        int drawn = spec.isArray() || spec.levels() > 1 ? 0 : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        int stored = spec.storage() ? VK_IMAGE_USAGE_STORAGE_BIT : 0;
        return sampled | drawn | stored | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    }
}
