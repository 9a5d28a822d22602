package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.GpuCode;
import dev.sheaf.Rect;
import java.util.function.Consumer;

/**
 * Runs your own OpenGL or Vulkan calls at its place in the order, as {@link Canvas#run} does. Its clips, tint, opacity and
 * paint apply as they do to a {@link CanvasNode}.
 */
public class GpuNode extends CanvasNode {
    /** Makes a node that may draw anywhere, and so is never culled or hit. */
    public GpuNode(GpuCode code) {
        super(running(code));
    }

    /** Makes a node that is clipped to an extent, and does not run while that is out of sight. */
    public GpuNode(Rect extent, GpuCode code) {
        super(extent, running(code));
    }

    private static Consumer<Canvas> running(GpuCode code) {
        requireNonNull(code);
        return canvas -> canvas.run(code);
    }
}
