package dev.sheaf.gpu.device;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.DeviceInfo;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What every backend's device shares: it knows its resources, and refuses misuse before a driver can see it. So a
 * backend trusts its arguments, and no call is refused on one backend and drawn wrong on another.
 */
public abstract class AbstractDevice implements Device {
    private final AtomicInteger compiled = new AtomicInteger();
    private final DeviceInfo info;
    private final Limits limits;
    private final @Nullable Thread thread;
    private final Set<DeviceResource> resources = new HashSet<>();
    private final CheckedCommands commands;
    private boolean closed;

    /** A device whose thread is null may move between threads, one at a time. */
    @SuppressWarnings("this-escape") // the commands only keep the reference
    protected AbstractDevice(DeviceInfo info, Limits limits, @Nullable Thread thread) {
        this.info = info;
        this.limits = limits;
        this.thread = thread;
        this.commands = new CheckedCommands(new Arguments(this), limits);
    }

    @Override
    public final DeviceInfo info() {
        return info;
    }

    @Override
    public final Limits limits() {
        return limits;
    }

    @Override
    public final boolean owns(DeviceResource resource) {
        return resource.owner == this;
    }

    @Override
    public final GpuBuffer createBuffer(long bytes, Memory memory, BufferUse... uses) {
        checkUsable();
        if (bytes < 1) {
            throw new IllegalArgumentException("A buffer has at least one byte, not " + bytes);
        }
        Set<BufferUse> all = EnumSet.noneOf(BufferUse.class);
        Collections.addAll(all, uses);
        return track(newBuffer(bytes, requireNonNull(memory, "memory"), all));
    }

    @Override
    public final GpuTexture createTexture(TextureSpec spec) {
        checkFits(spec);
        GpuTexture texture = track(newTexture(spec));
        texture.passesBefore = commands.passes();
        return texture;
    }

    @Override
    public final GpuTexture adoptTexture(long handle, TextureSpec spec) {
        checkFits(spec);
        if (handle == 0 || spec.samples() > 1) {
            throw new IllegalArgumentException(
                    "An adopted texture has a handle and one sample, not %d and %d".formatted(handle, spec.samples()));
        }
        return track(wrapTexture(handle, spec));
    }

    @Override
    public final Pipeline createPipeline(PipelineSpec spec) {
        checkFits(spec.bindings());
        if (spec.bindings().image()) {
            throw new IllegalArgumentException("Only a compute pipeline can have a STORAGE_IMAGE");
        }
        checkSamples(spec.attachments().samples());
        compiled.incrementAndGet();
        return track(newPipeline(spec));
    }

    @Override
    public final Pipeline createComputePipeline(Shader shader, Bindings bindings, List<Integer> variant) {
        checkFits(bindings);
        shader.checkStage(Shader.Stage.COMPUTE);
        compiled.incrementAndGet();
        return track(newComputePipeline(shader, bindings, variant));
    }

    @Override
    public final int pipelinesCompiled() {
        return compiled.get();
    }

    @Override
    public final Commands begin() {
        checkUsable();
        abandonPass();
        commands.start(beginSubmission());
        return commands;
    }

    @Override
    public final long submit() {
        checkUsable();
        commands.finish();
        return endSubmission();
    }

    /** Does the work of {@link #createBuffer}. */
    protected abstract GpuBuffer newBuffer(long bytes, Memory memory, Set<BufferUse> uses);

    /** Does the work of {@link #createTexture}. */
    protected abstract GpuTexture newTexture(TextureSpec spec);

    /** Does the work of {@link #adoptTexture}. */
    protected abstract GpuTexture wrapTexture(long handle, TextureSpec spec);

    /** Does the work of {@link #createPipeline}. */
    protected abstract Pipeline newPipeline(PipelineSpec spec);

    /** Does the work of {@link #createComputePipeline}. */
    protected abstract Pipeline newComputePipeline(Shader shader, Bindings bindings, List<Integer> variant);

    /** Returns commands that need check nothing. */
    protected abstract Commands beginSubmission();

    protected abstract long endSubmission();

    /** Ends the pass that work which failed has left open, if there is one. */
    protected final void abandonPass() {
        if (commands.inPass()) {
            commands.endPass();
        }
    }

    /** Frees every open resource and refuses all further use. Returns false if that has been done already. */
    protected final boolean closeResources() {
        if (closed) {
            return false;
        }
        closed = true;
        commands.drop();
        for (DeviceResource resource : resources) {
            resource.disown();
            resource.free();
        }
        resources.clear();
        return true;
    }

    protected final boolean isOnItsThread() {
        return thread == null || thread.equals(Thread.currentThread());
    }

    /** Refuses a call from another thread, or after closing. */
    protected final void checkUsable() {
        checkThread();
        if (closed) {
            throw new IllegalStateException("The device is closed");
        }
    }

    final void checkThread() {
        if (!isOnItsThread()) {
            throw new IllegalStateException("A device and its resources work only on its own thread, %s, not on %s"
                    .formatted(
                            requireNonNull(thread).getName(),
                            Thread.currentThread().getName()));
        }
    }

    final void release(DeviceResource resource) {
        checkThread();
        resources.remove(resource);
        resource.disown();
        resource.free();
    }

    private <T extends DeviceResource> T track(T resource) {
        resource.owner = this;
        resources.add(resource);
        return resource;
    }

    private void checkFits(TextureSpec spec) {
        checkUsable();
        checkSamples(spec.samples());
        if (Math.max(spec.width(), spec.height()) > limits.maxTextureSize()
                || spec.layers() > limits.maxTextureLayers()) {
            throw new IllegalArgumentException("The device's textures have up to %d pixels a side and %d layers, not %s"
                    .formatted(limits.maxTextureSize(), limits.maxTextureLayers(), spec));
        }
    }

    private void checkFits(Bindings bindings) {
        checkUsable();
        if (bindings.storageBuffers() > limits.maxStorageBuffers()) {
            throw new IllegalArgumentException("The device's pipelines have up to %d storage buffers, not %d"
                    .formatted(limits.maxStorageBuffers(), bindings.storageBuffers()));
        }
    }

    private void checkSamples(int samples) {
        if (!limits.hasSamples(samples)) {
            List<Integer> counts = IntStream.rangeClosed(1, limits.sampleCounts())
                    .filter(limits::hasSamples)
                    .boxed()
                    .toList();
            throw new IllegalArgumentException("The device's sample counts are " + counts + ", not " + samples);
        }
    }
}
