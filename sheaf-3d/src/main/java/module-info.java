import org.jspecify.annotations.NullMarked;

/** Instanced meshes, a light and its shadows, culled on the GPU and drawn as part of a 2D picture. */
@NullMarked
module dev.sheaf.scene3d {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.scene;
    requires transitive org.joml;
    requires dev.sheaf.gpu;

    exports dev.sheaf.scene3d;
}
