package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Pipeline;
import java.nio.LongBuffer;
import java.util.function.LongUnaryOperator;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** A pipeline and its layouts. Storage slots are bindings from 0, and texture slots follow the last possible one. */
final class VulkanPipeline extends Lifetimes.Tracked implements Pipeline {
    final Bindings bindings;
    final int bindPoint;
    final long setLayout;
    final long layout;
    final long handle;

    private final VkDevice device;

    /** {@code compile} makes the pipeline itself, given its layout. */
    VulkanPipeline(Lifetimes lifetimes, VkDevice device, Bindings bindings, int bindPoint, LongUnaryOperator compile) {
        super(lifetimes);
        this.device = device;
        this.bindings = bindings;
        this.bindPoint = bindPoint;
        try (MemoryStack stack = stackPush()) {
            setLayout = createSetLayout(stack);
            layout = createLayout(stack);
        }
        try {
            handle = compile.applyAsLong(layout);
        } catch (GpuException e) {
            destroy();
            throw e;
        }
    }

    int stages() {
        return bindPoint == VK_PIPELINE_BIND_POINT_COMPUTE
                ? VK_SHADER_STAGE_COMPUTE_BIT
                : VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
    }

    @Override
    void destroy() {
        vkDestroyPipeline(device, handle, null);
        vkDestroyPipelineLayout(device, layout, null);
        vkDestroyDescriptorSetLayout(device, setLayout, null);
    }

    private long createSetLayout(MemoryStack stack) {
        VkDescriptorSetLayoutBinding.Buffer all =
                VkDescriptorSetLayoutBinding.calloc(bindings.storageBuffers() + bindings.textures(), stack);
        for (int slot = 0; slot < bindings.storageBuffers(); slot++) {
            all.get().set(slot, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, stages(), null);
        }
        for (int slot = 0; slot < bindings.textures(); slot++) {
            all.get()
                    .set(
                            Bindings.MAX_STORAGE_BUFFERS + slot,
                            VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                            1,
                            stages(),
                            null);
        }
        VkDescriptorSetLayoutCreateInfo info =
                VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(all.flip());
        LongBuffer created = stack.mallocLong(1);
        check(vkCreateDescriptorSetLayout(device, info, null, created), "creating a descriptor set layout");
        return created.get(0);
    }

    private long createLayout(MemoryStack stack) {
        VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pSetLayouts(stack.longs(setLayout))
                .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(stages())
                        .size(Commands.MAX_CONSTANTS * Integer.BYTES));
        LongBuffer created = stack.mallocLong(1);
        check(vkCreatePipelineLayout(device, info, null, created), "creating a pipeline layout");
        return created.get(0);
    }
}
