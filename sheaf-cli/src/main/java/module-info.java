import org.jspecify.annotations.NullMarked;

/** The {@code sheaf} command. It has no API. */
@NullMarked
@SuppressWarnings("requires-automatic") // Batik has no descriptors.
module dev.sheaf.cli {
    requires static transitive org.jspecify;
    requires dev.sheaf.assets;
    requires dev.sheaf.awt;
    requires dev.sheaf.gpu;
    requires dev.sheaf.scene3d;
    requires dev.sheaf.text;
    requires dev.sheaf.window;
    requires info.picocli;
    requires jdk.xml.dom;
    requires org.apache.xmlgraphics.batik.anim;
    requires org.apache.xmlgraphics.batik.awt.util;
    requires org.apache.xmlgraphics.batik.bridge;
    requires org.apache.xmlgraphics.batik.css;
    requires org.apache.xmlgraphics.batik.dom;
    requires org.apache.xmlgraphics.batik.ext;
    requires org.apache.xmlgraphics.batik.gvt;
    requires org.apache.xmlgraphics.batik.parser;
    requires org.apache.xmlgraphics.batik.svgdom;
    requires org.apache.xmlgraphics.batik.util;
    requires xml.apis.ext;

    opens dev.sheaf.cli to
            info.picocli;
}
