/**
 * Explains a frame. A {@link dev.sheaf.gpu.inspect.Survey} reads each plan that the renderer drew, with the quads as the
 * GPU placed them, and makes a {@link dev.sheaf.gpu.inspect.Report} of plain values. The page is that report as JSON, with
 * the script that shows it. Nothing here runs in an ordinary frame, so it allocates freely.
 */
@NullMarked
package dev.sheaf.gpu.inspect;

import org.jspecify.annotations.NullMarked;
