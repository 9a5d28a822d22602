package dev.sheaf.cli.demo.game;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.function.Supplier;

/** Banks of cloud at two depths below the island, and birds above it. Each repeats without end. */
final class Sky {
    private Sky() {}

    static Node node() {
        Node sky = new Node();
        SpriteFrame cloud = SpriteFrame.of(cloud().region());
        sky.add(drifting(0.25, 2, 7, () -> Art.sprite(cloud).setScale(0.6))).setOpacity(0.45);
        sky.add(drifting(0.55, 5, 4, () -> Art.sprite(cloud))).setOpacity(0.9);
        // The birds belong to the sky, and their global Z lifts them over the trees.
        sky.add(drifting(1.4, 22, 3, () -> Art.sprite(Art.BIRD, 0))).setGlobalZ(Game.ABOVE_ALL);
        return sky;
    }

    private static Node drifting(double factor, double speed, int count, Supplier<Node> part) {
        int width = 360;
        int height = 220;
        ParallaxNode layer = new ParallaxNode(factor, factor).setRepeat(width, height);
        Node wind = layer.add(new Node() {
            @Override
            protected double advance(double seconds) {
                setPosition(speed * seconds % width, 0);
                return seconds;
            }
        });
        for (int i = 0; i < count; i++) {
            wind.add(part.get()).setPosition(width * Art.noise(i, count, 5), height * (i + 0.5) / count);
        }
        return layer;
    }

    private static Image cloud() {
        return Art.paint(72, 26, (x, y) -> {
            double depth = Math.max(
                    Math.max(10 - Math.hypot(x - 12, y - 20), 17 - Math.hypot(x - 31, y - 18)),
                    Math.max(12 - Math.hypot(x - 50, y - 19), 7 - Math.hypot(x - 64, y - 22)));
            return depth < 0 ? Color.TRANSPARENT : y > 20 + Math.sin(x / 4.0) ? 0xFFD8E8FA : Color.WHITE;
        });
    }
}
