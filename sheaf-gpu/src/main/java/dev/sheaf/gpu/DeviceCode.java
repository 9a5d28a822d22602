package dev.sheaf.gpu;

import dev.sheaf.Canvas;
import dev.sheaf.GpuCode;

/**
 * A plug-in: GPU code that is written once for every backend, against {@link dev.sheaf.gpu.device}. {@link Canvas#run} gives it
 * a place in a picture, and {@link Renderer#run} runs it with none.
 */
@FunctionalInterface
public interface DeviceCode extends GpuCode {
    /**
     * Records commands. It is called outside any pass and ends those that it begins. It runs on the device's thread while the
     * renderer's caller waits, and once for each piece of a picture that is too large for a target. It must not call the renderer.
     *
     * <p>What it throws reaches that caller. The commands up to there are still carried out, so no upload is lost. If the
     * driver runs out of memory or loses the device, the renderer recovers and calls it again, in a new frame.
     */
    void encode(DeviceFrame frame);

    /** Is never called by a renderer, which calls {@link #encode} instead. */
    @Override
    @SuppressWarnings(
            "FunctionalInterfaceMethodChanged") // the two methods take different types, so no lambda fits both
    default void run(Context context) {
        throw new UnsupportedOperationException(
                "DeviceCode cannot run inside other GPU code; give it to Canvas.run or Renderer.run");
    }
}
