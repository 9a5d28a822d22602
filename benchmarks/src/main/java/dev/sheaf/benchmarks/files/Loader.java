package dev.sheaf.benchmarks.files;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.assets.loaders.resolvers.AbsoluteFileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import de.javagl.jgltf.model.io.GltfModelReader;
import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.font.BmFont;
import dev.sheaf.assets.gltf.GltfScene;
import dev.sheaf.assets.particle.Emitters;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.assets.tiled.TiledMap;
import dev.sheaf.cli.svg.SvgDrawing;
import io.github.humbleui.skija.Codec;
import io.github.humbleui.skija.Data;
import io.github.humbleui.skija.svg.SVGDOM;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** One library's way to read a format into what it draws from, and to free that. */
record Loader(String library, Call call) {
    interface Call {
        void load(Path file) throws IOException;
    }

    static final Loader MAP = sheaf(TiledMap::read);
    static final Loader SHEET = sheaf(SpriteSheet::read);
    static final Loader FONT = sheaf(BmFont::read);
    static final Loader MODEL = sheaf(GltfScene::read);
    static final Loader EMITTER = sheaf(Emitters::read);
    static final Loader IMAGE = sheaf(Image::read);
    static final Loader DRAWING = sheaf(file -> SvgDrawing.read(Asset.of(file), null, System.err::println));

    static final Loader GDX_TMX = gdx(file -> new TmxMapLoader(new AbsoluteFileHandleResolver())
            .load(file.toString())
            .dispose());
    static final Loader GDX_TMJ = gdx(file -> new TmjMapLoader(new AbsoluteFileHandleResolver())
            .load(file.toString())
            .dispose());
    static final Loader GDX_ATLAS = gdx(file -> new TextureAtlas(handle(file)).dispose());
    static final Loader GDX_FONT = gdx(file -> new BitmapFont(handle(file)).dispose());
    static final Loader GDX_IMAGE = gdx(file -> new Pixmap(handle(file)).dispose());

    static final Loader JGLTF = new Loader("jgltf", file -> new GltfModelReader().read(file));
    static final Loader IMAGE_IO = new Loader("imageio", file -> requireNonNull(ImageIO.read(file.toFile())));

    static final Loader JSVG = new Loader("jsvg", file -> {
        DocumentLimits limits = new DocumentLimits(
                DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                Integer.MAX_VALUE);
        requireNonNull(new SVGLoader()
                .load(
                        file.toUri().toURL(),
                        LoaderContext.builder().documentLimits(limits).build()));
    });

    static final Loader SKIA_IMAGE = new Loader("skia", file -> {
        try (Data data = Data.makeFromFileName(file.toString());
                Codec codec = Codec.makeFromData(data)) {
            codec.readPixels().close();
        }
    });

    static final Loader SKIA_SVG = new Loader("skia", file -> {
        try (Data data = Data.makeFromFileName(file.toString())) {
            new SVGDOM(data).close();
        }
    });

    private static Loader sheaf(Call call) {
        return new Loader("sheaf", call);
    }

    private static Loader gdx(Call call) {
        return new Loader("libgdx", call);
    }

    private static FileHandle handle(Path file) {
        return new FileHandle(file.toFile());
    }
}
