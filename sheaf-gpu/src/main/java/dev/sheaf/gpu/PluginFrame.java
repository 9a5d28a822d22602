package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Section;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Runs a renderer's {@link DeviceCode}, and holds what lasts for it from one frame to the next. */
final class PluginFrame implements DeviceFrame {
    private record Matrices(Matrix3x2d transform, Matrix4d placement) {}

    private final Device device;
    private final RendererOptions options;
    private final FrameCounters counters;
    private final LongSupplier numbers;
    private final StagingRing staging;
    private final ScratchBuffers scratch;
    private final KeptStates states = new KeptStates();

    private final Box scissor = new Box();

    private long number;

    /** Made on first use. Loading JOML's classes takes 29 ms, which a program that draws only in 2D need not pay. */
    private @Nullable Matrices matrices;

    private @Nullable Commands commands;
    private @Nullable GpuTexture surface;
    private @Nullable Section section;
    private int drawCalls;

    PluginFrame(Device device, RendererOptions options, FrameCounters counters, LongSupplier numbers) {
        this.device = device;
        this.options = options;
        this.counters = counters;
        this.numbers = numbers;
        this.staging = new StagingRing(device);
        this.scratch = new ScratchBuffers(device);
    }

    void startFrame() {
        number = numbers.getAsLong();
        states.closeUnreachable();
        scratch.startFrame();
    }

    /** Runs code that draws on a surface, where the plan already counts it as one draw call. */
    void run(DeviceCode code, Commands open, Section recorded, GpuTexture onto, Matrix toSurface, Box pixels) {
        section = recorded;
        surface = onto;
        matrices().transform.set(toSurface.a, toSurface.b, toSurface.c, toSurface.d, toSurface.tx, toSurface.ty);
        scissor.set(pixels);
        run(code, open);
        counters.codeDraws -= Math.min(drawCalls, 1);
    }

    void run(DeviceCode code, Commands open) {
        commands = open;
        drawCalls = 0;
        try {
            code.encode(this);
            if (open.inPass()) {
                throw new IllegalStateException("Device code left a pass open; call endPass() before returning");
            }
        } finally {
            commands = null;
            surface = null;
            section = null;
            counters.codeDraws += drawCalls;
        }
    }

    void submitted() {
        staging.submitted();
    }

    void close() {
        states.closeAll();
    }

    @Override
    public Device device() {
        checkRunning();
        return device;
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public Commands commands() {
        checkRunning();
        return requireNonNull(commands);
    }

    @Override
    public boolean uses(Optimization optimization) {
        return options.uses(optimization);
    }

    @Override
    public GpuTexture surface() {
        checkPicture();
        return requireNonNull(surface);
    }

    @Override
    public int readArguments(double[] destination) {
        checkPicture();
        return requireNonNull(section).readArguments(destination);
    }

    @Override
    public Matrix3x2dc transform() {
        checkPicture();
        return matrices().transform;
    }

    @Override
    public Matrix4d place(double left, double top, double width, double height, Matrix4d projection) {
        return matrices()
                .placement
                .translation(-1, -1, 0)
                .scale(2.0 / surface().spec().width(), 2.0 / surface().spec().height(), 1)
                .mul(matrices().transform)
                .translate(left + width / 2, top + height / 2, 0)
                .scale(width / 2, -height / 2, 1)
                .mul(projection, projection);
    }

    @Override
    public int scissorX() {
        checkPicture();
        return (int) scissor.left;
    }

    @Override
    public int scissorY() {
        checkPicture();
        return (int) scissor.top;
    }

    @Override
    public int scissorWidth() {
        checkPicture();
        return (int) scissor.width();
    }

    @Override
    public int scissorHeight() {
        checkPicture();
        return (int) scissor.height();
    }

    @Override
    public void upload(GpuBuffer destination, long offset, int[] words, int first, int count) {
        staging.upload(commands(), destination, offset, words, first, count);
        counters.uploadedBytes += (long) count * Integer.BYTES;
    }

    @Override
    public void upload(
            GpuTexture destination, int level, int layer, int x, int y, int width, int height, int[] pixels) {
        staging.upload(commands(), destination, level, layer, x, y, width, height, pixels);
        counters.uploadedBytes += (long) width * height * Integer.BYTES;
    }

    @Override
    public void bindWords(int slot, int[] words, int first, int count) {
        staging.bind(commands(), slot, words, first, count);
        counters.uploadedBytes += (long) count * Integer.BYTES;
    }

    @Override
    public GpuBuffer scratch(int number, long bytes) {
        checkRunning();
        return scratch.take(number, bytes);
    }

    @Override
    public <K, T extends AutoCloseable> T keep(
            K key, Class<T> type, BiFunction<DeviceFrame, ? super K, ? extends T> maker) {
        checkRunning();
        T state = states.find(key, type);
        if (state == null) {
            state = requireNonNull(maker.apply(this, key), "The maker of a kept state returned null");
            states.add(key, type, state);
        }
        return state;
    }

    @Override
    public void discard(Object key, Class<? extends AutoCloseable> type) {
        checkRunning();
        states.close(key, type);
    }

    @Override
    public void countDraws(int drawCalls, int pipelineBinds) {
        checkRunning();
        this.drawCalls += drawCalls;
        counters.pipelineBinds += pipelineBinds;
    }

    @Override
    public void countComposited() {
        countDraws(1, 1);
        counters.composited++;
    }

    @Override
    public void countInstances(long instances, long visible) {
        checkRunning();
        counters.instances.add(instances, visible);
    }

    @Override
    public void countVisible(GpuBuffer visible, int count) {
        counters.instances.add(commands(), visible, count);
    }

    private void checkRunning() {
        if (commands == null) {
            throw new IllegalStateException("A DeviceFrame is good only while the code that was given it runs");
        }
    }

    private void checkPicture() {
        checkRunning();
        if (surface == null) {
            throw new IllegalStateException(
                    "Code that Renderer.run runs has no picture; give it to Canvas.run to draw");
        }
    }

    private Matrices matrices() {
        if (matrices == null) {
            matrices = new Matrices(new Matrix3x2d(), new Matrix4d());
        }
        return matrices;
    }
}
