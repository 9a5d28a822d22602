package dev.sheaf.gl;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.FunctionProvider;

/** Finds OpenGL and OpenGL ES devices through EGL, with no window system. */
public final class GlProvider implements DeviceProvider {
    /** For {@link ServiceLoader}. */
    public GlProvider() {}

    /**
     * Returns a device that works in the context that is current on this thread. The host keeps that context current
     * whenever it uses or closes the device, and sets its own state again afterwards.
     *
     * @param functions finds the context's functions, as {@code GL.getFunctionProvider()} does
     * @throws GpuException if the context cannot do what Sheaf needs
     */
    public static Device adoptCurrentContext(FunctionProvider functions) {
        Gl gl = new Gl(functions);
        GlFeatures features = GlFeatures.query(gl);
        if (features.rejection() != null) {
            throw new GpuException(features.info().name() + ": " + features.rejection());
        }
        return new GlDevice(new HostContext(), gl, features, null);
    }

    @Override
    public boolean provides(Backend backend) {
        return backend == Backend.OPENGL || backend == Backend.GLES;
    }

    @Override
    public List<Candidate> find(Backend backend) {
        List<Candidate> found = new ArrayList<>();
        GpuException failure = null;
        for (long display : EglDisplays.all()) {
            try (EglContext context = new EglContext(display, backend, false)) {
                context.enter();
                GlFeatures features = GlFeatures.query(new Gl(EglContext.FUNCTIONS));
                context.leave();
                found.add(new EglCandidate(display, features));
            } catch (GpuException e) {
                failure = e;
            }
        }
        if (found.isEmpty() && failure != null) {
            throw failure;
        }
        return found;
    }

    private record EglCandidate(long display, GlFeatures features) implements Candidate {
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
            context.enter();
            try {
                return new GlDevice(context, new Gl(EglContext.FUNCTIONS), features, debug);
            } finally {
                context.leave();
            }
        }
    }
}
