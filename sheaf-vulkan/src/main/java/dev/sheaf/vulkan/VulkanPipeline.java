package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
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
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.LongSupplier;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** A pipeline and its layouts. Storage slots are bindings from 0, texture slots follow the last possible one, and the image those. */
final class VulkanPipeline extends Pipeline {
    static final int IMAGE_BINDING = Bindings.MAX_STORAGE_BUFFERS + Bindings.MAX_TEXTURES;

    final long setLayout;
    final long layout;
    final long handle;

    private final Lifetimes lifetimes;
    private final VkDevice device;

    VulkanPipeline(Lifetimes lifetimes, VkDevice device, PipelineSpec spec, Formats formats) {
        super(spec);
        this.lifetimes = lifetimes;
        this.device = device;
        setLayout = createSetLayout();
        layout = createLayout();
        handle = compile(() -> PipelineCompiler.graphics(device, layout, spec, formats));
    }

    VulkanPipeline(Lifetimes lifetimes, VkDevice device, Shader shader, Bindings bindings, List<Integer> variant) {
        super(shader, bindings);
        this.lifetimes = lifetimes;
        this.device = device;
        setLayout = createSetLayout();
        layout = createLayout();
        handle = compile(() -> PipelineCompiler.compute(device, layout, shader, variant));
    }

    int bindPoint() {
        return attachments() == null ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    }

    int stages() {
        return attachments() == null
                ? VK_SHADER_STAGE_COMPUTE_BIT
                : VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
    }

    @Override
    protected void free() {
        lifetimes.retire(this::destroy);
    }

    private void destroy() {
        vkDestroyPipeline(device, handle, null);
        vkDestroyPipelineLayout(device, layout, null);
        vkDestroyDescriptorSetLayout(device, setLayout, null);
    }

    private long compile(LongSupplier compiler) {
        try {
            return compiler.getAsLong();
        } catch (GpuException e) {
            destroy();
            throw e;
        }
    }

    private long createSetLayout() {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorSetLayoutBinding.Buffer all = VkDescriptorSetLayoutBinding.calloc(
                    bindings().storageBuffers() + bindings().textures() + 1, stack);
            for (int slot = 0; slot < bindings().storageBuffers(); slot++) {
                all.get().set(slot, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, stages(), null);
            }
            for (int slot = 0; slot < bindings().textures(); slot++) {
                all.get()
                        .set(
                                Bindings.MAX_STORAGE_BUFFERS + slot,
                                VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                                1,
                                stages(),
                                null);
            }
            if (bindings().image()) {
                all.get().set(IMAGE_BINDING, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1, stages(), null);
            }
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(all.flip());
            LongBuffer created = stack.mallocLong(1);
            check(vkCreateDescriptorSetLayout(device, info, null, created), "creating a descriptor set layout");
            return created.get(0);
        }
    }

    private long createLayout() {
        try (MemoryStack stack = stackPush()) {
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
}
