package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static dev.sheaf.vulkan.Results.checkSubmission;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_TIMEOUT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK10.vkCmdWriteTimestamp;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkCreateQueryPool;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkDestroyQueryPool;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkGetQueryPoolResults;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;

import dev.sheaf.gpu.device.Device;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** A ring of command buffers, each with the fence, timestamps and descriptor pools of one submission. */
final class Submissions {
    private static final long FOREVER = -1;

    /** What one submission records into. */
    record Slot(long pool, VkCommandBuffer commands, long fence, DescriptorPools descriptors) {}

    private final VkQueue queue;
    private final VkDevice device;
    private final double nanosPerTick;
    private final Slot[] slots = new Slot[Device.MAX_SUBMISSIONS];
    private final long timestamps;
    private long begun;
    private long submitted;
    private long finished;

    private final VkCommandBufferBeginInfo beginInfo =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private final PointerBuffer submittedBuffer = BufferUtils.createPointerBuffer(1);
    private final VkSubmitInfo submitInfo = VkSubmitInfo.create().sType$Default();
    private final LongBuffer fence = BufferUtils.createLongBuffer(1);
    private final LongBuffer ticks = BufferUtils.createLongBuffer(2);

    Submissions(VkQueue queue, int queueFamily, double nanosPerTick) {
        this.queue = queue;
        this.device = queue.getDevice();
        this.nanosPerTick = nanosPerTick;
        Arrays.setAll(slots, i -> createSlot(queue.getDevice(), queueFamily));
        try (MemoryStack stack = stackPush()) {
            VkQueryPoolCreateInfo info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(2 * slots.length);
            LongBuffer created = stack.mallocLong(1);
            check(vkCreateQueryPool(device, info, null, created), "creating a query pool");
            timestamps = created.get(0);
        }
    }

    /** Returns the ticket of the submission that is being recorded, or else of the last one. */
    long begun() {
        return begun;
    }

    Slot begin() {
        begun = submitted + 1;
        await(begun - slots.length);
        Slot slot = slots[index(begun)];
        slot.descriptors.reset();
        checkSubmission(vkResetCommandPool(device, slot.pool, 0), "resetting a command pool");
        checkSubmission(vkBeginCommandBuffer(slot.commands, beginInfo), "beginning commands");
        if (nanosPerTick > 0) {
            vkCmdResetQueryPool(slot.commands, timestamps, 2 * index(begun), 2);
            // At the bottom of the pipe, so that the time does not include the end of the submission before.
            vkCmdWriteTimestamp(slot.commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, 2 * index(begun));
        }
        return slot;
    }

    /** Submits the commands, with the semaphores that a description names if there is one. */
    long submit(@Nullable VkSubmitInfo semaphores) {
        Slot slot = slots[index(begun)];
        if (nanosPerTick > 0) {
            vkCmdWriteTimestamp(slot.commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, 2 * index(begun) + 1);
        }
        checkSubmission(vkEndCommandBuffer(slot.commands), "ending commands");
        checkSubmission(vkResetFences(device, fence.put(0, slot.fence)), "resetting a fence");
        submittedBuffer.put(0, slot.commands);
        VkSubmitInfo info = (semaphores == null ? submitInfo : semaphores).pCommandBuffers(submittedBuffer);
        checkSubmission(vkQueueSubmit(queue, info, slot.fence), "submitting commands");
        submitted = begun;
        return submitted;
    }

    void await(long ticket) {
        while (ticket <= submitted && !poll(ticket, FOREVER)) {
            // Even an endless wait may time out.
        }
    }

    /** Tells whether a submission finishes within a time. */
    boolean poll(long ticket, long nanos) {
        while (finished < Math.min(ticket, submitted)) {
            int result = vkWaitForFences(device, fence.put(0, slots[index(finished + 1)].fence), true, nanos);
            checkSubmission(result, "waiting for the GPU");
            if (result == VK_TIMEOUT) {
                break;
            }
            finished++;
        }
        return ticket <= finished;
    }

    long gpuNanos(long ticket) {
        if (nanosPerTick == 0 || ticket < 1 || ticket <= begun - slots.length || !poll(ticket, 0)) {
            return Device.UNKNOWN_TIME;
        }
        int result = vkGetQueryPoolResults(
                device, timestamps, 2 * index(ticket), 2, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT);
        long elapsed = ticks.get(1) - ticks.get(0);
        return result == VK_SUCCESS && elapsed >= 0 ? (long) (elapsed * nanosPerTick) : Device.UNKNOWN_TIME;
    }

    /** Waits without checking the result, since a lost device has to be freed too. */
    void close() {
        while (finished < submitted) {
            vkWaitForFences(device, slots[index(++finished)].fence, true, FOREVER);
        }
        for (Slot slot : slots) {
            slot.descriptors.close();
            vkDestroyFence(device, slot.fence, null);
            vkDestroyCommandPool(device, slot.pool, null);
        }
        vkDestroyQueryPool(device, timestamps, null);
    }

    private int index(long ticket) {
        return (int) (ticket % slots.length);
    }

    private static Slot createSlot(VkDevice device, int queueFamily) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer pool = stack.mallocLong(1);
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(queueFamily);
            check(vkCreateCommandPool(device, poolInfo, null, pool), "creating a command pool");

            PointerBuffer commands = stack.mallocPointer(1);
            VkCommandBufferAllocateInfo commandsInfo = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool.get(0))
                    .commandBufferCount(1);
            check(vkAllocateCommandBuffers(device, commandsInfo, commands), "creating a command buffer");

            LongBuffer fence = stack.mallocLong(1);
            check(
                    vkCreateFence(device, VkFenceCreateInfo.calloc(stack).sType$Default(), null, fence),
                    "creating a fence");
            return new Slot(
                    pool.get(0),
                    new VkCommandBuffer(commands.get(0), device),
                    fence.get(0),
                    new DescriptorPools(device));
        }
    }
}
