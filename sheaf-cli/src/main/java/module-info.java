import org.jspecify.annotations.NullMarked;

/** The {@code sheaf} command. It has no API. */
@NullMarked
module dev.sheaf.cli {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires dev.sheaf.assets;
    requires dev.sheaf.gpu;
    requires dev.sheaf.scene3d;
    requires dev.sheaf.window;
    requires info.picocli;

    opens dev.sheaf.cli to
            info.picocli;
}
