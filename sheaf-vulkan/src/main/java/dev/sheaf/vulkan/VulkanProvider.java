package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.vkDestroyDevice;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkQueue;

/** Finds Vulkan devices, with no window system. */
public final class VulkanProvider implements DeviceProvider {
    /** For {@link ServiceLoader}. */
    public VulkanProvider() {}

    /**
     * Returns a device that works on a host's Vulkan 1.3 device, which has {@code dynamicRendering} enabled. The host
     * does not use the queue while Sheaf does, and closes the result before it destroys its own device.
     *
     * @param queue a queue of {@code queueFamily}, which can do graphics and compute
     * @throws GpuException if the device cannot do what Sheaf needs
     */
    public static Device adopt(VkQueue queue, int queueFamily) {
        Adapter adapter = Adapter.describe(queue.getDevice().getPhysicalDevice());
        if (adapter.rejection() != null) {
            throw new GpuException(adapter.info().name() + ": " + adapter.rejection());
        }
        return new VulkanDevice(adapter, queue, queueFamily, () -> {});
    }

    @Override
    public boolean provides(Backend backend) {
        return backend == Backend.VULKAN;
    }

    @Override
    public List<Candidate> find(Backend backend) {
        try (Instance instance = Instance.create(null)) {
            List<Adapter> adapters = instance.adapters();
            return IntStream.range(0, adapters.size())
                    .<Candidate>mapToObj(i ->
                            new Found(i, adapters.get(i).info(), adapters.get(i).rejection()))
                    .toList();
        }
    }

    /** Each device has an instance of its own, so that renderers close independently. */
    private record Found(
            int index, DeviceInfo info, @Nullable String rejection) implements Candidate {
        @Override
        public Device open(@Nullable Consumer<String> debug) {
            Instance instance = Instance.create(debug);
            try {
                Adapter adapter = instance.adapters().get(index);
                VkQueue queue = adapter.createDevice();
                return new VulkanDevice(adapter, queue, adapter.queueFamily(), () -> {
                    vkDestroyDevice(queue.getDevice(), null);
                    instance.close();
                });
            } catch (GpuException e) {
                instance.close();
                throw e;
            }
        }
    }
}
