package dev.sheaf.gl;

import static org.lwjgl.opengl.GL43C.GL_DEBUG_OUTPUT;
import static org.lwjgl.opengl.GL43C.GL_DEBUG_OUTPUT_SYNCHRONOUS;
import static org.lwjgl.opengl.GL43C.GL_DEBUG_SEVERITY_NOTIFICATION;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.AbstractDevice;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GLDebugMessageCallback;

/** A device on one OpenGL or OpenGL ES context. */
final class GlDevice extends AbstractDevice {
    private final Runnable destroyContext;
    private final Gl gl;
    private final GlFeatures features;
    private final @Nullable GLDebugMessageCallback debugCallback;
    private final GlDialect dialect;
    private final GlCommands commands;
    private final GlSubmissions submissions;
    private final @Nullable GlScreen screen;
    private final @Nullable HostState host;

    private boolean hostIdle;

    private GlDevice(
            Gl gl,
            GlFeatures features,
            @Nullable Consumer<String> debug,
            @Nullable GlScreen screen,
            boolean adopted,
            Runnable destroyContext) {
        super(features.info(), features.limits(), Thread.currentThread());
        GlDefaults defaults = new GlDefaults(gl, features);
        this.screen = screen;
        this.host = adopted ? new HostState(gl, features, defaults) : null;
        this.destroyContext = destroyContext;
        this.gl = gl;
        this.features = features;
        this.debugCallback = debug != null && features.debugOutput() ? listen(gl, debug) : null;
        this.dialect = new GlDialect(gl, features);
        this.commands = new GlCommands(gl, features, defaults, host);
        this.submissions = new GlSubmissions(gl, features.timer(), !adopted);
    }

    /** Returns a device that has the current context to itself. {@code destroyContext} runs last on closing. */
    static GlDevice owning(
            Gl gl,
            GlFeatures features,
            @Nullable Consumer<String> debug,
            @Nullable GlScreen screen,
            Runnable destroyContext) {
        gl.watchResets(features);
        if (features.debugOutput()) {
            // This stops NVIDIA's driver from adding a thread of its own, which mixes up the contexts of one thread.
            gl.state.enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        }
        return new GlDevice(gl, features, debug, screen, false, destroyContext);
    }

    /** Returns a device that shares the current context with a host. */
    static GlDevice adopting(Gl gl, GlFeatures features) {
        return new GlDevice(gl, features, null, null, true, () -> {});
    }

    @Override
    protected GpuBuffer newBuffer(long bytes, Memory memory, Set<BufferUse> uses) {
        return new GlBuffer(gl, bytes, memory, uses, features.bufferStorage());
    }

    @Override
    protected GpuTexture newTexture(TextureSpec spec) {
        if (spec.format() == TextureSpec.Format.RGBA16F && !features.halfFloatTargets()) {
            throw new GpuException("An RGBA16F texture needs OpenGL ES 3.2 or %s, and %s has none of them"
                    .formatted(String.join(" or ", GlFeatures.HALF_FLOAT_EXTENSIONS), info().version()));
        }
        return GlTexture.create(gl, spec);
    }

    @Override
    protected GpuTexture wrapTexture(long handle, TextureSpec spec) {
        return GlTexture.adopt(gl, Math.toIntExact(handle), spec);
    }

    @Override
    protected Pipeline newPipeline(PipelineSpec spec) {
        return new GlPipeline(gl, dialect, spec);
    }

    @Override
    protected Pipeline newComputePipeline(Shader shader, Bindings bindings, List<Integer> variant) {
        return new GlPipeline(gl, dialect, shader, bindings, variant);
    }

    @Override
    protected Commands beginSubmission() {
        submissions.begin();
        commands.begin();
        return commands;
    }

    @Override
    protected long endSubmission() {
        return submissions.submit();
    }

    @Override
    public boolean isFinished(long ticket) {
        checkUsable();
        return submissions.poll(ticket, 0);
    }

    @Override
    public void await(long ticket) {
        checkUsable();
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
        if (host == null || !isOnItsThread()) {
            // Another thread has no context whose state could be saved, and the work itself says so.
            work.run();
            return;
        }
        if (!hostIdle) {
            host.save();
        }
        try {
            commands.resume();
            work.run();
        } finally {
            abandonPass();
            host.restore();
        }
    }

    /** Says whether the host is known not to run between jobs. Its state then need not be read again, which is the dear part. */
    void setHostIdle(boolean idle) {
        hostIdle = idle;
    }

    @Override
    public void close() {
        if (!isOnItsThread()) {
            // The exit hook cannot reach a host's context, whose objects go when the host destroys it.
            return;
        }
        if (!closeResources()) {
            return;
        }
        try {
            submissions.close();
            commands.close();
            gl.faults.awaitReset();
        } finally {
            destroyContext.run();
            if (debugCallback != null) {
                debugCallback.free();
            }
        }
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
        gl.state.enable(GL_DEBUG_OUTPUT);
        gl.state.enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        return callback;
    }
}
