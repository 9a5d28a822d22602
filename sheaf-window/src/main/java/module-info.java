import org.jspecify.annotations.NullMarked;

/** A window, its input and its frame loop. */
@NullMarked
module dev.sheaf.window {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.gpu;
    requires org.lwjgl.glfw;

    exports dev.sheaf.window;
}
