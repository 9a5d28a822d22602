/**
 * Culls boxes on the GPU, and writes lists of the visible ones and the indirect commands that draw them. It is for plug-ins that
 * bring their own geometry, buffers and shaders. Nothing is read back, and the CPU's work does not depend on the number of boxes.
 * Start at {@link dev.sheaf.gpu.cull.Culler}.
 */
@NullMarked
package dev.sheaf.gpu.cull;

import org.jspecify.annotations.NullMarked;
