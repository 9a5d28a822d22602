import org.jspecify.annotations.NullMarked;

/** Loaders for the files that editors save. They use only Sheaf's public API. */
@NullMarked
module dev.sheaf.assets {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.scene;
    requires com.dd.plist;
    requires com.fasterxml.jackson.core;
    requires com.github.luben.zstd_jni;
    requires java.xml;

    exports dev.sheaf.assets;
    exports dev.sheaf.assets.particle;
    exports dev.sheaf.assets.sheet;
    exports dev.sheaf.assets.tiled;
}
