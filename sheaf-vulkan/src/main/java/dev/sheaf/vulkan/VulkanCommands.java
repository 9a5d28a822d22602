package dev.sheaf.vulkan;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_FACE_FRONT_AND_BACK;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilCompareMask;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilReference;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilWriteMask;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkOffset3D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** Records commands into the current submission's command buffer. */
final class VulkanCommands implements Commands {
    private final Barriers barriers;
    private final Descriptors descriptors;
    private Submissions.@Nullable Slot submission;
    private @Nullable VulkanPipeline pipeline;
    private @Nullable VulkanTexture target;
    private boolean hostReads;

    private final VkBufferCopy.Buffer bufferCopy = VkBufferCopy.create(1);
    private final VkBufferImageCopy.Buffer imageCopy = VkBufferImageCopy.create(1);
    private final VkImageSubresourceLayers copyLayer =
            imageCopy.imageSubresource().aspectMask(VK_IMAGE_ASPECT_COLOR_BIT).layerCount(1);
    private final VkOffset3D copyOffset = imageCopy.imageOffset();
    private final VkExtent3D copyExtent = imageCopy.imageExtent();
    private final VkImageCopy.Buffer textureCopy =
            VkImageCopy.create(1).srcSubresource(copyLayer).dstSubresource(copyLayer);
    private final Rendering rendering = new Rendering();
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkOffset2D scissorOffset = scissor.offset();
    private final VkExtent2D scissorExtent = scissor.extent();
    private final IntBuffer constants = BufferUtils.createIntBuffer(MAX_CONSTANTS);

    VulkanCommands(VkDevice device, Barriers barriers) {
        this.barriers = barriers;
        descriptors = new Descriptors(device);
    }

    void begin(Submissions.Slot slot) {
        barriers.begin();
        submission = slot;
        pipeline = null;
        hostReads = false;
    }

    void end() {
        barriers.end(buffer());
        if (hostReads) {
            barriers.publishToHost(buffer());
        }
    }

    void submitted() {
        barriers.submitted();
        submission = null;
    }

    void close() {
        descriptors.close();
    }

    @Override
    public void copy(GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long bytes) {
        barriers.beforeCopy(buffer(), null, null);
        bufferCopy.srcOffset(sourceOffset).dstOffset(destinationOffset).size(bytes);
        vkCmdCopyBuffer(buffer(), handle(source), written(destination), bufferCopy);
    }

    @Override
    public void copy(
            GpuBuffer source, long offset, GpuTexture destination, int layer, int x, int y, int width, int height) {
        barriers.beforeUpload(buffer(), (VulkanTexture) destination);
        describeCopy(offset, layer, x, y, width, height);
        vkCmdCopyBufferToImage(
                buffer(), handle(source), destination.handle(), VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, imageCopy);
    }

    @Override
    public void copy(GpuTexture source, GpuBuffer destination) {
        barriers.beforeCopy(buffer(), (VulkanTexture) source, null);
        describeCopy(0, 0, 0, 0, source.spec().width(), source.spec().height());
        vkCmdCopyImageToBuffer(
                buffer(), source.handle(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, written(destination), imageCopy);
    }

    @Override
    public void copy(
            GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height) {
        barriers.beforeCopy(buffer(), (VulkanTexture) source, (VulkanTexture) destination);
        textureCopy.srcOffset(copyOffset.set(sourceX, sourceY, 0));
        textureCopy.dstOffset(copyOffset.set(x, y, 0));
        textureCopy.extent(copyExtent.set(width, height, 1));
        vkCmdCopyImage(
                buffer(),
                source.handle(),
                VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                destination.handle(),
                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                textureCopy);
    }

    @Override
    public void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depthStencil) {
        target = (VulkanTexture) color;
        barriers.beforeShaders(buffer(), target);
        vkCmdBeginRendering(buffer(), rendering.describe((VulkanTexture) color, clear, (VulkanTexture) depthStencil));
        vkCmdSetViewport(
                buffer(),
                0,
                viewport.width(color.spec().width()).height(color.spec().height()));
        setScissor(0, 0, color.spec().width(), color.spec().height());
        setStencil(0, 0xFF, 0xFF);
    }

