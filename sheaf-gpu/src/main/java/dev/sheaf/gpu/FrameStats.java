package dev.sheaf.gpu;

import dev.sheaf.BreakReason;
import dev.sheaf.internal.file.WholeFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What one frame cost.
 *
 * @param primitives the quads that were drawn on the canvas, culled ones included; a path or a mesh takes several
 * @param culled those that were dropped before upload, for lying out of sight or for a number that is not finite
 * @param occluded those that were narrowed or dropped because later ones hide them; a mesh counts as one
 * @param instances the instances of meshes that 3D views and plug-ins were given to draw
 * @param visibleInstances those that culling kept, in the latest frame that the GPU has finished, which after {@link
 *     Renderer#finish()} is this one; in a picture that is drawn in pieces, each counts for every piece that keeps it
 * @param composited the draw calls that went to the {@linkplain Optimization#COMPOSITOR compositor}
 * @param pipelinesCompiled those of this frame and all before it. A frame in which it grows may take tenths of a second
 * @param uploadedBytes the records, tables and pixels that were sent to the GPU
 * @param textureBytes the GPU memory that holds images
 * @param streamedImages the images that the {@linkplain RendererOptions#withMemoryBudget budget} had no room to keep
 * @param surfaces the layers, and the steps of their effects, that were drawn off screen
 * @param surfacePixels their area in all
 * @param surfaceBytes the GPU memory that is pooled for them, and for stencils
 * @param missingImages the regions that were drawn as transparent because their target had been closed or lost
 * @param fallbacks the draws that an adapter {@linkplain dev.sheaf.Canvas#countFallback() had to make on the CPU}
 * @param cpuTime the time to record and submit, without waiting for the GPU
 * @param gpuTime the GPU's time for the latest frame that it has finished, which after {@link Renderer#finish()} is
 *     this one; empty if there is none yet, or the driver has no timer
 * @param breaks one entry for each draw call after the first; those of one piece of GPU code have one between them
 */
public record FrameStats(
        long primitives,
        long culled,
        long occluded,
        long instances,
        long visibleInstances,
        HardClips hardClips,
        int drawCalls,
        int composited,
        int pipelineBinds,
        int pipelinesCompiled,
        long uploadedBytes,
        long textureBytes,
        int streamedImages,
        int surfaces,
        long surfacePixels,
        long surfaceBytes,
        int missingImages,
        int fallbacks,
        Duration cpuTime,
        Optional<Duration> gpuTime,
        List<BatchBreak> breaks) {

    public FrameStats {
        breaks = List.copyOf(breaks);
    }

    /** Writes the main counts, and the device that they are from, as a line of JSON. If that fails, an existing file stays as it was. */
    public void write(Path file, DeviceInfo device) throws IOException {
        WholeFiles.write(file, out -> StatsFile.write(this, device, out));
    }

    /**
     * What became of the hard-edged paths and meshes that clip something, up to the depth that a stencil can count.
     *
     * @param stencilled those that the stencil applied
     * @param shaded those that the shader worked out, for want of a stencil or of a plane in it
     * @param leftOut those that got no plane, and were {@linkplain dev.sheaf.ClipMode#expendable() expendable}
     */
    public record HardClips(int stencilled, int shaded, int leftOut) {}

    /**
     * The start of a further draw call.
     *
     * @param primitive the index, among those that were not culled, of the primitive that needed it
     */
    public record BatchBreak(int primitive, BreakReason reason) {}
}
