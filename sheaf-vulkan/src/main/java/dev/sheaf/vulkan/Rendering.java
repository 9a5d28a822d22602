package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;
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
    private final VkRenderingAttachmentInfo depthStencil = VkRenderingAttachmentInfo.create()
            .sType$Default()
            .imageLayout(VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL)
            .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
            .clearValue(value -> value.depthStencil().set(1, 0));
    private final VkRenderingInfo info =
            VkRenderingInfo.create().sType$Default().layerCount(1).pColorAttachments(color);
    private final VkExtent2D extent = info.renderArea().extent();

    VkRenderingInfo describe(VulkanTexture target, float @Nullable [] clear, @Nullable VulkanTexture tests) {
        extent.set(target.spec().width(), target.spec().height());
        color.imageView(target.view).loadOp(clear == null ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_CLEAR);
        if (clear != null) {
            clearColor.put(0, clear);
        }
        VkRenderingAttachmentInfo attachment =
                tests == null ? null : depthStencil.imageView(tests.view).loadOp(color.loadOp());
        return info.pDepthAttachment(attachment).pStencilAttachment(attachment);
    }
}
