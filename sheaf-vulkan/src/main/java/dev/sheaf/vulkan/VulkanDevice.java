package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;

import dev.sheaf.gpu.device.AbstractDevice;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** A device on one Vulkan queue. */
final class VulkanDevice extends AbstractDevice {
    /** A window that is being resized can make each swapchain out of date before it is used. */
    private static final int PRESENT_ATTEMPTS = 3;

    private final Formats formats;
    private final VkDevice device;
    private final Runnable destroyDevice;
    private final long allocator;
    private final Submissions submissions;
    private final Lifetimes lifetimes;
    private final Barriers barriers = new Barriers();
    private final VulkanCommands commands;
    private final @Nullable Swapchain swapchain;

    /** {@code destroyDevice} runs last on closing, and does nothing for a device that the host owns. */
    VulkanDevice(
            Adapter adapter,
            VkQueue queue,
            int queueFamily,
            @Nullable WindowSurface surface,
            @Nullable Thread thread,
            Runnable destroyDevice) {
        super(adapter.info(), adapter.limits(), thread);
        if (adapter.info().software()) {
            SoftwareHeap.keepFreedMemory();
        }
        this.formats = adapter.formats();
        this.device = queue.getDevice();
        this.destroyDevice = destroyDevice;
        this.allocator = createAllocator(device);
        this.submissions = new Submissions(queue, queueFamily, adapter.nanosPerTick());
        this.lifetimes = new Lifetimes(submissions);
        this.commands = new VulkanCommands(device, barriers, adapter.drawsPerCall());
        this.swapchain = surface == null ? null : new Swapchain(queue, surface);
    }

    @Override
    protected GpuBuffer newBuffer(long bytes, Memory memory, Set<BufferUse> uses) {
        return new VulkanBuffer(lifetimes, allocator, bytes, memory, uses);
    }

    @Override
    protected GpuTexture newTexture(TextureSpec spec) {
        VulkanTexture texture = VulkanTexture.create(lifetimes, device, allocator, spec, formats.get(spec.format()));
        barriers.created(texture);
        return texture;
    }

    @Override
    protected GpuTexture wrapTexture(long handle, TextureSpec spec) {
        return VulkanTexture.adopt(lifetimes, device, handle, spec, formats.get(spec.format()));
    }

    @Override
    protected Pipeline newPipeline(PipelineSpec spec) {
        return new VulkanPipeline(lifetimes, device, spec, formats);
    }

    @Override
    protected Pipeline newComputePipeline(Shader shader, Bindings bindings, List<Integer> variant) {
        return new VulkanPipeline(lifetimes, device, shader, bindings, variant);
    }

    @Override
    protected Commands beginSubmission() {
        commands.begin(submissions.begin());
        lifetimes.collect();
        return commands;
    }

    @Override
    protected long endSubmission() {
        return submit(null);
    }

    @Override
    public void present(GpuTexture frame, boolean vsync) {
        if (swapchain == null) {
            throw new IllegalStateException("The device has no window");
        }
        for (int attempt = 0; attempt < PRESENT_ATTEMPTS; attempt++) {
            Submissions.Slot slot = submissions.begin();
            if (swapchain.acquire(submissions.begun(), frame.spec(), vsync)) {
                commands.begin(slot);
                barriers.beforeCopy(slot.commands(), (VulkanTexture) frame, null);
                submit(swapchain.copy(slot.commands(), (VulkanTexture) frame));
                if (swapchain.present()) {
                    return;
                }
            }
        }
    }

    @Override
    public boolean isFinished(long ticket) {
        checkUsable();
        return submissions.poll(ticket, 0);
    }

    @Override
    public void await(long ticket) {
        checkUsable();
        submissions.await(ticket);
        lifetimes.collect();
    }

    @Override
    public long gpuNanos(long ticket) {
        return submissions.gpuNanos(ticket);
    }

    @Override
    public void close() {
        if (!closeResources()) {
            return;
        }
        if (swapchain != null) {
            swapchain.close();
        }
        submissions.close();
        lifetimes.destroyAll();
        commands.close();
        vmaDestroyAllocator(allocator);
        destroyDevice.run();
    }

    private long submit(@Nullable VkSubmitInfo semaphores) {
        commands.end();
        long ticket = submissions.submit(semaphores);
        commands.submitted();
        return ticket;
    }

    private static long createAllocator(VkDevice device) {
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = device.getPhysicalDevice().getInstance();
            VmaAllocatorCreateInfo info = VmaAllocatorCreateInfo.calloc(stack)
                    .flags(VMA_ALLOCATOR_CREATE_EXTERNALLY_SYNCHRONIZED_BIT)
                    .instance(instance)
                    .physicalDevice(device.getPhysicalDevice())
                    .device(device)
                    .vulkanApiVersion(VK_API_VERSION_1_1)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device));
            PointerBuffer created = stack.mallocPointer(1);
            check(vmaCreateAllocator(info, created), "creating the memory allocator");
            return created.get(0);
        }
    }
}
