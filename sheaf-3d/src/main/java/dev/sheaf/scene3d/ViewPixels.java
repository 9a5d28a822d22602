package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;

/** Tells shaders which of the surface's pixels a view has. */
final class ViewPixels {
    private ViewPixels() {}

    /** Writes its corner and its size as the first row of constants. */
    static void write(DeviceFrame frame, int[] constants) {
        write(frame.scissorX(), frame.scissorY(), frame.scissorWidth(), frame.scissorHeight(), constants);
    }

    static void write(int x, int y, int width, int height, int[] constants) {
        constants[0] = x;
        constants[1] = y;
        constants[2] = width;
        constants[3] = height;
    }

    /** Runs a compute shader for each. */
    static void dispatch(DeviceFrame frame) {
        frame.commands().dispatch(groups(frame.scissorWidth()), groups(frame.scissorHeight()), 1);
    }

    private static int groups(int pixels) {
        return (pixels + MeshShaders.COMPOSITE_GROUP - 1) / MeshShaders.COMPOSITE_GROUP;
    }
}
