package dev.sheaf;

import java.util.Optional;

/** A program's own OpenGL or Vulkan calls, which a renderer {@linkplain Canvas#run(GpuCode) runs} at their place in a picture. */
@FunctionalInterface
public interface GpuCode {
    /**
     * Draws premultiplied colour on the surface that is bound, whose first row is its top. It runs on the device's thread while
     * the caller of {@code render} waits, and once for each piece of a picture that is too large for a target. It must not call
     * the renderer. It may leave any state behind, but no object of Sheaf's changed.
     */
    void run(Context context);

    /** What the code draws on. It is good only until the code returns. */
    interface Context {
        /** Returns the surface's width in pixels, which the viewport spans. A layer's may be larger than it needs. */
        int width();

        int height();

        /** Returns the transform from the canvas's coordinates, as they were, to the surface's pixels. */
        Transform transform();

        /** Returns the pixels of the surface that the code may change. The scissor is set to them. */
        Rect scissor();

        /**
         * Copies the numbers that {@link Canvas#run(GpuCode, double[])} was given, or as many as fit.
         *
         * @return how many there are
         */
        int readArguments(double[] destination);

        /**
         * Returns the backend's own objects, if they are of this type: {@code dev.sheaf.gl.GlObjects} or {@code
         * dev.sheaf.vulkan.VulkanObjects}.
         */
        <T> Optional<T> objects(Class<T> type);
    }
}
