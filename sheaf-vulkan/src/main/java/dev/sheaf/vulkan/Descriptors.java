package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.SamplerCache;
import dev.sheaf.gpu.device.SamplerSpec;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** What is bound to each slot. It becomes a descriptor set when a draw or dispatch follows a change. */
final class Descriptors {
    private final VkDevice device;
    private final SamplerCache samplers;
    private boolean changed;

    private final VkDescriptorBufferInfo.Buffer[] buffers =
            new VkDescriptorBufferInfo.Buffer[Bindings.MAX_STORAGE_BUFFERS];
    private final VkDescriptorImageInfo.Buffer[] images = new VkDescriptorImageInfo.Buffer[Bindings.MAX_TEXTURES];
    private final VkDescriptorImageInfo.Buffer storageImage = VkDescriptorImageInfo.create(1);
    private final VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.create(buffers.length + images.length + 1);
    private final LongBuffer set = BufferUtils.createLongBuffer(1);

    Descriptors(VkDevice device) {
        this.device = device;
        this.samplers = new SamplerCache(spec -> Samplers.create(device, spec));
        Arrays.setAll(buffers, i -> VkDescriptorBufferInfo.create(1));
        Arrays.setAll(images, i -> VkDescriptorImageInfo.create(1));
    }

    void setBuffer(int slot, VulkanBuffer buffer, long offset, long bytes) {
        buffers[slot].buffer(buffer.handle).offset(offset).range(bytes);
        changed = true;
    }

    void setTexture(int slot, VulkanTexture texture, SamplerSpec sampler) {
        images[slot]
                .sampler(samplers.get(sampler))
                .imageView(texture.view)
                .imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        changed = true;
    }

    void setImage(VulkanTexture texture) {
        storageImage.imageView(texture.view).imageLayout(VK_IMAGE_LAYOUT_GENERAL);
        changed = true;
    }

    /** A set fits only the layout that it was made for, and lasts only as long as its submission. */
    void pipelineChanged(VulkanPipeline pipeline) {
        Bindings bindings = pipeline.bindings();
        changed = bindings.storageBuffers() + bindings.textures() > 0 || bindings.image();
    }

    void bind(Submissions.Slot submission, VulkanPipeline pipeline) {
        if (!changed) {
            return;
        }
        changed = false;
        set.put(0, submission.descriptors().allocate(pipeline.setLayout));
        writes.clear();
        for (int slot = 0; slot < pipeline.bindings().storageBuffers(); slot++) {
            prepare(slot, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER).pBufferInfo(buffers[slot]);
            writes.position(writes.position() + 1);
        }
        for (int slot = 0; slot < pipeline.bindings().textures(); slot++) {
            prepare(buffers.length + slot, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                    .pImageInfo(images[slot]);
            writes.position(writes.position() + 1);
        }
        if (pipeline.bindings().image()) {
            prepare(VulkanPipeline.IMAGE_BINDING, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE)
                    .pImageInfo(storageImage);
            writes.position(writes.position() + 1);
        }
        vkUpdateDescriptorSets(device, writes.flip(), null);
        vkCmdBindDescriptorSets(submission.commands(), pipeline.bindPoint(), pipeline.layout, 0, set, null);
    }

    void close() {
        samplers.close(sampler -> vkDestroySampler(device, sampler, null));
    }

    /** A struct buffer's setters write the element at its position. */
    private VkWriteDescriptorSet.Buffer prepare(int binding, int type) {
        return writes.sType$Default()
                .dstSet(set.get(0))
                .dstBinding(binding)
                .descriptorCount(1)
                .descriptorType(type);
    }
}
