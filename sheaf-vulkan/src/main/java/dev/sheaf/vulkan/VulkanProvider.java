package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.vkDestroyDevice;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.DriverThread;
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
        List<Adapter> adapters = Instance.get(false).adapters();
        return IntStream.range(0, adapters.size())
                .<Candidate>mapToObj(i ->
                        new Found(i, adapters.get(i).info(), adapters.get(i).rejection()))
                .toList();
    }

    private record Found(
            int index, DeviceInfo info, @Nullable String rejection) implements Candidate {
        @Override
        public Device open(@Nullable Consumer<String> debug) {
            Instance instance = Instance.get(debug != null);
            Adapter adapter = instance.adapters().get(index);
            return DriverThread.call(() -> open(instance, adapter, debug));
        }

        /** Loaders and layers keep tables of devices that they do not always guard. */
        private static synchronized Device open(Instance instance, Adapter adapter, @Nullable Consumer<String> debug) {
            VkQueue queue = adapter.createDevice();
            Messenger messenger = debug == null ? null : new Messenger(instance.handle(), debug);
            return new VulkanDevice(adapter, queue, adapter.queueFamily(), () -> destroy(queue, messenger));
        }

        private static synchronized void destroy(VkQueue queue, @Nullable Messenger messenger) {
            vkDestroyDevice(queue.getDevice(), null);
            if (messenger != null) {
                messenger.close();
            }
        }
    }
}
