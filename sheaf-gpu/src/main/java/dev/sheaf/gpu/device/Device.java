package dev.sheaf.gpu.device;

import dev.sheaf.gpu.DeviceInfo;
import java.util.List;

/**
 * One GPU context. It and its resources are used on the thread that opened it, apart from {@link #info()} and
 * {@link #limits()}. Recording and submitting commands allocate no heap memory.
 *
 * <p>A call that finds no memory throws {@link dev.sheaf.gpu.GpuMemoryException}, and has no effect. Any call but {@link #close()} may throw
 * {@link dev.sheaf.gpu.DeviceLostException}, and none then waits for ever. Beginning, submitting and waiting throw only that: commands that
 * could not be submitted are as good as lost.
 */
public interface Device extends AutoCloseable {
    /** The most submissions that can be unfinished. {@link #begin()} waits for the oldest when there are this many. */
    int MAX_SUBMISSIONS = 8;

    /** What {@link #gpuNanos} returns when it cannot tell. */
    long UNKNOWN_TIME = -1;

    DeviceInfo info();

    Limits limits();

    /** Tells whether a resource is open, and was made by this device. */
    boolean owns(DeviceResource resource);

    /**
     * Creates a buffer whose bytes are undefined until they are written.
     *
     * @param uses all that it will be bound as; with none, it serves only copies
     * @throws dev.sheaf.gpu.GpuMemoryException if there is no memory for it
     */
    GpuBuffer createBuffer(long bytes, Memory memory, BufferUse... uses);

    /**
     * Creates a texture whose pixels are undefined until they are written. It can be used from the next pass on.
     *
     * @throws dev.sheaf.gpu.GpuMemoryException if there is no memory for it
     * @throws dev.sheaf.gpu.GpuException if the driver cannot draw on its format
     */
    GpuTexture createTexture(TextureSpec spec);

    /**
     * Wraps a texture that the host made, to sample it or to draw on it. Closing the wrapper leaves the texture alone.
     *
     * @param handle an OpenGL texture name, or a {@code VkImage} that is in the shader-read-only layout between uses
     */
    GpuTexture adoptTexture(long handle, TextureSpec spec);

    /**
     * Compiles a pipeline. Vulkan has no link step, so there it is for the caller to match the stages' varyings.
     *
     * @throws ShaderException if a shader does not compile or link
     */
    Pipeline createPipeline(PipelineSpec spec);

    /**
     * Compiles a compute shader.
     *
     * @param variant the values of its {@code VARIANT} constants
     * @throws ShaderException if it does not compile
     */
    Pipeline createComputePipeline(Shader shader, Bindings bindings, List<Integer> variant);

    /** Compiles a compute shader that has no {@code VARIANT} constants. */
    default Pipeline createComputePipeline(Shader shader, Bindings bindings) {
        return createComputePipeline(shader, bindings, List.of());
    }

    /** Returns how many pipelines of either kind it has compiled. Any thread may ask. */
    int pipelinesCompiled();

    /** Starts a submission, and drops the commands of one that was begun but not submitted, if it still can. It returns the same object each time. */
    Commands begin();

    /** Sends the commands to the GPU without waiting, and returns their ticket. Tickets count up from one. */
    long submit();

    /** Tells whether a submission, and so every earlier one, has finished. Ticket 0 always has. */
    boolean isFinished(long ticket);

    void await(long ticket);

    /** Returns how long the GPU took over one of the last {@link #MAX_SUBMISSIONS} submissions, if it has finished. */
    long gpuNanos(long ticket);

    /**
     * Shows a plain 8-bit colour texture in the window, with row 0 at the top and its values unchanged. It is called
     * between submissions, and may take tickets of its own. A window with no pixels shows nothing.
     *
     * @param vsync whether to wait for the display's refresh
     * @throws IllegalStateException if the device was not found for a window
     */
    void present(GpuTexture frame, boolean vsync);

    /**
     * Runs work on a device that was adopted. The work is not affected by the state that the host has left, and the
     * host finds that state again afterwards, even if the work fails. A pass ends within the work that begins it.
     */
    default void borrow(Runnable work) {
        work.run();
    }

    /** Waits for the GPU, and frees the device along with every resource that is still open. */
    @Override
    void close();
}
