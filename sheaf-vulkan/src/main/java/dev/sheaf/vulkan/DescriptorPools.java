package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkResetDescriptorPool;

import dev.sheaf.gpu.device.Bindings;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDevice;

/** The descriptor sets of one submission, from pools that are added as needed and emptied all at once. */
final class DescriptorPools {
    private static final int SETS_PER_POOL = 128;

    private final VkDevice device;
    private long[] pools = new long[0];
    private int sets;

    private final LongBuffer layout = BufferUtils.createLongBuffer(1);
    private final LongBuffer allocated = BufferUtils.createLongBuffer(1);
    private final VkDescriptorSetAllocateInfo info =
            VkDescriptorSetAllocateInfo.create().sType$Default().pSetLayouts(layout);

    DescriptorPools(VkDevice device) {
        this.device = device;
    }

    long allocate(long setLayout) {
        int pool = sets++ / SETS_PER_POOL;
        if (pool == pools.length) {
            long added = createPool();
            pools = Arrays.copyOf(pools, pool + 1);
            pools[pool] = added;
        }
        layout.put(0, setLayout);
        check(vkAllocateDescriptorSets(device, info.descriptorPool(pools[pool]), allocated), "allocating descriptors");
        return allocated.get(0);
    }

    void reset() {
        for (int pool = 0; pool < pools.length && pool * SETS_PER_POOL < sets; pool++) {
            vkResetDescriptorPool(device, pools[pool], 0);
        }
        sets = 0;
    }

    void close() {
        for (long pool : pools) {
            vkDestroyDescriptorPool(device, pool, null);
        }
    }

    /** A pool has room for its number of the largest sets, so allocating from it never runs out early. */
    private long createPool() {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.malloc(3, stack);
            sizes.get(0).set(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, SETS_PER_POOL * Bindings.MAX_STORAGE_BUFFERS);
            sizes.get(1).set(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, SETS_PER_POOL * Bindings.MAX_TEXTURES);
            sizes.get(2).set(VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, SETS_PER_POOL);
            VkDescriptorPoolCreateInfo create = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(SETS_PER_POOL)
                    .pPoolSizes(sizes);
            LongBuffer created = stack.mallocLong(1);
            check(vkCreateDescriptorPool(device, create, null, created), "creating a descriptor pool");
            return created.get(0);
        }
    }
}
