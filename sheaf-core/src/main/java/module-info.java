import org.jspecify.annotations.NullMarked;

/** Images, paints and the canvas: everything that is needed to record a picture, with no GPU and no native code. */
@NullMarked
module dev.sheaf.core {
    requires static transitive org.jspecify;
    requires java.desktop;

    exports dev.sheaf;
    exports dev.sheaf.internal.coverage to
            dev.sheaf.gpu;
    exports dev.sheaf.internal.file to
            dev.sheaf.gpu;
    exports dev.sheaf.internal.material to
            dev.sheaf.gpu;
    exports dev.sheaf.internal.pixels to
            dev.sheaf.gpu;
    exports dev.sheaf.internal.plan to
            dev.sheaf.gpu;
    exports dev.sheaf.internal.recording to
            dev.sheaf.gpu;

    uses dev.sheaf.Font.Provider;
}
