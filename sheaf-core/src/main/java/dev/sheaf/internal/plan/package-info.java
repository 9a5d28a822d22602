/**
 * Decides what to draw for one view of a recording, and in which draw calls. Planning needs no GPU, never changes the
 * recording, and takes time in proportion to its records at most.
 *
 * <p>{@link dev.sheaf.internal.plan.ViewCull} finds the records and regions that can show, and the renderer gives those
 * regions textures. The {@link dev.sheaf.internal.plan.Planner} then does the rest: {@link
 * dev.sheaf.internal.plan.Occlusion} cuts away what is hidden, {@link dev.sheaf.internal.plan.StencilPlanner} chooses the
 * way of each hard clip, {@link dev.sheaf.internal.plan.Merger} groups records into runs, and {@link
 * dev.sheaf.internal.plan.Schedule} puts the runs in an order that needs few surfaces at a time.
 */
@NullMarked
package dev.sheaf.internal.plan;

import org.jspecify.annotations.NullMarked;
