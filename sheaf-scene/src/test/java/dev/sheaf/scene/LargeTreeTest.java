package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trees that are very deep or very wide fit the stack, and a frame asks each node no more than it must. */
class LargeTreeTest {
    private static final int DEPTH = 10_000;

    private final Scene scene = new Scene();

    @ParameterizedTest
    @ValueSource(strings = {"plain", "group", "clip", "parallax", "layer"})
    void aDeepTreeAsksEachNodeOnceAndFitsTheStack(String kind) {
        List<CountingNode> squares = new ArrayList<>();
        Node top = scene.add(new Node().setPosition(10, 10));
        Node last = top;
        for (int i = 0; i < DEPTH; i++) {
            last = last.add(create(kind));
            squares.add(last.add(new CountingNode()));
        }
        Node leaf = last.add(ShapeNode.rect(8, 8, Paint.DEFAULT));

        Batch batch = new Batch(20, 20);
        scene.draw(batch.canvas());

        assertThat(squares).allMatch(square -> square.measured == 1 && square.emitted == 1);
        assertThat(batch.size()).isGreaterThan(DEPTH);
        assertThat(batch.canvas().saveCount()).isZero();
        assertThat(scene.nodeAt(12, 12)).contains(leaf);
        assertThat(scene.nodesAt(new Camera(20, 20), 12, 12)).hasSize(DEPTH + 1);
        assertThat(leaf.toScene(1, 1)).isEqualTo(new Point(11, 11));
        if (!kind.equals("parallax")) {
            assertThat(top.sceneBounds()).isEqualTo(Rect.of(5, 5, 13, 13));
        }
        assertThatThrownBy(() -> leaf.add(top)).isInstanceOf(IllegalArgumentException.class);

        top.remove();
        batch.clear();
        scene.draw(batch.canvas());

        assertThat(leaf.scene()).isEmpty();
        assertThat(batch.size()).isZero();
    }

    @Test
    void aDeepTreeOfSpritesIsPackedFromItsLeaves() {
        Image dot = Image.ofArgb(1, 1, new int[] {Color.WHITE});
        Node last = scene.root();
        for (int i = 0; i < DEPTH; i++) {
            last = last.add(new SpriteNode(dot)).setPosition(1, 0);
        }
        assertThat(scene.nodeAt(DEPTH, 0)).contains(last);

        last.moveBy(0, 7);

        assertThat(scene.nodeAt(DEPTH, 0)).isEmpty();
        assertThat(scene.nodeAt(DEPTH, 7)).contains(last);
    }

    @Test
    void aFrameAsksOnlyNodesThatChangedOrCanShow() {
        List<CountingNode> row = new ArrayList<>();
        for (int i = 0; i < 5000; i++) {
            row.add(scene.add(new CountingNode()));
            row.get(i).setPosition(100 * i, 50);
        }
        Batch batch = new Batch(250, 100);
        scene.draw(batch.canvas());
        row.get(4000).setPosition(50, 50);
        scene.draw(batch.canvas());

        assertThat(row.stream().mapToInt(node -> node.measured).sum()).isEqualTo(5001);
        assertThat(row.stream().mapToInt(node -> node.emitted).sum()).isEqualTo(3 + 4);
    }

    @Test
    void layersThatRepeatBeyondAllReasonAreRefused() {
        Node parent = scene.root();
        for (int i = 0; i < 4; i++) {
            parent = parent.add(new ParallaxNode(1, 1).setRepeat(1, 1));
        }
        parent.add(ShapeNode.rect(1, 1, Paint.DEFAULT));

        assertThatThrownBy(() -> scene.draw(new Batch(500, 500).canvas()))
                .hasMessageContaining("repeat more than 4194304 times");
    }

    private static Node create(String kind) {
        return switch (kind) {
            case "group" -> new GroupNode();
            case "clip" -> new ClipNode(Rect.of(-9, -9, 18, 18));
            case "parallax" -> new ParallaxNode(1, 1);
            case "layer" -> new LayerNode();
            default -> new Node();
        };
    }
}
