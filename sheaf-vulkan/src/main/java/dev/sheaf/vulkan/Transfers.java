package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdResolveImage;

import dev.sheaf.gpu.device.TextureSpec;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageResolve;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkOffset3D;

/** Records the commands that move pixels to, from and between images, each behind its barrier. */
final class Transfers {
    private static final int SOURCE = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    private static final int DESTINATION = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

    private final Barriers barriers;

    // The structs' setters copy these parts.
    private final VkImageSubresourceLayers layers = VkImageSubresourceLayers.create();
    private final VkOffset3D offset = VkOffset3D.create();
    private final VkExtent3D extent = VkExtent3D.create();

    private final VkBufferImageCopy.Buffer rows = VkBufferImageCopy.create(1);
    private final VkImageCopy.Buffer copy =
            VkImageCopy.create(1).srcSubresource(layers(0, 0, 1)).dstSubresource(layers);
    private final VkImageResolve.Buffer resolve =
            VkImageResolve.create(1).srcSubresource(layers).dstSubresource(layers);
    private final VkImageBlit.Buffer blit = VkImageBlit.create(1);

    Transfers(Barriers barriers) {
        this.barriers = barriers;
    }

    /** Chooses the pixels of the next {@link #upload} or {@link #download}. */
    void select(int level, int layer, int x, int y, int width, int height) {
        rows.imageSubresource(layers(level, layer, 1))
                .imageOffset(offset.set(x, y, 0))
                .imageExtent(extent.set(width, height, 1));
    }

    void upload(VkCommandBuffer commands, long buffer, long start, VulkanTexture texture) {
        barriers.beforeUpload(commands, texture);
        vkCmdCopyBufferToImage(commands, buffer, texture.handle(), DESTINATION, rows.bufferOffset(start));
    }

    void download(VkCommandBuffer commands, VulkanTexture texture, long buffer) {
        barriers.beforeCopy(commands, texture, null);
        vkCmdCopyImageToBuffer(commands, texture.handle(), SOURCE, buffer, rows.bufferOffset(0));
    }

    void copy(
            VkCommandBuffer commands,
            VulkanTexture source,
            int sourceX,
            int sourceY,
            VulkanTexture destination,
            int x,
            int y,
            int width,
            int height) {
        barriers.beforeCopy(commands, source, destination);
        copy.srcOffset(offset.set(sourceX, sourceY, 0));
        copy.dstOffset(offset.set(x, y, 0));
        copy.extent(extent.set(width, height, 1));
        vkCmdCopyImage(commands, source.handle(), SOURCE, destination.handle(), DESTINATION, copy);
    }

    void resolve(VkCommandBuffer commands, VulkanTexture source, VulkanTexture destination) {
        barriers.beforeCopy(commands, source, destination);
        int width = Math.min(source.spec().width(), destination.spec().width());
        int height = Math.min(source.spec().height(), destination.spec().height());
        resolve.extent(extent.set(width, height, 1));
        vkCmdResolveImage(commands, source.handle(), SOURCE, destination.handle(), DESTINATION, resolve);
    }

    void generateMipmaps(VkCommandBuffer commands, VulkanTexture texture) {
        TextureSpec spec = texture.spec();
        barriers.beforeCopy(commands, null, texture);
        barriers.afterLevel(commands, texture, 0);
        for (int level = 1; level < spec.levels(); level++) {
            blit.srcSubresource(layers(level - 1, 0, spec.layerCount()));
            blit.srcOffsets(1, offset.set(spec.levelWidth(level - 1), spec.levelHeight(level - 1), 1));
            blit.dstSubresource(layers(level, 0, spec.layerCount()));
            blit.dstOffsets(1, offset.set(spec.levelWidth(level), spec.levelHeight(level), 1));
            vkCmdBlitImage(commands, texture.handle(), SOURCE, texture.handle(), DESTINATION, blit, VK_FILTER_LINEAR);
            barriers.afterLevel(commands, texture, level);
        }
    }

    private VkImageSubresourceLayers layers(int level, int first, int count) {
        return layers.set(VK_IMAGE_ASPECT_COLOR_BIT, level, first, count);
    }
}
