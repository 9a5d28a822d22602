package dev.sheaf.gl;

import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.DriverThread;
import dev.sheaf.gpu.device.NativeWindow;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The device behind a window's context. */
record WindowCandidate(NativeWindow.ForOpenGl window, GlFeatures features) implements DeviceProvider.Candidate {
    /** Looks at the context on the {@link DriverThread}, where it displaces none of the caller's. */
    static WindowCandidate find(NativeWindow.ForOpenGl window) {
        return DriverThread.call(() -> {
            window.makeCurrent();
            try {
                return new WindowCandidate(window, GlFeatures.query(Gl.load(window::function)));
            } finally {
                window.releaseCurrent();
            }
        });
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
        window.makeCurrent();
        Gl gl = Gl.load(window::function);
        return GlDevice.owning(gl, features, debug, new GlScreen(gl, window), window::releaseCurrent);
    }
}
