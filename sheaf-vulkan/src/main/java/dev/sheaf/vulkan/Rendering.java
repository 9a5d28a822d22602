package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/** The structs that describe a pass's attachments. */
final class Rendering {
    private final VkRenderingAttachmentInfo.Buffer color = VkRenderingAttachmentInfo.create(1)
            .sType$Default()
            .imageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
            .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
    private final FloatBuffer clearColor = color.clearValue().color().float32();
    private final VkRenderingAttachmentInfo depth = VkRenderingAttachmentInfo.create()
            .sType$Default()
            .imageLayout(VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL)
            .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
    private final VkClearDepthStencilValue clearDepth = depth.clearValue().depthStencil();
    private final VkRenderingInfo info =
            VkRenderingInfo.create().sType$Default().layerCount(1);
    private final VkExtent2D extent = info.renderArea().extent();

    void setColor(@Nullable VulkanTexture texture, float @Nullable [] clear) {
        info.pColorAttachments(texture == null ? null : color);
        if (texture != null) {
            color.imageView(texture.attachmentView(0)).loadOp(loadOp(clear != null));
        }
        if (clear != null) {
            clearColor.put(0, clear);
        }
    }

    void setDepth(@Nullable VulkanTexture texture, int layer, float clear) {
        info.pDepthAttachment(texture == null ? null : depth);
        info.pStencilAttachment(texture != null && texture.spec().format() == Format.DEPTH_STENCIL ? depth : null);
        if (texture != null) {
            depth.imageView(texture.attachmentView(layer)).loadOp(loadOp(clear != Commands.KEEP_DEPTH));
            clearDepth.depth(Math.max(0, clear));
        }
    }

    VkRenderingInfo over(TextureSpec target) {
        extent.set(target.width(), target.height());
        return info;
    }

    private static int loadOp(boolean clears) {
        return clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD;
    }
}
