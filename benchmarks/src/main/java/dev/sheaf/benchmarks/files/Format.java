package dev.sheaf.benchmarks.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A kind of file, with what writes one of so many items and what reads it. */
@SuppressWarnings("ImmutableEnumChecker") // The writers and loaders have no state.
enum Format {
    TMX_TILES("tmx", Listing.TMX_TILES::write, Loader.MAP, Loader.GDX_TMX),
    TMX_OBJECTS("tmx", Listing.TMX_OBJECTS::write, Loader.MAP, Loader.GDX_TMX),
    TMJ_OBJECTS("tmj", Listing.TMJ_OBJECTS::write, Loader.MAP, Loader.GDX_TMJ),
    FRAMES_JSON("json", Listing.FRAMES_JSON::write, Loader.SHEET),
    FRAMES_PLIST("plist", Listing.FRAMES_PLIST::write, Loader.SHEET),
    FRAMES_ATLAS("atlas", Listing.FRAMES_ATLAS::write, Loader.SHEET, Loader.GDX_ATLAS),
    BMFONT("fnt", Listing.BMFONT::write, Loader.FONT, Loader.GDX_FONT),
    GLTF("gltf", Listing.GLTF::write, Loader.MODEL, Loader.JGLTF),
    SVG("svg", Listing.SVG::write, Loader.DRAWING, Loader.SKIA_SVG, Loader.JSVG),
    EMITTER_PLIST("plist", Samples::plist, Loader.EMITTER),
    EMITTER_PEX("pex", Samples::pex, Loader.EMITTER),
    PNG("png", Samples::picture, Loader.IMAGE, Loader.IMAGE_IO, Loader.SKIA_IMAGE, Loader.GDX_IMAGE),
    JPEG("jpg", Samples::picture, Loader.IMAGE, Loader.IMAGE_IO, Loader.SKIA_IMAGE, Loader.GDX_IMAGE),
    GIF("gif", Samples::picture, Loader.IMAGE, Loader.IMAGE_IO, Loader.SKIA_IMAGE, Loader.GDX_IMAGE),
    BMP("bmp", Samples::picture, Loader.IMAGE, Loader.IMAGE_IO, Loader.SKIA_IMAGE, Loader.GDX_IMAGE),
    TIFF("tiff", Samples::picture, Loader.IMAGE, Loader.IMAGE_IO);

    private interface Writer {
        void write(Path file, int count) throws IOException;
    }

    final List<Loader> loaders;

    private final String extension;
    private final Writer writer;

    Format(String extension, Writer writer, Loader... loaders) {
        this.extension = extension;
        this.writer = writer;
        this.loaders = List.of(loaders);
    }

    /** Writes a file into a folder, and returns it. */
    Path write(Path folder, int count) throws IOException {
        Path file = folder.resolve("file." + extension);
        writer.write(file, count);
        return file;
    }
}
