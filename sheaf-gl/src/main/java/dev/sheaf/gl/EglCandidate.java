package dev.sheaf.gl;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.DriverThread;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An OpenGL or OpenGL ES device that EGL found. */
record EglCandidate(long display, GlFeatures features) implements DeviceProvider.Candidate {
    /**
     * Lists a backend's devices. The context that looks at each stays until the program ends, because NVIDIA's driver
     * shuts down when a thread that has used it ends and there is no context left.
     */
    static List<DeviceProvider.Candidate> find(Backend backend) {
        List<DeviceProvider.Candidate> found = new ArrayList<>();
        GpuException failure = null;
        for (long display : EglDisplays.all()) {
            try {
                EglContext context = new EglContext(display, backend, false);
                DriverThread.atExit(DriverThread.Stage.CONTEXTS, context::destroy);
                found.add(new EglCandidate(display, GlFeatures.query(context.load())));
                context.release();
            } catch (GpuException e) {
                failure = e;
            }
        }
        if (found.isEmpty() && failure != null) {
            throw failure;
        }
        return List.copyOf(found);
    }

    @Override
    public DeviceInfo info() {
        return features.info();
    }

    @Override
    public @Nullable String rejection() {
        return features.rejection();
    }

    @Override
    public Device open(@Nullable Consumer<String> debug) {
        EglContext context = new EglContext(display, info().backend(), debug != null);
        Gl gl = context.load();
        return GlDevice.owning(gl, features, debug, null, context::close);
    }
}
