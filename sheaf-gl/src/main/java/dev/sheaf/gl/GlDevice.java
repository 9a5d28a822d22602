package dev.sheaf.gl;

import static org.lwjgl.opengl.GL43C.GL_DEBUG_OUTPUT;
import static org.lwjgl.opengl.GL43C.GL_DEBUG_OUTPUT_SYNCHRONOUS;
import static org.lwjgl.opengl.GL43C.GL_DEBUG_SEVERITY_NOTIFICATION;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sheaf.gpu.DeviceInfo;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GLDebugMessageCallback;

/** A device on one OpenGL or OpenGL ES context. */
final class GlDevice implements Device {
    private final Thread owner = Thread.currentThread();
    private final Runnable destroyContext;
    private final Gl gl;
    private final GlFeatures features;
    private final @Nullable GLDebugMessageCallback debugCallback;
    private final GlCommands commands;
    private final GlSubmissions submissions;
    private final @Nullable GlScreen screen;
    private final @Nullable HostState host;

    /** What is still open. An adopted context outlives the device, so it would not free them. */
    private final Set<Resource> resources = new HashSet<>();

    private GlDevice(
            Gl gl,
            GlFeatures features,
            @Nullable Consumer<String> debug,
            @Nullable GlScreen screen,
            boolean adopted,
            Runnable destroyContext) {
        GlDefaults defaults = new GlDefaults(gl, features);
        this.screen = screen;
        this.host = adopted ? new HostState(gl, features, defaults) : null;
        this.destroyContext = destroyContext;
        this.gl = gl;
        this.features = features;
        this.debugCallback = debug != null && features.debugOutput() ? listen(gl, debug) : null;
        this.commands = new GlCommands(gl, defaults);
        this.submissions = new GlSubmissions(gl, features.timer());
    }

    /** Returns a device that has the current context to itself. {@code destroyContext} runs last on closing. */
    static GlDevice owning(
            Gl gl,
            GlFeatures features,
            @Nullable Consumer<String> debug,
            @Nullable GlScreen screen,
            Runnable destroyContext) {
        if (features.debugOutput()) {
            // This stops NVIDIA's driver from adding a thread of its own, which mixes up the contexts of one thread.
            gl.enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        }
        return new GlDevice(gl, features, debug, screen, false, destroyContext);
    }

    /** Returns a device that shares the current context with a host. */
    static GlDevice adopting(Gl gl, GlFeatures features) {
        return new GlDevice(gl, features, null, null, true, () -> {});
    }

    @Override
    public DeviceInfo info() {
        return features.info();
    }

    @Override
    public Limits limits() {
        return features.limits();
    }

    @Override
    public GpuBuffer createBuffer(long bytes, Memory memory) {
        checkThread();
        return track(new GlBuffer(gl, resources, bytes, memory, features.bufferStorage()));
    }

    @Override
    public GpuTexture createTexture(TextureSpec spec) {
        checkThread();
        if (spec.format() == TextureSpec.Format.RGBA16F && !features.halfFloatTargets()) {
            throw new GpuException("An RGBA16F texture needs OpenGL ES 3.2 or %s, and %s has none of them"
                    .formatted(String.join(" or ", GlFeatures.HALF_FLOAT_EXTENSIONS), info().version()));
        }
        return track(GlTexture.create(gl, resources, spec));
    }

    @Override
    public GpuTexture adoptTexture(long handle, TextureSpec spec) {
        return track(GlTexture.adopt(gl, resources, Math.toIntExact(handle), spec));
    }

    @Override
    public Pipeline createPipeline(PipelineSpec spec) {
        return track(new GlPipeline(gl, resources, spec, spec.variant(), spec.vertex(), spec.fragment()));
    }

    @Override
    public Pipeline createComputePipeline(Shader shader, Bindings bindings) {
        return track(new GlPipeline(gl, resources, null, List.of(), shader));
    }

    @Override
    public Commands begin() {
        checkThread();
        submissions.begin();
        commands.begin();
        return commands;
    }

    @Override
    public long submit() {
        return submissions.submit();
    }

    @Override
    public boolean isFinished(long ticket) {
        checkThread();
        return submissions.poll(ticket, 0);
    }

    @Override
    public void await(long ticket) {
        checkThread();
        submissions.await(ticket);
    }

    @Override
    public long gpuNanos(long ticket) {
        return submissions.gpuNanos(ticket);
    }

    @Override
    public void present(GpuTexture frame, boolean vsync) {
        if (screen == null) {
            throw new IllegalStateException("The device has no window");
        }
        screen.present((GlTexture) frame, vsync);
    }

    @Override
    public void borrow(Runnable work) {
        if (host == null || !Thread.currentThread().equals(owner)) {
            // Another thread has no context whose state could be saved, and the work itself says so.
            work.run();
            return;
        }
        host.save();
        try {
            commands.resume();
            work.run();
        } finally {
            host.restore();
        }
    }

    @Override
    public void close() {
        if (!Thread.currentThread().equals(owner)) {
            // The exit hook cannot reach a host's context, whose objects go when the host destroys it.
            return;
        }
        try {
            submissions.close();
            List.copyOf(resources).forEach(Resource::close);
            commands.close();
        } finally {
            destroyContext.run();
            if (debugCallback != null) {
                debugCallback.free();
            }
        }
    }

    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("An OpenGL device works only on its own thread, " + owner.getName());
        }
    }

    private <T extends Resource> T track(T resource) {
        resources.add(resource);
        return resource;
    }

    /** Notifications are left out: they are remarks, such as where the driver put a buffer. */
    private static GLDebugMessageCallback listen(Gl gl, Consumer<String> listener) {
        GLDebugMessageCallback callback =
                GLDebugMessageCallback.create((source, type, id, severity, length, message, user) -> {
                    if (severity != GL_DEBUG_SEVERITY_NOTIFICATION) {
                        listener.accept(memUTF8(message));
                    }
                });
        gl.debugMessageCallback(callback.address(), NULL);
        gl.enable(GL_DEBUG_OUTPUT);
        gl.enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        return callback;
    }
}