    @Override
    public void endPass() {
        vkCmdEndRendering(buffer());
    }

    /** Each pass binds all that it needs, so there is nothing to put aside or to bring back. */
    @Override
    public void suspend() {}

    @Override
    public Object nativeObjects() {
        VulkanTexture texture = requireNonNull(target, "No pass has begun");
        return new VulkanObjects(buffer(), texture.format, texture.handle());
    }

    @Override
    public void resume() {}

    @Override
    public void bindPipeline(Pipeline newPipeline) {
        pipeline = (VulkanPipeline) newPipeline;
        vkCmdBindPipeline(buffer(), pipeline.bindPoint, pipeline.handle);
        descriptors.pipelineChanged(pipeline);
    }

    @Override
    public void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes) {
        hostReads |= ((VulkanBuffer) buffer).isReadback();
        descriptors.setBuffer(slot, (VulkanBuffer) buffer, offset, bytes);
    }

    @Override
    public void bindTexture(int slot, GpuTexture texture) {
        descriptors.setTexture(slot, (VulkanTexture) texture);
    }

    @Override
    public void bindIndices(GpuBuffer buffer) {
        vkCmdBindIndexBuffer(buffer(), handle(buffer), 0, VK_INDEX_TYPE_UINT32);
    }

    @Override
    public void setConstants(int[] words) {
        vkCmdPushConstants(
                buffer(),
                pipeline().layout,
                pipeline().stages(),
                0,
                constants.clear().put(words).flip());
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        scissorOffset.set(x, y);
        scissorExtent.set(width, height);
        vkCmdSetScissor(buffer(), 0, scissor);
    }

    @Override
    public void setStencil(int reference, int readMask, int writeMask) {
        vkCmdSetStencilCompareMask(buffer(), VK_STENCIL_FACE_FRONT_AND_BACK, readMask);
        vkCmdSetStencilWriteMask(buffer(), VK_STENCIL_FACE_FRONT_AND_BACK, writeMask);
        vkCmdSetStencilReference(buffer(), VK_STENCIL_FACE_FRONT_AND_BACK, reference);
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount) {
        descriptors.bind(submission(), pipeline());
        vkCmdDrawIndexed(buffer(), indexCount, 1, firstIndex, 0, 0);
    }

    @Override
    public void drawIndexedIndirect(GpuBuffer commands, long offset, int count) {
        descriptors.bind(submission(), pipeline());
        // Several commands in one call is an optional feature, which a host's device may not have enabled.
        for (long i = 0; i < count; i++) {
            vkCmdDrawIndexedIndirect(buffer(), handle(commands), offset + i * INDIRECT_BYTES, 1, INDIRECT_BYTES);
        }
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        barriers.beforeShaders(buffer(), null);
        descriptors.bind(submission(), pipeline());
        vkCmdDispatch(buffer(), groupsX, groupsY, groupsZ);
    }

    private void describeCopy(long offset, int layer, int x, int y, int width, int height) {
        imageCopy.bufferOffset(offset);
        copyLayer.baseArrayLayer(layer);
        copyOffset.set(x, y, 0);
        copyExtent.set(width, height, 1);
    }

    private long written(GpuBuffer destination) {
        hostReads |= ((VulkanBuffer) destination).isReadback();
        return handle(destination);
    }

    private Submissions.Slot submission() {
        return requireNonNull(submission, "No submission has begun");
    }

    private VkCommandBuffer buffer() {
        return submission().commands();
    }

    private VulkanPipeline pipeline() {
        return requireNonNull(pipeline, "No pipeline is bound");
    }

    private static long handle(GpuBuffer buffer) {
        return ((VulkanBuffer) buffer).handle;
    }
}
