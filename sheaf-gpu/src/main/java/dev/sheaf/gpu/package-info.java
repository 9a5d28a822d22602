/**
 * Renders batches on a GPU. {@link dev.sheaf.gpu.Renderer} is the way in; it is written once, over the
 * {@linkplain dev.sheaf.gpu.device device interface}, so every backend draws the same picture.
 */
@NullMarked
package dev.sheaf.gpu;

import org.jspecify.annotations.NullMarked;
