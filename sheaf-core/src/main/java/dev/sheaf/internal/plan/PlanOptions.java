package dev.sheaf.internal.plan;

/**
 * What a planner may do. None of it changes the picture, but for the rounding that {@link Effort#FOR_COMPOSITOR} allows.
 *
 * @param stencil whether hard clips may use the stencil
 * @param software whether a large record is worth a draw call with a leaner shader
 */
public record PlanOptions(boolean merge, boolean reorder, boolean stencil, Effort occlusion, boolean software) {
    /** The options for a GPU. */
    public PlanOptions(boolean merge, boolean reorder, boolean stencil, Effort occlusion) {
        this(merge, reorder, stencil, occlusion, false);
    }

    public PlanOptions withoutOcclusion() {
        return new PlanOptions(merge, reorder, stencil, Effort.NONE, software);
    }

    /** How hard occlusion tries, as the pixels that it has to hide to pay for a step of its work: about a nanosecond. */
    public enum Effort {
        NONE(Double.POSITIVE_INFINITY),
        /** An H100 shades 3 to 11 pixels in a nanosecond. */
        FOR_GPU(8),
        /**
         * Its compositor shades 40 to 100, and works while the CPU plans: 40 stacked windows took 0.29 ms with this, and 0.50 with 32.
         * A scissor would cost a dispatch, and pixels may differ by rounding anyway, so images are cut by their vertices too.
         */
        FOR_COMPOSITOR(128),
        /** A software driver takes several nanoseconds for a pixel. */
        FOR_SOFTWARE(0.25),
        UNLIMITED(0);

        final double pixelsPerStep;

        Effort(double pixelsPerStep) {
            this.pixelsPerStep = pixelsPerStep;
        }
    }
}
