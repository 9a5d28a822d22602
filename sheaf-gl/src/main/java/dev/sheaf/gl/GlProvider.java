package dev.sheaf.gl;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.DriverThread;
import dev.sheaf.gpu.device.NativeWindow;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.FunctionProvider;

/** Finds OpenGL and OpenGL ES devices through EGL with no window system, or behind a window. */
public final class GlProvider implements DeviceProvider {
    private static final Map<Backend, List<Candidate>> FOUND = new EnumMap<>(Backend.class);

    /** For {@link java.util.ServiceLoader}. */
    public GlProvider() {}

    /**
     * Returns a device that works in the context that is current on this thread. The host keeps that context current
     * whenever it uses or closes the device. A renderer on it neither depends on the host's state nor changes it.
     *
     * @param functions finds the context's functions, as {@code GL.getFunctionProvider()} does
     * @throws GpuException if the context cannot do what Sheaf needs
     */
    public static Device adoptCurrentContext(FunctionProvider functions) {
        Gl gl = Gl.load(functions);
        return GlDevice.adopting(gl, GlFeatures.require(gl));
    }

    @Override
    public boolean provides(Backend backend) {
        return backend == Backend.OPENGL || backend == Backend.GLES;
    }

    @Override
    public List<Candidate> find(Backend backend) {
        return DriverThread.call(() -> FOUND.computeIfAbsent(backend, EglCandidate::find));
    }

    @Override
    public List<Candidate> find(NativeWindow window) {
        return List.of(WindowCandidate.find((NativeWindow.ForOpenGl) window));
    }
}
