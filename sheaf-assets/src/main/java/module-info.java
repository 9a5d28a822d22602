import org.jspecify.annotations.NullMarked;

/** Loaders for the files that editors save. They use only Sheaf's public API. */
@NullMarked
@SuppressWarnings("requires-automatic") // JglTF has no module descriptors.
module dev.sheaf.assets {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.scene;
    requires transitive dev.sheaf.scene3d;
    requires com.dd.plist;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.databind;
    requires com.github.luben.zstd_jni;
    requires java.xml;
    requires jgltf.impl.v2;
    requires jgltf.model;

    exports dev.sheaf.assets;
    exports dev.sheaf.assets.font;
    exports dev.sheaf.assets.gltf;
    exports dev.sheaf.assets.particle;
    exports dev.sheaf.assets.sheet;
    exports dev.sheaf.assets.tiled;

    opens dev.sheaf.assets.gltf to
            com.fasterxml.jackson.databind;
}
