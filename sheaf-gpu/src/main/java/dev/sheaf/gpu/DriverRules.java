package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.texture.MemoryBudget;
import dev.sheaf.internal.plan.Atlases;
import dev.sheaf.internal.plan.PlanOptions;
import dev.sheaf.internal.plan.PlanOptions.Effort;
import dev.sheaf.internal.recording.Recording;

/** Suits the planning and the shaders to what draws: a GPU's rasteriser, its compositor, or a software driver. */
final class DriverRules {
    private static final double MIN_SOFTWARE_PIXELS = 256 * 512;

    private DriverRules() {}

    static PlanOptions planOptions(DeviceInfo device, RendererOptions options, CompositorRule compositing) {
        return new PlanOptions(
                options.uses(Optimization.MERGE),
                options.uses(Optimization.REORDER),
                options.uses(Optimization.STENCIL),
                options.uses(Optimization.OCCLUSION) ? effort(device, compositing) : Effort.NONE,
                device.software());
    }

    /** With a compositor, pixels may differ by rounding anyway. */
    static Atlases atlases(Limits limits, MemoryBudget budget, RendererOptions options, CompositorRule compositing) {
        return new Atlases(
                budget::limit, limits.maxStorageRange(), options.uses(Optimization.PACK), !compositing.isEnabled());
    }

    /**
     * Tells whether a frame gets the shaders that suit a software driver. Those are up to three times as fast, but there are many
     * more of them, and each takes tenths of a second to compile, which a small picture would never earn back.
     */
    static boolean usesSoftwareShaders(DeviceInfo device, Recording recording) {
        return device.software() && (double) recording.width() * recording.height() >= MIN_SOFTWARE_PIXELS;
    }

    private static Effort effort(DeviceInfo device, CompositorRule compositing) {
        if (compositing.isEnabled()) {
            return Effort.FOR_COMPOSITOR;
        }
        return device.software() ? Effort.FOR_SOFTWARE : Effort.FOR_GPU;
    }
}
