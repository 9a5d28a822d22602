package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.texture.TargetPixels;
import dev.sheaf.internal.recording.Insides;
import java.util.List;
import java.util.function.BiFunction;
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
 * <p>One thread at a time may use a renderer, and it need not always be the same one; a second is refused. Renderers
 * are independent of one another, and may share images and finished batches.
 *
 * <p>A renderer whose driver runs out of memory, or loses its device, recovers and draws the frame again. It cannot bring back
 * what was only on the GPU; see {@link #losses()}.
 */
public final class Renderer implements AutoCloseable {
    private final DeviceAccess access;
    private final DeviceLease lease;
    private final Recovery recovery;
    private final boolean overlap;
    private final BatchPool batches;
    private final FrameSender sender;
    private final Runnable finish;
    private final Footprint footprint = new Footprint();

    Renderer(DeviceLease lease, RendererOptions options) {
        this.lease = lease;
        access = new DeviceAccess(lease, options);
        recovery = access.recovery;
        overlap = options.uses(Optimization.OVERLAP);
        batches = new BatchPool(options.uses(Optimization.CULL));
        sender = new FrameSender(access);
        finish = () -> access.recovery.encoder().finish();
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
        return open(DeviceSearch.opener(options), options);
    }

    /** Opens a renderer on the device that a function opens, on the renderer's own thread. It is called again if that device is lost. */
    public static Renderer open(Supplier<Device> opener, RendererOptions options) {
        return new Renderer(DeviceLease.onOwnThread(opener), options);
    }

    /** Opens a renderer on a device that was adopted from a host. It does all its work on the caller's thread. */
    public static Renderer on(Device device, RendererOptions options) {
        return new Renderer(DeviceLease.adopting(device), options);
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
        return withRecording(width, height, drawing, this::assemble);
    }

    /** Draws a recorded picture and waits for its pixels. */
    public Image render(Batch batch) {
        long version = batch.version();
        try {
            return assemble(batch, 0);
        } finally {
            Insides.recording(batch).checkUnchanged(version);
        }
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
        TextureSpec spec = new TextureSpec(format.texture, width, height, TextureSpec.PLAIN);
        return new Target(
                this,
                access,
                access.call(() -> recovery.holdings.create(recovery.encoder().surface(spec))),
                format);
    }

    /**
     * Makes an image of a texture of the host's, on a device that was adopted. Nothing is copied.
     *
     * @param handle as for {@link Device#adoptTexture}
     * @param straightAlpha whether its colours have not been multiplied by their alpha
     */
    public HostImage adoptImage(long handle, int width, int height, boolean straightAlpha) {
        return new HostImage(access, handle, TextureSpec.color(width, height), straightAlpha);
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
        access.enter();
        try {
            target.pixelsFor(access);
            recordAndSend(target, drawing, underlay, then);
        } finally {
            access.leave();
        }
    }

    private void recordAndSend(Target target, Consumer<Canvas> drawing, @Nullable Underlay underlay, Runnable then) {
        Batch batch = batches.take(target.width(), target.height());
        try {
            long nanos = record(batch, drawing);
            // The drawing may have closed the target.
            TargetPixels pixels = target.pixelsFor(access);
            if (underlay != null) {
                Insides.recording(batch).checkComplete();
                footprint.tell(Insides.recording(batch), underlay);
            }
            sender.send(
                    Insides.recording(batch),
                    pixels,
                    underlay != null && !Insides.recording(batch).isCleared(),
                    nanos,
                    !overlap,
                    then);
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
        long version = batch.version();
        access.enter();
        try {
            sender.send(Insides.recording(batch), target.pixelsFor(access), false, 0, true, FrameSender.NOTHING);
        } finally {
            access.leave();
            Insides.recording(batch).checkUnchanged(version);
        }
    }

    /**
     * Runs a plug-in with no picture, to make and fill its resources or to compute. That counts as a frame: it returns once the
     * commands are submitted, waits only if two earlier frames are still unfinished, and has its {@link #stats()}.
     */
    public void run(DeviceCode code) {
        access.enter();
        try {
            sender.send(code);
        } finally {
            access.leave();
        }
    }

    /** Waits for every frame, and returns the words of one of a plug-in's buffers. It is for tests and tools. */
    public int[] read(GpuBuffer buffer) {
        return access.call(() -> Download.words(lease.device(), buffer));
    }

    /** Waits until the GPU has finished every frame. */
    public void finish() {
        access.run(finish);
    }

    /** Returns what the latest frame cost. It does not wait for the GPU. */
    public FrameStats stats() {
        return access.call(() -> recovery.encoder().stats());
    }

    /**
     * Draws a picture as {@link #render(int, int, Consumer)} does, and finds out what that took. The drawing is called once.
     * What it recorded is then drawn several times more, its GPU code included, to time it and to follow it.
     */
    public Inspection inspect(int width, int height, Consumer<Canvas> drawing) {
        return withRecording(width, height, drawing, this::inspect);
    }

    /** Inspects a recorded picture. */
    public Inspection inspect(Batch batch) {
        return inspect(batch, 0);
    }

    /** Inspects a frame that replaces a target's picture. The target gets only that one, and none of its repeats. */
    public Inspection inspect(Target target, Consumer<Canvas> drawing) {
        return withRecording(target.width(), target.height(), drawing, (batch, nanos) -> {
            try (Target spare = createTarget(target.width(), target.height(), target.format())) {
                return new Inspector(access, () -> render(spare, batch)).inspect(() -> {
                    sender.send(
                            Insides.recording(batch),
                            target.pixelsFor(access),
                            false,
                            nanos,
                            true,
                            FrameSender.NOTHING);
                    return target::read;
                });
            }
        });
    }

    /**
     * Returns how often the GPU has lost something, which is also logged. The targets that it concerns are then {@linkplain
     * Target#isLost() lost}. If it was the whole device, so are the buffers, textures and pipelines of plug-ins.
     */
    public int losses() {
        return recovery.losses();
    }

    /** Frees the device and everything on it, targets included. Any thread may, and closing again does nothing. */
    @Override
    public void close() {
        access.close();
    }

    DeviceAccess access() {
        return access;
    }

    private Inspection inspect(Batch batch, long recordingNanos) {
        return new Inspector(access, () -> render(batch)).inspect(() -> {
            Image picture = assemble(batch, recordingNanos);
            return () -> picture;
        });
    }

    /** Records a drawing, and hands on its batch and the time that that took. */
    private <T> T withRecording(int width, int height, Consumer<Canvas> drawing, BiFunction<Batch, Long, T> use) {
        access.enter();
        try {
            Batch batch = batches.take(width, height);
            try {
                return use.apply(batch, record(batch, drawing));
            } finally {
                batches.giveBack(batch);
            }
        } finally {
            access.leave();
        }
    }

    private long record(Batch batch, Consumer<Canvas> drawing) {
        lease.checkOpen();
        long start = System.nanoTime();
        try {
            drawing.accept(batch.canvas());
        } finally {
            Insides.recording(batch).seal();
        }
        return System.nanoTime() - start;
    }

    private Image assemble(Batch batch, long recordingNanos) {
        return access.call(() -> recovery.assembler().render(Insides.recording(batch), recordingNanos));
    }
}
