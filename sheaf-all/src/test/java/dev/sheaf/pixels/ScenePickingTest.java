package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.GroupNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives each node of a random scene a colour of its own, and holds hit tests to the picture. */
@ExtendWith(Gpu.Check.class)
class ScenePickingTest {
    private static final int SIDE = 96;

    @Test
    void theNodeAtAPixelIsTheOneThatShowsThere() {
        Renderer renderer = Gpu.of(Backend.OPENGL).shared();
        Set<Node> found = new HashSet<>();
        for (int seed = 0; seed < 18; seed++) {
            NodeDice dice = new NodeDice(seed, false, false);
            Map<Integer, Node> byColor = new HashMap<>();
            Scene scene = build(dice, byColor);
            Point at = dice.point(30);
            Camera camera = new Camera(0, 0)
                    .setViewport(8, 4, SIDE - 16, SIDE - 10)
                    .setPosition(at.x(), at.y())
                    .setRotation(dice.angle())
                    .setZoom(dice.random.nextDouble(0.7, 2))
                    .setPixelSnapping(dice.oneIn(2));
            Image picture = renderer.render(SIDE, SIDE, canvas -> scene.draw(canvas, camera));

            for (int y = 1; y < SIDE - 1; y += 3) {
                for (int x = 1; x < SIDE - 1; x += 3) {
                    if (isAwayFromEdges(picture, x, y)) {
                        Optional<Node> hit = scene.nodeAt(camera, x + 0.5, y + 0.5);
                        assertThat(hit.orElse(null))
                                .as("seed %d at %d, %d", seed, x, y)
                                .isSameAs(byColor.get(picture.argb(x, y)));
                        hit.ifPresent(found::add);
                    }
                }
            }
        }
        assertThat(found).hasSizeGreaterThan(100);
    }

    private static Scene build(NodeDice dice, Map<Integer, Node> byColor) {
        Scene scene = new Scene();
        List<Node> parents = new ArrayList<>(List.of(scene.root()));
        for (int i = 0; i < 50; i++) {
            int color = dice.random.nextInt() | Color.BLACK;
            Node node = create(dice, color);
            byColor.put(color, node);
            Point at = dice.point(25);
            node.setPosition(at.x(), at.y()).setRotation(dice.angle()).setScale(dice.scale(), dice.scale());
            node.setZ(dice.random.nextInt(-1, 2)).setGlobalZ(dice.oneIn(6) ? dice.random.nextInt(-2, 3) : 0);
            node.setVisible(!dice.oneIn(15)).setYSorted(dice.oneIn(3));
            dice.pick(parents).add(node);
            parents.add(node);
        }
        if (dice.oneIn(2)) {
            Node tile = scene.add(new ParallaxNode(0.3, 0.6).setRepeat(31, 23))
                    .add(ShapeNode.rect(9, 9, Paint.of(Color.WHITE)));
            byColor.put(Color.WHITE, tile);
        }
        return scene;
    }

    private static Node create(NodeDice dice, int color) {
        Image image = Pictures.generate(14, 10, (x, y) -> color);
        return switch (dice.random.nextInt(10)) {
            case 0 ->
                new ClipNode(RoundRect.of(-25, -25, 50, 40, 12))
                        .setMode(dice.oneIn(3) ? ClipMode.DIFFERENCE : ClipMode.INTERSECT);
            case 1 ->
                new ClipNode(
                        VectorPath.builder().polygon(-40, -20, 40, -20, 0, 40).build());
            case 2 -> dice.oneIn(2) ? new GroupNode() : new LayerNode();
            case 3 -> new ParallaxNode(dice.between(0, 2), dice.between(0, 2)).setOrigin(5, -7);
            case 4 -> ShapeNode.circle(9, Paint.of(color));
            case 5 -> ShapeNode.circle(9, Paint.DEFAULT).setFilled(false).setStroke(Stroke.of(6), Paint.of(color));
            case 6 -> new CanvasNode(Rect.of(0, 0, 12, 16), canvas -> canvas.fillRect(-9, -9, 40, 40, color));
            case 7 -> {
                SpriteBatchNode batch = new SpriteBatchNode();
                batch.add(image.region(), -10, 0);
                batch.setRotation(batch.add(image.region(), 10, 5), 0.7);
                yield batch;
            }
            default -> new SpriteNode(image).setPivot(dice.between(0, 1), dice.between(0, 1));
        };
    }

    private static boolean isAwayFromEdges(Image picture, int x, int y) {
        return IntStream.range(0, 9).allMatch(i -> picture.argb(x - 1 + i % 3, y - 1 + i / 3) == picture.argb(x, y));
    }
}
