import org.jspecify.annotations.NullMarked;

/** Graphics2D over a Canvas, and a Swing component that shows one. */
@NullMarked
module dev.sheaf.awt {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.gpu;
    requires transitive java.desktop;

    exports dev.sheaf.awt;
}
