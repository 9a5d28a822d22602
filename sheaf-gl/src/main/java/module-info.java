import dev.sheaf.gl.GlProvider;
import dev.sheaf.gpu.device.DeviceProvider;
import org.jspecify.annotations.NullMarked;

/** The OpenGL and OpenGL ES device. */
@NullMarked
module dev.sheaf.gl {
    requires transitive dev.sheaf.gpu;
    requires transitive org.lwjgl;
    requires org.lwjgl.egl;
    requires org.lwjgl.opengl;

    exports dev.sheaf.gl;

    provides DeviceProvider with
            GlProvider;
}
