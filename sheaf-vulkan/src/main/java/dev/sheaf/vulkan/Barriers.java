package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.VK_REMAINING_ARRAY_LAYERS;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier;

/**
 * Orders each command after those before it, with as few barriers as that simple rule allows.
 *
 * <p>One barrier lies between any two steps of work: global for buffers, and with every change of layout in it. A
 * texture that can be sampled rests in the shader-read layout, and any other in that of an attachment. It leaves that
 * layout to be copied or drawn on, and returns before the next pass or dispatch, or the end of the submission.
 */
final class Barriers {
    private static final int MAX_TRANSITIONS = 16;
    private static final int ALL_STAGES = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    private static final int ALL_ACCESS = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;

    /** Textures that are not in their resting layout, each once. */
    private final List<VulkanTexture> displaced = new ArrayList<>();

    /** Textures that no submitted command has given a layout yet. They matter only if a submission is dropped. */
    private final List<VulkanTexture> fresh = new ArrayList<>();

    private boolean uploading;

    private final VkMemoryBarrier.Buffer memory =
            VkMemoryBarrier.create(1).sType$Default().srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT);
    private final VkImageSubresourceRange range =
            VkImageSubresourceRange.create().layerCount(VK_REMAINING_ARRAY_LAYERS);

    /** The changes of layout that the next barrier makes, up to the position. */
    private final VkImageMemoryBarrier.Buffer transitions = VkImageMemoryBarrier.create(MAX_TRANSITIONS);

    void created(VulkanTexture texture) {
        fresh.add(texture);
        displaced.add(texture);
    }

    /** Starts a submission, undoing the bookkeeping of any commands that were never submitted. */
    void begin() {
        uploading = false;
        for (int i = 0; i < displaced.size(); i++) {
            displaced.get(i).layout = displaced.get(i).restingLayout();
        }
        displaced.clear();
        fresh.removeIf(texture -> !texture.isOpen());
        for (int i = 0; i < fresh.size(); i++) {
            fresh.get(i).layout = VK_IMAGE_LAYOUT_UNDEFINED;
            displaced.add(fresh.get(i));
        }
    }

    void end(VkCommandBuffer commands) {
        if (!displaced.isEmpty()) {
            beforeShaders(commands, null, null);
        }
    }

    void submitted() {
        fresh.clear();
    }

    /** A series of copies into a texture needs one barrier, since they do not overlap. */
    void beforeUpload(VkCommandBuffer commands, VulkanTexture destination) {
        if (!uploading || destination.layout != VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL) {
            beforeCopy(commands, null, destination);
            uploading = true;
        }
    }

    /** An end of the copy that is a buffer is null. */
    void beforeCopy(VkCommandBuffer commands, @Nullable VulkanTexture source, @Nullable VulkanTexture destination) {
        if (source != null) {
            displace(commands, source, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        }
        if (destination != null) {
            displace(commands, destination, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        }
        record(commands);
    }

    /**
     * Makes one level of a copy's destination into the source of the next. The caller goes through every level in
     * order, after which the whole texture has one layout again.
     */
    void afterLevel(VkCommandBuffer commands, VulkanTexture texture, int level) {
        transition(commands, texture, level, 1, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        record(commands);
        if (level == texture.spec().levels() - 1) {
            texture.layout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
        }
    }

    /** Lets shaders sample every texture but the one that a dispatch writes. */
    void beforeDispatch(VkCommandBuffer commands, @Nullable VulkanTexture image) {
        restAllBut(commands, image, null);
        if (image != null) {
            move(commands, image, VK_IMAGE_LAYOUT_GENERAL);
            displaced.add(image);
        }
        record(commands);
    }

    /** Lets shaders sample every texture but a pass's targets. */
    void beforeShaders(VkCommandBuffer commands, @Nullable VulkanTexture color, @Nullable VulkanTexture depth) {
        restAllBut(commands, color, depth);
        attach(commands, color);
        attach(commands, depth);
        record(commands);
    }

    /** A fence alone does not make the GPU's writes visible to the CPU. */
    void publishToHost(VkCommandBuffer commands) {
        memory.dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        vkCmdPipelineBarrier(commands, ALL_STAGES, VK_PIPELINE_STAGE_HOST_BIT, 0, memory, null, null);
    }

    private void restAllBut(VkCommandBuffer commands, @Nullable VulkanTexture first, @Nullable VulkanTexture second) {
        for (int i = 0; i < displaced.size(); i++) {
            VulkanTexture texture = displaced.get(i);
            if (texture != first && texture != second) {
                move(commands, texture, texture.restingLayout());
            }
        }
        displaced.clear();
    }

    private void attach(VkCommandBuffer commands, @Nullable VulkanTexture target) {
        if (target != null) {
            move(commands, target, target.attachmentLayout());
            if (target.layout != target.restingLayout()) {
                displaced.add(target);
            }
        }
    }

    private void displace(VkCommandBuffer commands, VulkanTexture texture, int layout) {
        if (texture.layout == texture.restingLayout()) {
            displaced.add(texture);
        }
        move(commands, texture, layout);
    }

    private void move(VkCommandBuffer commands, VulkanTexture texture, int layout) {
        if (texture.layout != layout) {
            transition(commands, texture, 0, texture.spec().levels(), layout);
            texture.layout = layout;
        }
    }

    private void transition(VkCommandBuffer commands, VulkanTexture texture, int firstLevel, int levels, int layout) {
        if (!transitions.hasRemaining()) {
            record(commands);
        }
        transitions
                .sType$Default()
                .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                .dstAccessMask(ALL_ACCESS)
                .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .image(texture.handle())
                .subresourceRange(range.aspectMask(texture.aspects())
                        .baseMipLevel(firstLevel)
                        .levelCount(levels))
                .oldLayout(texture.layout)
                .newLayout(layout)
                .position(transitions.position() + 1);
    }

    private void record(VkCommandBuffer commands) {
        uploading = false;
        memory.dstAccessMask(ALL_ACCESS);
        vkCmdPipelineBarrier(commands, ALL_STAGES, ALL_STAGES, 0, memory, null, transitions.flip());
        transitions.clear();
    }
}
