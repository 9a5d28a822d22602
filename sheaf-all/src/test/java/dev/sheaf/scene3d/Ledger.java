package dev.sheaf.scene3d;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceResource;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;

/** Adds up the device-local buffers and the textures that a device has open. */
final class Ledger {
    private final Map<DeviceResource, Long> sizes = Collections.synchronizedMap(new IdentityHashMap<>());

    Device watch(Device device) {
        return (Device) Proxy.newProxyInstance(
                Device.class.getClassLoader(), new Class<?>[] {Device.class}, (proxy, method, args) -> {
                    Object result = method.invoke(device, args);
                    if (result instanceof GpuBuffer buffer && buffer.memory() == Memory.DEVICE) {
                        sizes.put(buffer, buffer.size());
                    } else if (result instanceof GpuTexture texture) {
                        sizes.put(texture, texture.spec().bytes());
                    }
                    return result;
                });
    }

    long bytes() {
        return sizes.entrySet().stream()
                .filter(entry -> entry.getKey().isOpen())
                .mapToLong(Map.Entry::getValue)
                .sum();
    }
}
