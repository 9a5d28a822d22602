/** All of Sheaf, with both backends and the native libraries. */
module dev.sheaf {
    requires transitive dev.sheaf.assets;
    requires transitive dev.sheaf.awt;
    requires transitive dev.sheaf.gpu;
    requires transitive dev.sheaf.scene3d;
    requires transitive dev.sheaf.window;
    requires dev.sheaf.gl;
    requires dev.sheaf.natives;
    requires dev.sheaf.vulkan;
}
