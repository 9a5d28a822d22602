package dev.sheaf.cli.demo.gallery;

import dev.sheaf.Image;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Page;
import dev.sheaf.cli.demo.page.Postcard;
import dev.sheaf.gpu.Renderer;
import java.util.List;

/** A card for each part of the drawing model. */
public final class Gallery {
    public static final Demo DEMO = new Demo(
            "gallery",
            "Shapes, paths, paints, blends, layers and meshes, a card for each",
            Page.WIDTH,
            Page.HEIGHT,
            renderer -> new Page(cards(renderer)));

    private Gallery() {}

    private static List<Card> cards(Renderer renderer) {
        Image postcard = Postcard.render(renderer);
        return List.of(
                new Card("one canvas", "draw in any order, on Vulkan, OpenGL or GLES", 2, new TitleArt()),
                new Card("shapes", "corners, arcs, borders, shadows", 1, new ShapesArt()),
                new Card("paths", "exact coverage, both fill rules", 1, new PathsArt()),
                new Card("strokes", "caps, joins, dashes, hairlines", 1, new StrokesArt()),
                new Card("gradients", "four kinds, four tilings", 1, new GradientsArt()),
                new Card("images", "pattern, nine-slice, bicubic", 1, new ImagesArt(renderer)),
                new Card("colour filters", "matrix, blend, gamma", 1, new FiltersArt(postcard)),
                new Card(
                        "perspective",
                        "an image, a layer, and a mesh that reaches the horizon",
                        2,
                        new PerspectiveArt(postcard)),
                new Card("materials", "your GLSL, on every backend", 1, new MaterialArt()),
                new Card("bloom", "a chain of materials on a layer", 1, new BloomArt()),
                new Card(
                        "29 blend modes",
                        "Porter-Duff, separable and non-separable, with no extension",
                        2,
                        new BlendsArt()),
                new Card("layers", "effects on a whole group", 1, new LayersArt()),
                new Card("backdrops", "frosted glass", 1, new GlassArt()),
                new Card("half floats", "light adds up beyond white", 1, new HalfFloatArt(renderer)),
                new Card("meshes", "triangles, lines, points, scissors", 1, new MeshArt(renderer)));
    }
}
