package dev.sheaf.vulkan;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_FRONT_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_FACE_FRONT_AND_BACK;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetDepthBias;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilCompareMask;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilReference;
import static org.lwjgl.vulkan.VK10.vkCmdSetStencilWriteMask;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetDepthBiasEnable;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Faces;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.Winding;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** Records commands into the current submission's command buffer. */
final class VulkanCommands implements Commands {
    private final Barriers barriers;
    private final Descriptors descriptors;
    private final Transfers transfers;
    private final int drawsPerCall;
    private Submissions.@Nullable Slot submission;
    private @Nullable VulkanPipeline pipeline;
    private @Nullable VulkanTexture target;
    private @Nullable VulkanTexture image;
    private boolean hostReads;

    private final VkBufferCopy.Buffer bufferCopy = VkBufferCopy.create(1);
    private final Rendering rendering = new Rendering();
    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkOffset2D scissorOffset = scissor.offset();
    private final VkExtent2D scissorExtent = scissor.extent();
    private final IntBuffer constants = BufferUtils.createIntBuffer(MAX_CONSTANTS);

    VulkanCommands(VkDevice device, Barriers barriers, int drawsPerCall) {
        this.drawsPerCall = drawsPerCall;
        this.barriers = barriers;
        descriptors = new Descriptors(device);
        transfers = new Transfers(barriers);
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
            GpuBuffer source,
            long offset,
            GpuTexture texture,
            int level,
            int layer,
            int x,
            int y,
            int width,
            int height) {
        transfers.select(level, layer, x, y, width, height);
        transfers.upload(buffer(), handle(source), offset, (VulkanTexture) texture);
    }

    @Override
    public void copy(GpuTexture source, GpuBuffer destination) {
        transfers.select(0, 0, 0, 0, source.spec().width(), source.spec().height());
        transfers.download(buffer(), (VulkanTexture) source, written(destination));
    }

    @Override
    public void copy(
            GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height) {
        transfers.copy(
                buffer(), (VulkanTexture) source, sourceX, sourceY, (VulkanTexture) destination, x, y, width, height);
    }

    @Override
    public void resolve(GpuTexture source, GpuTexture destination) {
        transfers.resolve(buffer(), (VulkanTexture) source, (VulkanTexture) destination);
    }

    @Override
    public void generateMipmaps(GpuTexture texture) {
        transfers.generateMipmaps(buffer(), (VulkanTexture) texture);
    }

    @Override
    public void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depth, float clearDepth) {
        rendering.setColor((VulkanTexture) color, clear);
        rendering.setDepth((VulkanTexture) depth, 0, clearDepth);
        barriers.beforeShaders(buffer(), (VulkanTexture) color, (VulkanTexture) depth);
        enter((VulkanTexture) color);
    }

    @Override
    public void beginDepthPass(GpuTexture depth, int layer, float clearDepth) {
        rendering.setColor(null, null);
        rendering.setDepth((VulkanTexture) depth, layer, clearDepth);
        barriers.beforeShaders(buffer(), null, (VulkanTexture) depth);
        enter((VulkanTexture) depth);
    }

    @Override
    public void endPass() {
        vkCmdEndRendering(buffer());
        target = null;
    }

    @Override
    public boolean inPass() {
        return target != null;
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
        vkCmdBindPipeline(buffer(), pipeline.bindPoint(), pipeline.handle);
        descriptors.pipelineChanged(pipeline);
    }

    @Override
    public void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes) {
        hostReads |= buffer.memory() == Memory.READBACK;
        descriptors.setBuffer(slot, (VulkanBuffer) buffer, offset, bytes);
    }

    @Override
    public void bindTexture(int slot, GpuTexture texture, SamplerSpec sampler) {
        descriptors.setTexture(slot, (VulkanTexture) texture, sampler);
    }

    @Override
    public void bindImage(GpuTexture texture) {
        image = (VulkanTexture) texture;
        descriptors.setImage(image);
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
    public void setViewport(int x, int y, int width, int height) {
        vkCmdSetViewport(buffer(), 0, viewport.x(x).y(y).width(width).height(height));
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
    public void setFaces(Faces drawn, Winding front) {
        vkCmdSetCullMode(
                buffer(),
                switch (drawn) {
                    case BOTH -> VK_CULL_MODE_NONE;
                    case FRONT -> VK_CULL_MODE_BACK_BIT;
                    case BACK -> VK_CULL_MODE_FRONT_BIT;
                });
        vkCmdSetFrontFace(
                buffer(), front == Winding.CLOCKWISE ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
    }

    @Override
    public void setDepthBias(float constant, float slope) {
        vkCmdSetDepthBiasEnable(buffer(), constant != 0 || slope != 0);
        vkCmdSetDepthBias(buffer(), constant, 0, slope);
    }

    @Override
    public void drawInstanced(int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance) {
        descriptors.bind(submission(), pipeline());
        vkCmdDrawIndexed(buffer(), indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
    }

    @Override
    public void drawIndexedIndirect(GpuBuffer commands, long offset, int count) {
        descriptors.bind(submission(), pipeline());
        for (long first = 0; first < count; first += drawsPerCall) {
            int draws = (int) Math.min(drawsPerCall, count - first);
            vkCmdDrawIndexedIndirect(
                    buffer(), handle(commands), offset + first * INDIRECT_BYTES, draws, INDIRECT_BYTES);
        }
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        barriers.beforeDispatch(buffer(), pipeline().bindings().image() ? image : null);
        descriptors.bind(submission(), pipeline());
        vkCmdDispatch(buffer(), groupsX, groupsY, groupsZ);
    }

    private void enter(VulkanTexture texture) {
        target = texture;
        vkCmdBeginRendering(buffer(), rendering.over(texture.spec()));
        setViewport(0, 0, texture.spec().width(), texture.spec().height());
        setScissor(0, 0, texture.spec().width(), texture.spec().height());
        setStencil(0, 0xFF, 0xFF);
    }

    private long written(GpuBuffer destination) {
        hostReads |= destination.memory() == Memory.READBACK;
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
