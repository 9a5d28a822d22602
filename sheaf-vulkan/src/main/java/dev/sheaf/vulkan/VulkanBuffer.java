package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memIntBufferSafe;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_HOST;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.util.vma.Vma.vmaFlushAllocation;
import static org.lwjgl.util.vma.Vma.vmaInvalidateAllocation;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer and its memory. One that the CPU uses stays mapped. */
final class VulkanBuffer extends GpuBuffer {
    final long handle;

    private final Lifetimes lifetimes;
    private final long allocator;
    private final long allocation;
    private final @Nullable IntBuffer words;

    VulkanBuffer(Lifetimes lifetimes, long allocator, long size, Memory memory, Set<BufferUse> uses) {
        super(size, memory, uses);
        this.lifetimes = lifetimes;
        this.allocator = allocator;
        try (MemoryStack stack = stackPush()) {
            VkBufferCreateInfo info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage());
            VmaAllocationCreateInfo wanted = VmaAllocationCreateInfo.calloc(stack)
                    .usage(
                            memory == Memory.DEVICE
                                    ? VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE
                                    : VMA_MEMORY_USAGE_AUTO_PREFER_HOST)
                    .flags(
                            switch (memory) {
                                case DEVICE -> 0;
                                case UPLOAD ->
                                    VMA_ALLOCATION_CREATE_MAPPED_BIT
                                            | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
                                case READBACK ->
                                    VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
                            });
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            VmaAllocationInfo result = VmaAllocationInfo.malloc(stack);
            check(
                    vmaCreateBuffer(allocator, info, wanted, buffer, allocated, result),
                    "creating a buffer of " + size + " bytes");
            handle = buffer.get(0);
            allocation = allocated.get(0);
            words = memIntBufferSafe(result.pMappedData(), (int) Math.min(Integer.MAX_VALUE, size / Integer.BYTES));
        }
    }

    @Override
    protected IntBuffer mapWords() {
        if (memory() == Memory.READBACK) {
            vmaInvalidateAllocation(allocator, allocation, 0, VK_WHOLE_SIZE);
        }
        return requireNonNull(words);
    }

    @Override
    protected void unmapWords() {
        if (memory() == Memory.UPLOAD) {
            vmaFlushAllocation(allocator, allocation, 0, VK_WHOLE_SIZE);
        }
    }

    @Override
    protected void free() {
        lifetimes.retire(() -> vmaDestroyBuffer(allocator, handle, allocation));
    }

    private int usage() {
        return VK_BUFFER_USAGE_TRANSFER_SRC_BIT
                | VK_BUFFER_USAGE_TRANSFER_DST_BIT
                | (has(BufferUse.STORAGE) ? VK_BUFFER_USAGE_STORAGE_BUFFER_BIT : 0)
                | (has(BufferUse.INDEX) ? VK_BUFFER_USAGE_INDEX_BUFFER_BIT : 0)
                | (has(BufferUse.INDIRECT) ? VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT : 0);
    }
}
