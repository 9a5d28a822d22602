package dev.sheaf.cli.demo.clips;

import dev.sheaf.Image;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Page;
import dev.sheaf.cli.demo.page.Postcard;
import dev.sheaf.gpu.Renderer;
import java.util.List;

/** A card for each thing that clips can do, and one for occlusion. */
public final class Clips {
    public static final Demo DEMO = new Demo(
            "clips",
            "Every kind of clip, and what occlusion leaves to draw",
            Page.WIDTH,
            Page.HEIGHT,
            renderer -> new Page(cards(renderer)));

    private Clips() {}

    private static List<Card> cards(Renderer renderer) {
        Image postcard = Postcard.render(renderer);
        return List.of(
                new Card("clip to anything", "any shape, at any depth, in any number", 2, new LettersArt()),
                new Card(
                        "six kinds, two ways",
                        "intersect keeps what lies inside a shape, and difference what lies outside",
                        4,
                        new KindsArt(postcard)),
                new Card("smooth or hard", "the same path, with its pixels magnified", 2, new EdgesArt(renderer)),
                new Card("any transform", "cards in a turned scroll view", 1, new ScrollArt(postcard)),
                new Card("300 levels", "teal is past the 255 of a stencil", 1, new NestingArt()),
                new Card("captured clips", "drawn under in any order", 1, new WeaveArt()),
                new Card("clipped layers", "frosted glass, cut to a path", 1, new LensArt()),
                new Card(
                        "occlusion",
                        "what a later opaque draw would replace is never drawn, and no pixel changes",
                        6,
                        new OcclusionArt()));
    }
}
