package dev.sheaf.cli.demo.game;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.DoubleStream;

/** The game's pixel art, from rows of letters and from formulas. Each picture is an image of its own: there is no atlas. */
final class Art {
    static final Paint PIXELS = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    private static final Map<Character, Integer> INKS = Map.of(
            '#', 0xFF2A2140,
            'r', 0xFFE2504C,
            'R', 0xFFA8323E,
            's', 0xFFFFD2A0,
            'b', 0xFF3E6FD0,
            'w', 0xFFFFFFFF,
            'g', 0xFF9AA3B5,
            'G', 0xFF6B7289,
            't', 0xFF7A4B2E,
            'o', 0xFFFF9A3C);

    private static final String HERO = """
            ...#####...
            ..#rrrrr#..
            .#rrrrrrr#.
            .#RRRRRRRR#
            .#tsssssR#.
            .#ts#ss#s#.
            .#sssssss#.
            ..#sssss#..
            ..#bbbbb#..
            .#sbbbbbs#.
            ..#bbbbb#..
            """;

    static final FrameAnimation STANDING = FrameAnimation.of(List.of(hero("..#t#.#t#..", "..###.###..")), 1);
    static final FrameAnimation WALKING = FrameAnimation.of(
            List.of(
                    hero(".#t#...#t#.", ".###...###."),
                    hero("...#t#t#...", "...#####..."),
                    hero("..###.#t#..", "......###.."),
                    hero("...#t#t#...", "...#####...")),
            0.1);

    static final FrameAnimation GEM = FrameAnimation.of(
                    DoubleStream.of(4.6, 3.6, 2.4, 1.2).mapToObj(Art::gem).toList(), 0.11)
            .pingPong();

    static final FrameAnimation BIRD = FrameAnimation.of(
            List.of(
                    centred(sketch("w.....w\n.w...w.\n..www..\n.......")),
                    centred(sketch(".......\n.......\nwwwwwww\n...w..."))),
            0.25);

    static final SpriteFrame HEART = centred(sketch("""
            .##.##.
            #rw#rr#
            #rrrrR#
            .#rrR#.
            ..#R#..
            ...#...
            """));

    static final SpriteFrame ROCK = standing(sketch("""
            ...#####...
            .##gwggg#..
            #ggggggGG#.
            #gggggGGGG#
            #GgGGGGGGG#
            .#########.
            """));

    static final SpriteFrame LOGS = standing(sketch("""
            ..tt...tt..
            G..ttttt..G
            gGtt...ttGg
            .gG.gGg.Gg.
            """));

    static final SpriteFrame FISH = centred(sketch("o..ooo.\n.oowo#o\no..ooo."));
    static final SpriteFrame TREE = standing(tree());
    static final ImageRegion SPECK = paint(1, 1, (x, y) -> Color.WHITE).region();

    private Art() {}

    static SpriteNode sprite(SpriteFrame frame) {
        SpriteNode sprite = new SpriteNode(frame);
        sprite.setPaint(PIXELS);
        return sprite;
    }

    /** Returns a sprite that has been playing for a while, so that several are out of step. */
    static SpriteNode sprite(FrameAnimation animation, double secondsAgo) {
        return sprite(animation.frameAt(0)).play(animation, -secondsAgo);
    }

    static Image paint(int width, int height, IntBinaryOperator color) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> color.applyAsInt(i % width, i / width));
        return Image.ofArgb(width, height, pixels);
    }

    /** Returns a number from 0 to 1 that depends only on the arguments. */
    static double noise(int x, int y, int seed) {
        return new SplittableRandom(x + 1009L * y + 1_000_003L * seed).nextDouble();
    }

    private static SpriteFrame hero(String legs, String feet) {
        return standing(sketch(HERO + legs + "\n" + feet));
    }

    private static SpriteFrame gem(double halfWidth) {
        return centred(paint(9, 11, (x, y) -> {
            double distance = Math.abs(x - 4) / halfWidth + Math.abs(y - 4) / (y < 4 ? 5.0 : 6.5);
            int face = x < 4 ? 0xFFFFE680 : 0xFFF5A623;
            return distance > 1 ? Color.TRANSPARENT : x == 4 && y < 5 ? Color.WHITE : face;
        }));
    }

    private static Image tree() {
        int[] greens = {0xFF1F5C46, 0xFF2E7D4B, 0xFF48A154, 0xFF7CC75E};
        return paint(30, 38, (x, y) -> {
            double rim = 13.5 + Math.sin(7 * Math.atan2(y - 14.5, x - 14.5));
            double distance = Math.hypot(x - 14.5, y - 14.5);
            if (distance < rim) {
                double light = 3.7 - Math.hypot(x - 10, y - 8) / 7 + 0.9 * (noise(x / 2, y / 2, 1) - 0.5);
                return greens[distance > rim - 1 ? 0 : (int) Math.max(0, Math.min(3, light))];
            }
            boolean trunk = y > 20 && Math.abs(x - 14.5) < (y > 35 ? 4 : 3);
            return !trunk ? Color.TRANSPARENT : x < 15 && y > 29 ? 0xFF7A4B2E : 0xFF553322;
        });
    }

    private static Image sketch(String rows) {
        List<String> lines = rows.lines().toList();
        return paint(
                lines.get(0).length(),
                lines.size(),
                (x, y) -> INKS.getOrDefault(lines.get(y).charAt(x), Color.TRANSPARENT));
    }

    private static SpriteFrame centred(Image image) {
        return SpriteFrame.of(image.region());
    }

    /** Puts the pivot at the feet, which is what sorting by y compares. */
    private static SpriteFrame standing(Image image) {
        return centred(image).withPivot(0.5, 1);
    }
}
