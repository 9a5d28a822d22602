import org.jspecify.annotations.NullMarked;

/** Fonts, shaping and paragraphs. The native libraries are loaded when the first typeface is. */
@NullMarked
module dev.sheaf.text {
    requires static transitive org.jspecify;
    requires transitive dev.sheaf.core;
    requires org.lwjgl.freetype;
    requires org.lwjgl.harfbuzz;

    exports dev.sheaf.text;

    provides dev.sheaf.Font.Provider with
            dev.sheaf.text.system.StandardProvider;
}
