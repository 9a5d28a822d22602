import org.jspecify.annotations.NullMarked;

/** A scene graph, and content that knows how to draw itself on a Canvas, whatever file it came from. */
@NullMarked
module dev.sheaf.scene {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.core;
    requires transitive dev.sheaf.text;

    exports dev.sheaf.scene;
    exports dev.sheaf.scene.sprite;
    exports dev.sheaf.scene.particle;
    exports dev.sheaf.scene.tile;
}
