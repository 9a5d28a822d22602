package dev.sheaf.vulkan;

import static org.lwjgl.vulkan.VK10.vkDestroyDevice;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.DriverThread;
import dev.sheaf.gpu.device.NativeWindow;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkQueue;

/** Finds Vulkan devices, for a window or with none. */
public final class VulkanProvider implements DeviceProvider {
    /** For {@link java.util.ServiceLoader}. */
    public VulkanProvider() {}

    /**
     * Returns a device that works on a host's Vulkan 1.3 device, which has {@code dynamicRendering} enabled. The host
     * does not use the queue while Sheaf does, and closes the result before it destroys its own device.
     *
     * @param queue a queue of {@code queueFamily}, which can do graphics and compute
     * @throws GpuException if the device cannot do what Sheaf needs
     */
    public static Device adopt(VkQueue queue, int queueFamily) {
        Adapter adapter = Adapter.describe(queue.getDevice().getPhysicalDevice(), true);
        if (adapter.rejection() != null) {
            throw new GpuException(adapter.info().name() + ": " + adapter.rejection());
        }
        return new VulkanDevice(adapter, queue, queueFamily, null, null, () -> {});
    }

    @Override
    public boolean provides(Backend backend) {
        return backend == Backend.VULKAN;
    }

    @Override
    public List<Candidate> find(Backend backend) {
        return candidates(null);
    }

    @Override
    public List<Candidate> find(NativeWindow window) {
        return candidates((NativeWindow.ForVulkan) window);
    }

    private static List<Candidate> candidates(NativeWindow.@Nullable ForVulkan window) {
        List<Adapter> adapters = instance(window, false).adapters();
        return IntStream.range(0, adapters.size())
                .<Candidate>mapToObj(i ->
                        new Found(i, adapters.get(i).info(), adapters.get(i).rejection(), window))
                .toList();
    }

    private static Instance instance(NativeWindow.@Nullable ForVulkan window, boolean validated) {
        return Instance.get(new Instance.Kind(validated, window == null ? List.of() : window.instanceExtensions()));
    }

    private record Found(
            int index, DeviceInfo info, @Nullable String rejection, NativeWindow.@Nullable ForVulkan window)
            implements Candidate {
        @Override
        public Device open(@Nullable Consumer<String> debug) {
            Instance instance = instance(window, debug != null);
            Adapter adapter = instance.adapters().get(index);
            WindowSurface surface = window == null ? null : new WindowSurface(adapter, window);
            Thread user = Thread.currentThread();
            try {
                return DriverThread.call(() -> open(instance, adapter, surface, user, debug));
            } catch (GpuException e) {
                if (surface != null) {
                    surface.close();
                }
                throw e;
            }
        }

        /** Loaders and layers keep tables of devices that they do not always guard. */
        private static synchronized Device open(
                Instance instance,
                Adapter adapter,
                @Nullable WindowSurface surface,
                Thread user,
                @Nullable Consumer<String> debug) {
            VkQueue queue = adapter.createDevice(surface != null);
            Messenger messenger = debug == null ? null : new Messenger(instance.handle(), debug);
            try {
                return new VulkanDevice(
                        adapter, queue, adapter.queueFamily(), surface, user, () -> destroy(queue, messenger));
            } catch (GpuException e) {
                destroy(queue, messenger);
                throw e;
            }
        }

        private static synchronized void destroy(VkQueue queue, @Nullable Messenger messenger) {
            vkDestroyDevice(queue.getDevice(), null);
            if (messenger != null) {
                messenger.close();
            }
        }
    }
}
