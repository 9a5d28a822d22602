package dev.sheaf.gpu;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import java.util.List;
import java.util.function.Consumer;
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
    private final DeviceInfo info;
    private final int maxTargetSize;
    private final boolean cull;
    private final FrameCounters counters = new FrameCounters();
    private final FrameEncoder encoder;
    private final ImageAssembler assembler;

    /** Taken while a frame is recorded, so that a drawing which renders another picture gets a batch of its own. */
    private @Nullable Batch spareBatch;

    private Renderer(Device device, RendererOptions options) {
        lease = new DeviceLease(device);
        info = device.info();
        maxTargetSize = device.limits().maxTextureSize();
        cull = options.uses(Optimization.CULL);
        encoder = new FrameEncoder(device, options, counters);
        assembler = new ImageAssembler(device, encoder);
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
        return on(DeviceSearch.openBest(options), options);
    }

    /** Opens a renderer on a device, which it then owns. Only the options' optimisations apply. */
    public static Renderer on(Device device, RendererOptions options) {
        return new Renderer(device, options);
    }

    /** Lists the devices of every backend, with the reason for each one that Sheaf cannot use. */
    public static List<DeviceReport> devices() {
        return DeviceSearch.all();
    }

    public DeviceInfo device() {
        return info;
    }

    /** Returns the longest side that a {@link Target} can have on this device. */
    public int maxTargetSize() {
        return maxTargetSize;
    }

    /** Draws a picture and waits for its pixels. One that is too large for a target is drawn in pieces. */
    public Image render(int width, int height, Consumer<Canvas> drawing) {
        Batch batch = takeBatch(width, height);
        try {
            return assemble(batch, record(batch, drawing));
        } finally {
            giveBack(batch);
        }
    }

    /** Draws a recorded picture and waits for its pixels. */
    public Image render(Batch batch) {
        return assemble(batch, 0);
    }

    /** Creates a transparent picture that stays on the GPU, for drawing frame after frame. */
    public Target createTarget(int width, int height) {
        if (width < 1 || height < 1 || width > maxTargetSize || height > maxTargetSize) {
            throw new IllegalArgumentException(
                    "A target's sides run from 1 to %d on this device, but got %d x %d; render(width, height, drawing) has no such limit"
                            .formatted(maxTargetSize, width, height));
        }
        return new Target(lease, width, height);
    }

    /**
     * Replaces a target's picture with a new frame. It returns as soon as the frame is submitted, and waits only if two
     * earlier frames are still unfinished. A steady frame allocates no heap memory.
     */
    public void render(Target target, Consumer<Canvas> drawing) {
        Batch batch = takeBatch(target.width(), target.height());
        try {
            submit(target, batch, record(batch, drawing));
        } finally {
            giveBack(batch);
        }
    }

    /** Replaces a target's picture with a recorded one of the same size. */
    public void render(Target target, Batch batch) {
        if (batch.width() != target.width() || batch.height() != target.height()) {
            throw new IllegalArgumentException("The batch is %d x %d, but the target is %d x %d"
                    .formatted(batch.width(), batch.height(), target.width(), target.height()));
        }
        submit(target, batch, 0);
    }

    /** Waits until the GPU has finished every frame. */
    public void finish() {
        lease.enter();
        try {
            encoder.finish();
        } finally {
            lease.leave();
        }
    }

    /** Returns what the latest frame cost. It does not wait for the GPU. */
    public FrameStats stats() {
        lease.enter();
        try {
            return counters.toStats(encoder.textureBytes(), encoder.gpuNanos());
        } finally {
            lease.leave();
        }
    }

    /** Frees the device and everything on it, targets included. Closing again does nothing. */
    @Override
    public void close() {
        lease.close();
    }

    private Batch takeBatch(int width, int height) {
        lease.checkOpen();
        Batch batch = spareBatch;
        if (batch == null) {
            return new Batch(width, height, cull);
        }
        batch.reset(width, height);
        spareBatch = null;
        return batch;
    }

    /** Emptying the batch lets go of its images, so that they can be collected, or updated without a copy. */
    private void giveBack(Batch batch) {
        batch.reset(1, 1);
        spareBatch = batch;
    }

    private static long record(Batch batch, Consumer<Canvas> drawing) {
        long start = System.nanoTime();
        drawing.accept(batch.canvas());
        return System.nanoTime() - start;
    }

    private void submit(Target target, Batch batch, long recordingNanos) {
        GpuTexture texture = target.textureFor(lease);
        lease.enter();
        try {
            encoder.startFrame(batch.recording(), recordingNanos);
            encoder.submit(batch.recording(), texture, 0, 0);
        } finally {
            lease.leave();
        }
    }

    private Image assemble(Batch batch, long recordingNanos) {
        lease.enter();
        try {
            encoder.startFrame(batch.recording(), recordingNanos);
            return assembler.render(batch.recording());
        } finally {
            lease.leave();
        }
    }
}
