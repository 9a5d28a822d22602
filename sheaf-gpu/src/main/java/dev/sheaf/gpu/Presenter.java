package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.device.NativeWindow;
import dev.sheaf.gpu.texture.TargetPixels;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A renderer whose frames go to a window. It is for window systems; programs use {@code dev.sheaf.window.Window}.
 *
 * <p>A frame is drawn on a target and then copied to the window. So it is the same picture as off screen, whatever the
 * window's format and orientation, and it can have a backdrop and be read.
 */
public final class Presenter implements AutoCloseable {
    private final Renderer renderer;
    private final DeviceLease lease;
    private final Runnable present = this::present;
    private @Nullable Target target;

    /** The losses that {@link #flush()} has told of. */
    private int losses;

    // Read on the device's thread. The pixels change only while that is idle.
    private @Nullable TargetPixels pixels;
    private volatile boolean vsync = true;

    private Presenter(DeviceLease lease, RendererOptions options) {
        this.lease = lease;
        this.renderer = new Renderer(lease, options);
    }

    /**
     * Opens the best device that can present. The factory is called on this thread, and the windows that it made for
     * other backends than the renderer's can then be destroyed.
     *
     * @throws GpuException if no device is usable, saying what to install
     */
    public static Presenter open(NativeWindow.Factory factory, RendererOptions options) {
        Map<Backend, NativeWindow> windows = new EnumMap<>(Backend.class);
        DeviceLease lease = DeviceSearch.openBest(
                options,
                (provider, backend) -> provider.find(
                        windows.computeIfAbsent(backend, key -> factory.create(key, options.debug != null))),
                candidate ->
                        requireNonNull(windows.get(candidate.info().backend())).isThreadBound()
                                ? DeviceLease.onCallersThread(() -> candidate.open(options.debug))
                                : DeviceLease.onOwnThread(() -> candidate.open(options.debug)));
        return new Presenter(lease, options);
    }

    public Renderer renderer() {
        return renderer;
    }

    public boolean vsync() {
        return vsync;
    }

    /** Sets whether frames wait for the display's refresh. */
    public void setVsync(boolean vsync) {
        this.vsync = vsync;
    }

    /** Draws a frame of the window's size in pixels, which is not empty, and returns while it is on its way there. */
    public void draw(int width, int height, Consumer<Canvas> drawing) {
        if (target == null || target.width() != width || target.height() != height) {
            Target resized = renderer.createTarget(width, height);
            if (target != null) {
                target.close();
            }
            target = resized;
            pixels = resized.pixelsFor(renderer.access());
        }
        renderer.render(target, drawing, present);
    }

    /**
     * Waits until the window system has been handed the latest frame, and throws if that failed.
     *
     * @return false if the GPU has lost something since the last call, so that the window needs another frame
     */
    public boolean flush() {
        lease.run(FrameSender.NOTHING);
        int before = losses;
        losses = renderer.losses();
        return losses == before;
    }

    /** Waits for the latest frame, and returns its pixels. */
    public Image read() {
        if (target == null) {
            throw new IllegalStateException("No frame has been drawn yet");
        }
        return target.read();
    }

    /** Tells whether the renderer is still open. The end of the program closes it from another thread. */
    public boolean isOpen() {
        return lease.isOpen();
    }

    @Override
    public void close() {
        renderer.close();
    }

    private void present() {
        lease.device().present(requireNonNull(pixels).texture(), vsync);
    }
}
