/**
 * Decides what to draw for one view of a recording, and in which draw calls. Planning needs no GPU, never changes the
 * recording, and takes time in proportion to its records at most.
 *
 * <p>It has two passes. {@link dev.sheaf.internal.plan.ViewCull} finds the records and regions that can show. The
 * renderer then gives those regions textures, and {@link dev.sheaf.internal.plan.Merger} groups the records into runs.
 */
@NullMarked
package dev.sheaf.internal.plan;

import org.jspecify.annotations.NullMarked;
