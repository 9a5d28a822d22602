package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.TextureSpec;

/**
 * Keeps the sides of the textures in sampler slots from being powers of two. Mesa's software drivers compile a shader
 * afresh for each pattern of such sides among its slots, which takes up to a second, and eight slots have thousands.
 */
final class SlotSides {
    private SlotSides() {}

    /** Returns the spec of a texture that holds an image of this size. */
    static TextureSpec color(int width, int height, Limits limits) {
        return TextureSpec.color(atLeast(width, limits), atLeast(height, limits));
    }

    /** Returns a side that is at least as long as another. */
    static int atLeast(int side, Limits limits) {
        return Math.min(Integer.bitCount(side) == 1 ? Math.max(3, side + 1) : side, limits.maxTextureSize());
    }
}
