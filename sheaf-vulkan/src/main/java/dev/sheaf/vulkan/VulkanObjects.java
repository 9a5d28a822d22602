package dev.sheaf.vulkan;

import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * What {@link dev.sheaf.GpuCode} gets on Vulkan. The command buffer is inside {@code vkCmdBeginRendering}, with one colour
 * attachment and no depth or stencil, and the viewport and the scissor are set. Objects that the code makes have to last until
 * the renderer has {@code finish}ed the frame, and be destroyed before it closes.
 *
 * @param commands the frame's command buffer, which also gives the device
 * @param colorFormat the attachment's {@code VkFormat}, for making pipelines
 * @param image the attachment's {@code VkImage}
 */
public record VulkanObjects(VkCommandBuffer commands, int colorFormat, long image) {}
