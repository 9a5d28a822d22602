package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.VK_REMAINING_ARRAY_LAYERS;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier;

/**
 * Orders each command after those before it, with as few barriers as that simple rule allows.
 *
 * <p>Buffers share one global barrier, between any two steps of work. A colour texture rests in the shader-read layout,
 * leaves it to be copied or drawn on, and returns before the next pass or dispatch, or the end of the submission.
 */
final class Barriers {
    private static final int ALL_STAGES = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    private static final int ALL_ACCESS = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;

    /** Textures that are not in their resting layout. */
    private final List<VulkanTexture> displaced = new ArrayList<>();

    /** Textures that no submitted command has given a layout yet. */
    private final List<VulkanTexture> fresh = new ArrayList<>();

    private boolean uploading;

    private final VkMemoryBarrier.Buffer memory =
            VkMemoryBarrier.create(1).sType$Default().srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT);
    private final VkImageMemoryBarrier.Buffer image = VkImageMemoryBarrier.create(1)
            .sType$Default()
            .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
            .dstAccessMask(ALL_ACCESS)
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
    private final VkImageSubresourceRange range =
            image.subresourceRange().levelCount(1).layerCount(VK_REMAINING_ARRAY_LAYERS);

    void created(VulkanTexture texture) {
        fresh.add(texture);
    }

    /** Starts a submission, undoing the bookkeeping of any commands that were never submitted. */
    void begin() {
        uploading = false;
        for (int i = 0; i < displaced.size(); i++) {
            displaced.get(i).layout = displaced.get(i).restingLayout();
        }
        displaced.clear();
        fresh.removeIf(VulkanTexture::isClosed);
        for (int i = 0; i < fresh.size(); i++) {
            fresh.get(i).layout = VK_IMAGE_LAYOUT_UNDEFINED;
        }
    }

    void submitted() {
        fresh.clear();
    }

    /** A series of copies into textures needs one barrier, since they do not overlap. */
    void awaitWorkBeforeUploads(VkCommandBuffer commands) {
        if (!uploading) {
            awaitEarlierWork(commands);
            uploading = true;
        }
    }

    void awaitEarlierWork(VkCommandBuffer commands) {
        uploading = false;
        vkCmdPipelineBarrier(commands, ALL_STAGES, ALL_STAGES, 0, memory.dstAccessMask(ALL_ACCESS), null, null);
    }

    /** A fence alone does not make the GPU's writes visible to the CPU. */
    void publishToHost(VkCommandBuffer commands) {
        memory.dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        vkCmdPipelineBarrier(commands, ALL_STAGES, VK_PIPELINE_STAGE_HOST_BIT, 0, memory, null, null);
    }

    void require(VkCommandBuffer commands, VulkanTexture texture, int layout) {
        if (texture.layout == layout) {
            return;
        }
        if (layout != texture.restingLayout()) {
            displaced.add(texture);
        }
        range.aspectMask(texture.aspects());
        image.image(texture.handle()).oldLayout(texture.layout).newLayout(layout);
        vkCmdPipelineBarrier(commands, ALL_STAGES, ALL_STAGES, 0, null, null, image);
        texture.layout = layout;
    }

    void restoreLayouts(VkCommandBuffer commands) {
        rest(commands, fresh);
        rest(commands, displaced);
        displaced.clear();
    }

    private void rest(VkCommandBuffer commands, List<VulkanTexture> textures) {
        for (int i = 0; i < textures.size(); i++) {
            require(commands, textures.get(i), textures.get(i).restingLayout());
        }
    }
}
