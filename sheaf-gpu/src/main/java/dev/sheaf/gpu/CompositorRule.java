package dev.sheaf.gpu;

import dev.sheaf.BlendFactors;
import dev.sheaf.Stencil;
import dev.sheaf.gpu.device.Device;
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

    /** What needs the rasteriser's derivatives, its stencil, or a copy of the surface. */
    private static final int RASTERISED = Features.MESHES
            | Features.MATERIAL
            | Features.BACKDROP
            | Features.KERNELS
            | Features.SILHOUETTE
            | Features.CLIP_STENCIL;

    /** The masks grow with the sides. */
    private static final int MAX_SIDE = 8192;

    // What those GPUs take, in nanoseconds: to rasterise a record, a pixel of a sprite and one of anything else, and to
    // clear a pixel; and to start the compositor, and for it to visit a pixel.
    private static final double RECORD = 6.5;
    private static final double SPRITE_PIXEL = 0.09;
    private static final double SHADED_PIXEL = 0.17;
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

    /**
     * Tells whether the compositor can draw a run, and is sure to be the faster.
     *
     * @param first whether the run is the first of its pass
     */
    boolean chooses(Run run, boolean first, Surfaces surfaces, Recording recording, Planner planner) {
        if (!surfaces.texture(Pass.ROOT).spec().storage()
                || run.isCode()
                || (run.features() & RASTERISED) != 0
                || !run.blend().equals(BlendFactors.OVER)
                || !run.stencil().equals(Stencil.NONE)) {
            return false;
        }
        area.set(run.scissor());
        area.intersect(surfaces.pixels(run.pass()));
        Box surface = surfaces.pixels(run.pass());
        if (area.isEmpty() || Math.max(surface.width(), surface.height()) > MAX_SIDE) {
            return false;
        }
        double perPixel = VISITED_PIXEL - (first && surfaces.canSpareClearing(run) ? CLEARED_PIXEL : 0);
        double lead = START + perPixel * area.area() - RECORD * run.size();
        return covers(run, lead / (run.features() == Features.NONE ? SPRITE_PIXEL : SHADED_PIXEL), recording, planner);
    }

    /** Tells whether the bounds of a run's records have this many pixels. It reads no more of them than it has to. */
    private boolean covers(Run run, double pixels, Recording recording, Planner planner) {
        Ranges order = planner.runs().order();
        double missing = pixels;
        for (int range = run.firstRange(); range < run.endRange() && missing > 0; range++) {
            for (int record = order.start(range); record < order.end(range) && missing > 0; record++) {
                if (record >= ListParts.FIRST) {
                    int draw = planner.parts().draw(record - ListParts.FIRST);
                    reader.readBounds(recording, recording.lists().record(draw), bounds);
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
