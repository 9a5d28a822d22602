package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;

/** Tells shaders which of the surface's pixels a view has. */
final class ViewPixels {
    private ViewPixels() {}

    /** Writes its corner and its size as the first row of constants. */
    static void write(DeviceFrame frame, int[] constants) {
        constants[0] = frame.scissorX();
        constants[1] = frame.scissorY();
        constants[2] = frame.scissorWidth();
        constants[3] = frame.scissorHeight();
    }

    /** Runs a compute shader for each. */
    static void dispatch(DeviceFrame frame) {
        frame.commands().dispatch(groups(frame.scissorWidth()), groups(frame.scissorHeight()), 1);
    }

    private static int groups(int pixels) {
        return (pixels + MeshShaders.COMPOSITE_GROUP - 1) / MeshShaders.COMPOSITE_GROUP;
    }
}
