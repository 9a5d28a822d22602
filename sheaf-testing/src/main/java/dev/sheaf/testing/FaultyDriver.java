package dev.sheaf.testing;

import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.GpuMemoryException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceResource;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens real devices that fail when a test says so, and adds up what is open on them. */
public final class FaultyDriver implements Supplier<Device> {
    private static final Set<String> ALLOCATING =
            Set.of("createBuffer", "createTexture", "createPipeline", "createComputePipeline");
    private static final Set<String> OTHER_FALLIBLE = Set.of("begin", "submit", "await", "isFinished", "gpuNanos");

    private final Supplier<Device> real;
    private final Map<DeviceResource, Long> sizes = new HashMap<>();
    private long capacity = Long.MAX_VALUE;
    private long peakBytes;
    private int opened;
    private int closed;
    private int refusedOpenings;

    // The calls until each kind of failure, which is due at one.
    private int untilShortage;
    private int untilLoss;

    public FaultyDriver(Supplier<Device> real) {
        this.real = real;
    }

    @Override
    public synchronized Device get() {
        if (refusedOpenings > 0) {
            refusedOpenings--;
            throw new GpuException("the test's driver is away");
        }
        Device device = real.get();
        opened++;
        AtomicBoolean lost = new AtomicBoolean();
        return LimitedDevice.intercept((proxy, method, args) -> {
            before(method.getName(), args, lost);
            Object result = LimitedDevice.forward(device, method, args);
            after(method.getName(), result);
            return result;
        });
    }

    /** Has one allocation fail, counting from 1 for the next. */
    public synchronized void failAllocation(int number) {
        untilShortage = number;
    }

    /** Has the device be lost at a call that can tell of that, counting from 1 for the next. */
    public synchronized void loseDeviceAt(int call) {
        untilLoss = call;
    }

    /** Calls off the failure that was asked for, and tells whether it had happened already. */
    public synchronized boolean disarm() {
        boolean happened = untilShortage == 0 && untilLoss == 0;
        untilShortage = 0;
        untilLoss = 0;
        return happened;
    }

    /** Has every allocation fail that would take {@link #bytes()} past a limit. */
    public synchronized void setCapacity(long bytes) {
        capacity = bytes;
    }

    /** Has the next few attempts to open a device fail. */
    public synchronized void refuseOpenings(int count) {
        refusedOpenings = count;
    }

    /** Returns the size of the textures and the device-local buffers that are open. */
    public synchronized long bytes() {
        sizes.keySet().removeIf(resource -> !resource.isOpen());
        return sizes.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the most that those have been since this was last asked. */
    public synchronized long takePeakBytes() {
        long peak = Math.max(peakBytes, bytes());
        peakBytes = 0;
        return peak;
    }

    public synchronized int opened() {
        return opened;
    }

    public synchronized int closed() {
        return closed;
    }

    private synchronized void before(String call, Object[] args, AtomicBoolean lost) {
        if (!ALLOCATING.contains(call) && !OTHER_FALLIBLE.contains(call)) {
            return;
        }
        if (lost.get() || (untilLoss > 0 && --untilLoss == 0)) {
            lost.set(true);
            throw new DeviceLostException("The test's device is lost");
        }
        if (ALLOCATING.contains(call)
                && ((untilShortage > 0 && --untilShortage == 0) || bytesOf(args) > capacity - bytes())) {
            throw new GpuMemoryException("The test's device has no memory");
        }
    }

    private synchronized void after(String call, @Nullable Object result) {
        closed += call.equals("close") ? 1 : 0;
        if (result instanceof GpuBuffer buffer && buffer.memory() == Memory.DEVICE) {
            sizes.put(buffer, buffer.size());
        } else if (result instanceof GpuTexture texture) {
            sizes.put(texture, texture.spec().bytes());
        } else {
            return;
        }
        peakBytes = Math.max(peakBytes, bytes());
    }

    private static long bytesOf(Object[] args) {
        if (args[0] instanceof TextureSpec spec) {
            return spec.bytes();
        }
        return args[0] instanceof Long size && args[1] == Memory.DEVICE ? size : 0;
    }
}
