import dev.sheaf.gpu.device.DeviceProvider;
import org.jspecify.annotations.NullMarked;

/** The renderer, its shaders, and the interface that a Vulkan or OpenGL device implements. */
@NullMarked
module dev.sheaf.gpu {
    requires transitive dev.sheaf.core;
    requires transitive org.joml;

    exports dev.sheaf.gpu;
    exports dev.sheaf.gpu.cull;
    exports dev.sheaf.gpu.device;
    exports dev.sheaf.gpu.shader to
            dev.sheaf.vulkan;

    uses DeviceProvider;
}
