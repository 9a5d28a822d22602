package dev.sheaf.gpu.device;

import dev.sheaf.gpu.device.TextureSpec.Format;
import org.jspecify.annotations.Nullable;

/**
 * The kind of pass that a pipeline draws in.
 *
 * @param color the format of the colour texture, or null for a depth pass
 * @param depth the format of the depth texture, or null if there is none
 * @param samples of both
 */
public record Attachments(@Nullable Format color, @Nullable Format depth, int samples) {
    public Attachments {
        if (color == null && depth == null) {
            throw new IllegalArgumentException("A pass needs a colour format, a depth format or both");
        }
        if (color != null && !color.isColor()) {
            throw new IllegalArgumentException(color + " is not a colour format");
        }
        if (depth != null && !depth.isDepth()) {
            throw new IllegalArgumentException(depth + " is not a depth format");
        }
    }
}
