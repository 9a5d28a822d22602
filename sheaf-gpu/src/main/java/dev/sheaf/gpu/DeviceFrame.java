package dev.sheaf.gpu;

import dev.sheaf.Canvas;
import dev.sheaf.GpuCode;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import java.util.function.BiFunction;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;

/**
 * What {@link DeviceCode} works with. A renderer has one, which is good only while such code runs. No method waits for the GPU, and in a steady frame
 * none allocates.
 */
public interface DeviceFrame {
    /** The number of {@link #scratch} buffers. */
    int SCRATCH_BUFFERS = 4;

    /** Returns the device, for making resources. Beginning and submitting are left to the renderer. */
    Device device();

    /** Returns a number that is the same for all the code of one frame, in all its pieces, and greater in the next. */
    long number();

    Commands commands();

    /** Tells whether the renderer's options leave an optimisation on. */
    boolean uses(Optimization optimization);

    /**
     * Returns the texture to draw on. It holds the picture so far, premultiplied, with the top row first. A layer's may be larger
     * than it needs.
     *
     * @throws IllegalStateException in {@link Renderer#run}, as do the other methods about the picture
     */
    GpuTexture surface();

    /**
     * Copies the numbers that {@link Canvas#run(GpuCode, double[])} was given, or as many as fit.
     *
     * @return how many there are
     */
    int readArguments(double[] destination);

    /** Returns the transform from the canvas's coordinates, as they were, to the surface's pixels. */
    Matrix3x2dc transform();

    /**
     * Makes a projection fill a rectangle of the canvas, with y up. It then leads to the clip space of the whole surface, whatever
     * the canvas's transform, layer or piece. Nothing cuts the drawing at the rectangle's sides but a clip.
     *
     * @return the projection, which is changed
     */
    Matrix4d place(double left, double top, double width, double height, Matrix4d projection);

    /** Returns the first column of the surface that the code may change. */
    int scissorX();

    /** Returns the first row of the surface that the code may change. */
    int scissorY();

    int scissorWidth();

    int scissorHeight();

    /** Limits the open pass to the pixels that the code may change. */
    default void setScissor() {
        commands().setScissor(scissorX(), scissorY(), scissorWidth(), scissorHeight());
    }

    /**
     * Writes words into a buffer, outside a pass. Earlier commands see what it held before, and later ones see the words. The array
     * is free again on return.
     *
     * @param offset in bytes, a multiple of four
     */
    void upload(GpuBuffer destination, long offset, int[] words, int first, int count);

    /**
     * Writes a rectangle of an 8-bit colour texture in the same way. Consecutive uploads to one texture must not overlap.
     *
     * @param pixels tightly packed rows, with red in the lowest byte and alpha in the highest
     */
    void upload(GpuTexture destination, int level, int layer, int x, int y, int width, int height, int[] pixels);

    /** Binds a copy of some words as a read-only {@code STORAGE(slot)}, for this frame. It may be called in a pass. */
    void bindWords(int slot, int[] words, int first, int count);

    /**
     * Returns a storage buffer of at least this size, with undefined contents. All code on the renderer shares it, the culling
     * service included, so it is for what is written and read in one go.
     *
     * @param number below {@link #SCRATCH_BUFFERS}; asking for a number again may close the buffer that it gave before
     */
    GpuBuffer scratch(int number, long bytes);

    /**
     * Returns this renderer's state of a type for a key, and makes it if there is none. It is closed, on the device's thread, with
     * the renderer, with a device that is {@linkplain Renderer#losses() lost}, or once the key is unreachable. So it must not refer
     * to the key.
     *
     * @param key is told apart from others by identity
     */
    <K, T extends AutoCloseable> T keep(K key, Class<T> type, BiFunction<DeviceFrame, ? super K, ? extends T> maker);

    /** Closes what is {@linkplain #keep kept} of a type for a key, if anything is. */
    void discard(Object key, Class<? extends AutoCloseable> type);

    /** Adds to {@link FrameStats#drawCalls()} and {@link FrameStats#pipelineBinds()}. */
    void countDraws(int drawCalls, int pipelineBinds);

    /** Counts compute work that stands for a draw call and its pipeline, and adds it to {@link FrameStats#composited()} too. */
    void countComposited();

    /** Adds to {@link FrameStats#instances()}, and to {@link FrameStats#visibleInstances()} those that the CPU knows to be drawn. */
    void countInstances(long instances, long visible);

    /**
     * Adds the first 32-bit counters of a buffer, as the commands so far leave them, to {@link FrameStats#visibleInstances()}. It
     * is called outside a pass. The GPU copies them aside, and they are read only if someone asks for the figures.
     */
    void countVisible(GpuBuffer counters, int count);
}
