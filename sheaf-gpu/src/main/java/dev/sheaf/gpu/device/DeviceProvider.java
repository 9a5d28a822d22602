package dev.sheaf.gpu.device;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the devices of one or more backends. Implementations are discovered with {@link java.util.ServiceLoader}. */
public interface DeviceProvider {
    /** A device that was found. It holds nothing until it is opened. */
    interface Candidate {
        DeviceInfo info();

        /** Returns why Sheaf cannot use the device, or null if it can. */
        @Nullable
        String rejection();

        /**
         * Opens the device for this thread, which has no OpenGL context.
         *
         * @param debug if not null, turns the driver's checks on and receives their warnings and errors
         */
        Device open(@Nullable Consumer<String> debug);
    }

    boolean provides(Backend backend);

    /**
     * Lists a backend's devices, best first.
     *
     * @throws dev.sheaf.gpu.GpuException if there is none, saying why and what to install
     */
    List<Candidate> find(Backend backend);

    /** Lists the devices that may {@linkplain Device#present present} to a window made for one of these backends. */
    List<Candidate> find(NativeWindow window);
}
