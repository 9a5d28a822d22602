package dev.sheaf.gpu;

import dev.sheaf.Stencil;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.DepthStencil.StencilOp;

/** What a device is set to for each role in the stencil. */
final class StencilStates {
    private static final int ALL_BITS = 0xFF;

    private static final DepthStencil IGNORE = of(Compare.ALWAYS, StencilOp.KEEP);
    private static final DepthStencil TEST = of(Compare.EQUAL, StencilOp.KEEP);
    private static final DepthStencil RAISE = of(Compare.EQUAL, StencilOp.INCREMENT);
    private static final DepthStencil LOWER = of(Compare.EQUAL, StencilOp.DECREMENT);
    private static final DepthStencil SET = of(Compare.ALWAYS, StencilOp.REPLACE);

    private StencilStates() {}

    /** Returns the part that belongs to a pipeline, in a pass that has a stencil. */
    static DepthStencil tests(Stencil stencil) {
        return switch (stencil.role()) {
            case NONE -> IGNORE;
            case CONTENT, WITHIN_PLANES -> TEST;
            case NARROW -> RAISE;
            case WIDEN -> LOWER;
            case MARK_PLANE -> SET;
        };
    }

    /** Sets the rest. */
    static void set(Commands commands, Stencil stencil) {
        int bits = stencil.usesPlanes() ? stencil.reference() : ALL_BITS;
        commands.setStencil(stencil.reference(), stencil.isMask() ? ALL_BITS : bits, stencil.isMask() ? bits : 0);
    }

    private static DepthStencil of(Compare test, StencilOp onPass) {
        return new DepthStencil(Compare.ALWAYS, false, test, onPass);
    }
}
