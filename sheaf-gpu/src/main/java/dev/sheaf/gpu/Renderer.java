package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws pictures on a GPU.
 *
 * <pre>{@code
 * try (Renderer renderer = Renderer.offscreen()) {
 *     renderer.render(800, 600, canvas -> canvas.draw(hero, 40, 40)).write(Path.of("out.png"));
 * }
 * }</pre>
 *
 * <p>One thread at a time may use a renderer, and it need not always be the same one. Renderers are independent of one
 * another, and may share images and finished batches.
 */
public final class Renderer implements AutoCloseable {
    private final DeviceLease lease;
    private final boolean overlap;
    private final BatchPool batches;
    private final FrameEncoder encoder;
    private final FrameSender sender;
    private final ImageAssembler assembler;
    private final Runnable finish;
    private final Footprint footprint = new Footprint();

    Renderer(DeviceLease lease, RendererOptions options) {
        this.lease = lease;
        overlap = options.uses(Optimization.OVERLAP);
        batches = new BatchPool(options.uses(Optimization.CULL));
        encoder = new FrameEncoder(lease.device(), options);
        sender = new FrameSender(lease, encoder);
        assembler = new ImageAssembler(lease.device(), encoder, options.progress);
        finish = encoder::finish;
    }

    /**
     * Opens a renderer with no window, on the best device there is: a real GPU if there is one, and Vulkan if it works.
     *
     * @throws GpuException if no device is usable, saying what to install
     */
    public static Renderer offscreen() {
        return offscreen(RendererOptions.DEFAULT);
    }

    /** Opens a renderer with no window, on the best device that the options allow. */
    public static Renderer offscreen(RendererOptions options) {
        return open(() -> DeviceSearch.openBest(options), options);
    }

    /** Opens a renderer on the device that a function opens, on the renderer's own thread. */
    public static Renderer open(Supplier<Device> opener, RendererOptions options) {
        return new Renderer(DeviceLease.onOwnThread(opener), options);
    }

    /** Opens a renderer on a device that was adopted from a host. It does all its work on the caller's thread. */
    public static Renderer on(Device device, RendererOptions options) {
        return new Renderer(DeviceLease.onCallersThread(device), options);
    }

    /** Lists the devices of every backend, with the reason for each one that Sheaf cannot use. */
    public static List<DeviceReport> devices() {
        return DeviceSearch.all();
    }

    public DeviceInfo device() {
        return lease.device().info();
    }

    /** Returns the longest side that a {@link Target} can have on this device. */
    public int maxTargetSize() {
        return lease.device().limits().maxTextureSize();
    }

    /** Draws a picture and waits for its pixels. One that is too large for a target is drawn in pieces. */
    public Image render(int width, int height, Consumer<Canvas> drawing) {
        Batch batch = batches.take(width, height);
        try {
            return assemble(batch, record(batch, drawing));
        } finally {
            batches.giveBack(batch);
        }
    }

    /** Draws a recorded picture and waits for its pixels. */
    public Image render(Batch batch) {
        return assemble(batch, 0);
    }

    /** Creates a transparent picture that stays on the GPU, for drawing frame after frame. */
    public Target createTarget(int width, int height) {
        return createTarget(width, height, TargetFormat.RGBA8);
    }

    /** Creates a target in a format. */
    public Target createTarget(int width, int height, TargetFormat format) {
        if (width < 1 || height < 1 || width > maxTargetSize() || height > maxTargetSize()) {
            throw new IllegalArgumentException(
                    "A target's sides run from 1 to %d on this device, but got %d x %d; render(width, height, drawing) has no such limit"
                            .formatted(maxTargetSize(), width, height));
        }
        return new Target(
                this,
                lease,
                encoder.surface(new TextureSpec(format.texture, width, height, TextureSpec.PLAIN)),
                format);
    }

    /**
     * Makes an image of a texture of the host's, on a device that was adopted. Nothing is copied.
     *
     * @param handle as for {@link Device#adoptTexture}
     * @param straightAlpha whether its colours have not been multiplied by their alpha
     */
    public HostImage adoptImage(long handle, int width, int height, boolean straightAlpha) {
        return new HostImage(lease, handle, TextureSpec.color(width, height), straightAlpha);
    }

    /**
     * Replaces a target's picture with a new frame. It returns while the frame is still on its way, and waits only if two
     * earlier frames are still unfinished. A steady frame allocates no heap memory.
     */
    public void render(Target target, Consumer<Canvas> drawing) {
        render(target, drawing, FrameSender.NOTHING);
    }

    /** Draws a frame over what a target holds, unless the drawing clears it. A host is first told which pixels that concerns. */
    public void renderOver(Target target, Consumer<Canvas> drawing, Underlay underlay) {
        render(target, drawing, requireNonNull(underlay), FrameSender.NOTHING);
    }

    /** Draws a frame, and has the device's thread go straight on to another job. */
    void render(Target target, Consumer<Canvas> drawing, Runnable then) {
        render(target, drawing, null, then);
    }

    private void render(Target target, Consumer<Canvas> drawing, @Nullable Underlay underlay, Runnable then) {
        Batch batch = batches.take(target.width(), target.height());
        try {
            boolean keep = false;
            if (underlay != null) {
                batch.canvas().clear(Footprint.KEEP);
            }
            long nanos = record(batch, drawing);
            if (underlay != null) {
                batch.recording().checkComplete();
                footprint.tell(batch.recording(), underlay);
                keep = batch.recording().background() == Footprint.KEEP;
            }
            sender.send(batch.recording(), target.textureFor(lease), keep, nanos, !overlap, then);
        } catch (Throwable e) {
            batches.giveBack(batch);
            throw e;
        }
        batches.giveBackUploading(batch);
    }

    /** Replaces a target's picture with a recorded one of the same size. */
    public void render(Target target, Batch batch) {
        if (batch.width() != target.width() || batch.height() != target.height()) {
            throw new IllegalArgumentException("The batch is %d x %d, but the target is %d x %d"
                    .formatted(batch.width(), batch.height(), target.width(), target.height()));
        }
        sender.send(batch.recording(), target.textureFor(lease), false, 0, true, FrameSender.NOTHING);
    }

    /**
     * Runs a plug-in with no picture, to make and fill its resources or to compute. That counts as a frame: it returns once the
     * commands are submitted, waits only if two earlier frames are still unfinished, and has its {@link #stats()}.
     */
    public void run(DeviceCode code) {
        sender.send(code);
    }

    /** Waits for every frame, and returns the words of one of a plug-in's buffers. It is for tests and tools. */
    public int[] read(GpuBuffer buffer) {
        return lease.call(() -> Download.words(lease.device(), buffer));
    }

    /** Waits until the GPU has finished every frame. */
    public void finish() {
        lease.run(finish);
    }

    /** Returns what the latest frame cost. It does not wait for the GPU. */
    public FrameStats stats() {
        return lease.call(encoder::stats);
    }

    /** Frees the device and everything on it, targets included. Closing again does nothing. */
    @Override
    public void close() {
        lease.close(encoder::close);
    }

    private long record(Batch batch, Consumer<Canvas> drawing) {
        lease.checkOpen();
        long start = System.nanoTime();
        drawing.accept(batch.canvas());
        return System.nanoTime() - start;
    }

    private Image assemble(Batch batch, long recordingNanos) {
        return lease.call(() -> assembler.render(batch.recording(), recordingNanos));
    }
}
