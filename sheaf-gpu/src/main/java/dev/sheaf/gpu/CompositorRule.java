package dev.sheaf.gpu;

import dev.sheaf.BlendFactors;
import dev.sheaf.Stencil;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.shader.CompositorLayout;
import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.ListParts;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import java.util.regex.Pattern;

/** Decides which runs go to the {@link Compositor}. It reads no clock, so a picture is the same on every run. */
final class CompositorRule {
    /**
     * GPUs that run graphics on a small part of the chip, and compute on all of it. Desktop cards are built the other way, to
     * blend in their raster units, and the compositor has not been measured on one.
     */
    private static final Pattern MADE_FOR_COMPUTE = Pattern.compile("NVIDIA G?H(100|200)\\b");

    /** The masks grow with the sides. */
    private static final int MAX_SIDE = 8192;

    // What those GPUs take, in nanoseconds: to rasterise a record, a pixel of a sprite, one of anything else and one
    // of a blur, and to clear a pixel; and to start the compositor, and for it to visit a pixel.
    private static final double RECORD = 6.5;
    private static final double SPRITE_PIXEL = 0.09;
    private static final double SHADED_PIXEL = 0.17;
    private static final double KERNEL_PIXEL = 0.6;
    private static final double CLEARED_PIXEL = 0.07;
    private static final double START = 40_000;
    private static final double VISITED_PIXEL = 0.01;

    private final boolean enabled;
    private final RecordReader reader = new RecordReader();
    private final Box area = new Box();
    private final Box bounds = new Box();

    CompositorRule(Device device, RendererOptions options) {
        enabled = options.uses(Optimization.COMPOSITOR)
                && !device.info().software()
                && MADE_FOR_COMPUTE.matcher(device.info().name()).find()
                && device.limits().maxStorageBuffers() >= Compositor.BUFFERS
                && device.limits().maxGroupSize() >= CompositorLayout.GROUP;
    }

    boolean isEnabled() {
        return enabled;
    }

    /** Returns the spec for a texture that frames are to be drawn on. */
    TextureSpec surface(TextureSpec spec) {
        return enabled && spec.format() == Format.RGBA8 ? spec.withStorage() : spec;
    }

    /** Returns the longest side of the surfaces that it can draw on in a frame for a target, which may be zero. */
    static int longestSide(GpuTexture target) {
        return target.spec().storage() ? MAX_SIDE : 0;
    }

    /**
     * Tells whether the compositor can draw a run, and is sure to be the faster.
     *
     * @param first whether the run is the first of its pass
     */
    boolean chooses(Run run, boolean first, Surfaces surfaces, Recording recording, Planner planner) {
        if (run.blendsInPlace()) {
            return true;
        }
        Box surface = surfaces.pixels(run.surface());
        if (Math.max(surface.width(), surface.height()) > longestSide(surfaces.texture(Pass.ROOT))
                || run.isCode()
                || (run.features() & (Features.RASTERISED | Features.BACKDROP)) != 0
                || !run.blend().equals(BlendFactors.OVER)
                || !run.stencil().equals(Stencil.NONE)) {
            return false;
        }
        area.set(run.scissor());
        area.intersect(surface);
        if (area.isEmpty()) {
            return false;
        }
        double perPixel = VISITED_PIXEL - (first && surfaces.canSpareClearing(run) ? CLEARED_PIXEL : 0);
        // A step of a blur is a pass of its own, which takes the rasteriser about as long to start.
        double start = (run.features() & Features.KERNELS) == 0 ? START : 0;
        double lead = start + perPixel * area.area() - RECORD * run.size();
        if (run.plotRow() != Run.NO_PLOTS) {
            // Its records lie where their passes do in the picture.
            area.setEverywhere();
        }
        return covers(run, lead / pixelCost(run.features()), recording, planner);
    }

    private static double pixelCost(int features) {
        if ((features & Features.KERNELS) != 0) {
            return KERNEL_PIXEL;
        }
        return features == Features.NONE ? SPRITE_PIXEL : SHADED_PIXEL;
    }

    /** Tells whether the bounds of a run's records have this many pixels. It reads no more of them than it has to. */
    private boolean covers(Run run, double pixels, Recording recording, Planner planner) {
        Ranges order = planner.runs().order();
        double missing = pixels;
        for (int range = run.firstRange(); range < run.endRange() && missing > 0; range++) {
            for (int record = order.start(range); record < order.end(range) && missing > 0; record++) {
                if (record >= ListParts.FIRST) {
                    reader.readBounds(recording, planner.sourceOf(recording, record), bounds);
                } else if (record >= Additions.FIRST) {
                    planner.additions().readPixels(record, bounds);
                } else {
                    reader.readBounds(recording, record, bounds);
                }
                bounds.intersect(area);
                missing -= bounds.isEmpty() ? 0 : bounds.area();
            }
        }
        return missing <= 0;
    }
}
