package dev.sheaf.benchmarks.nodes;

import static dev.sheaf.benchmarks.race.Scene.HEIGHT;
import static dev.sheaf.benchmarks.race.Scene.WIDTH;

import dev.sheaf.Canvas;
import dev.sheaf.Point;
import dev.sheaf.benchmarks.nodes.World.Item;
import dev.sheaf.benchmarks.nodes.World.Mover;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** The world on Sheaf's scene graph, with separate images and no hint about what moves or what is in sight. */
final class SheafNodes {
    private SheafNodes() {}

    static ObjIntConsumer<Canvas> moving(World world) {
        Scene scene = new Scene();
        Node[] nodes = build(world, scene.root());
        ObjIntConsumer<Canvas> pan = pan(scene);
        return (canvas, frame) -> {
            double swing = World.swing(frame);
            for (Mover mover : world.movers) {
                nodes[mover.item()].setPosition(mover.xAt(swing), mover.yAt(swing));
            }
            pan.accept(canvas, frame);
        };
    }

    static ObjIntConsumer<Canvas> still(World world) {
        Scene scene = new Scene();
        build(world, scene.root());
        return pan(scene);
    }

    /** Draws the picture of {@link #still} from one node. */
    static ObjIntConsumer<Canvas> batched(World world) {
        Scene scene = new Scene();
        SpriteBatchNode batch = scene.add(new SpriteBatchNode());
        Node[] nodes = build(world, new Node());
        for (int i = 0; i < nodes.length; i++) {
            Item item = world.items.get(i);
            if (item.isSprite()) {
                Point centre = nodes[i].toScene(0, 0);
                Point ahead = nodes[i].toScene(1, 0);
                int index = batch.add(world.images[item.image()].region(), centre.x(), centre.y());
                batch.setSize(index, item.size(), item.size());
                batch.setRotation(index, Math.atan2(ahead.y() - centre.y(), ahead.x() - centre.x()));
            }
        }
        return pan(scene);
    }

    private static Node[] build(World world, Node root) {
        SpriteFrame[] frames = Stream.of(world.images)
                .map(image -> SpriteFrame.of(image.region()))
                .toArray(SpriteFrame[]::new);
        Node[] nodes = new Node[world.items.size()];
        for (int i = 0; i < nodes.length; i++) {
            Item item = world.items.get(i);
            Node node = item.isSprite()
                    ? new SpriteNode(frames[item.image()]).setSize(item.size(), item.size())
                    : new Node();
            Node parent = item.parent() == World.ROOT ? root : nodes[item.parent()];
            nodes[i] = parent.add(node.setPosition(item.x(), item.y()).setRotation(item.radians()));
        }
        return nodes;
    }

    private static ObjIntConsumer<Canvas> pan(Scene scene) {
        Camera camera = new Camera(WIDTH, HEIGHT);
        return (canvas, frame) -> {
            canvas.clear(World.BACKGROUND);
            scene.draw(canvas, camera.setPosition(World.cameraX(frame), World.cameraY(frame)));
        };
    }
}
