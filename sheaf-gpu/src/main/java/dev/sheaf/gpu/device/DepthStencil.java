package dev.sheaf.gpu.device;

/**
 * The depth and stencil tests of a pipeline.
 *
 * @param stencilTest compares the reference, on the left, with the stored value
 * @param onPass what happens to the stored value when both tests pass
 */
public record DepthStencil(Compare depthTest, boolean depthWrite, Compare stencilTest, StencilOp onPass) {

    /** When a test passes. */
    public enum Compare {
        ALWAYS,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL,
        EQUAL,
        NOT_EQUAL
    }

    /** A change to a stencil value. Counting stops at 0 and 255. */
    public enum StencilOp {
        KEEP,
        REPLACE,
        INCREMENT,
        DECREMENT,
        INVERT
    }

    /** Returns a depth test that leaves the stencil alone. */
    public static DepthStencil depth(Compare test, boolean write) {
        return new DepthStencil(test, write, Compare.ALWAYS, StencilOp.KEEP);
    }

    /** Tells whether it tests or changes the stencil. */
    public boolean usesStencil() {
        return stencilTest != Compare.ALWAYS || onPass != StencilOp.KEEP;
    }
}
