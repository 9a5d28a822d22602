package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import org.junit.jupiter.api.Test;

/** A node's place in its tree, its coordinates and its bounds. */
class NodeTest {
    private final Scene scene = new Scene();

    @Test
    void theSceneTransformCanBeReadIntoAnArray() {
        Node node = scene.add(new Node())
                .setScale(2, 3)
                .setPosition(1, 0)
                .add(new Node())
                .setPosition(5, 7);
        double[] parts = new double[6];

        node.readSceneTransform(parts);

        assertThat(parts).containsExactly(new double[] {2, 0, 0, 3, 11, 21}, within(0.0));
    }

    @Test
    void refusesACycleAndLeavesTheTreeAsItWas() {
        Node top = scene.add(new Node().setName("top"));
        Node middle = top.add(new Node());
        Node leaf = middle.add(new Node().setName("leaf"));

        assertThatThrownBy(() -> leaf.add(top))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("Node \"top\" cannot be a child of Node \"leaf\", which would make it its own ancestor");
        assertThatThrownBy(() -> leaf.add(leaf)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new Node().add(scene.root())).hasMessageContaining("root cannot be a child");

        assertThat(top.parent()).contains(scene.root());
        assertThat(leaf.children()).isEmpty();
        assertThat(scene.root().find("leaf")).contains(leaf);
    }

    @Test
    void convertsBetweenCoordinates() {
        Node arm = scene.add(
                new Node().setPosition(100, 50).setRotation(Math.PI / 2).setScale(2, 3));
        Node hand = arm.add(new Node().setPosition(10, 0).setAnchor(1, 1));

        assertThat(hand.toScene(1, 1)).isEqualTo(new Point(100, 70));
        assertThat(hand.toScene(1, 2)).isEqualTo(new Point(97, 70));
        assertThat(hand.fromScene(97, 70).x()).isCloseTo(1, within(1e-12));
        assertThat(hand.fromScene(97, 70).y()).isCloseTo(2, within(1e-12));
        assertThat(new Node().setSkew(Math.PI / 4, 0).toScene(0, 8).x()).isCloseTo(8, within(1e-12));
    }

    @Test
    void aNodeACanvasAndATransformAgreeOnEveryQuarterTurn() {
        double summed = 0;
        for (int degrees = 1; degrees <= 360; degrees++) {
            summed += Math.toRadians(1);
            for (double angle : new double[] {summed, Math.toRadians(degrees - 360_000)}) {
                Transform turn = Transform.rotation(angle);
                assertThat(turn.a() * turn.b() == 0).as("%d degrees", degrees).isEqualTo(degrees % 90 == 0);
                assertThat(new Node().setRotation(angle).transform()).isEqualTo(turn);
                Canvas canvas = new Batch(8, 8).canvas();
                canvas.rotate(angle);
                assertThat(canvas.transform()).isEqualTo(turn);
            }
        }
    }

    @Test
    void boundsHoldWhatIsVisibleWithinItsClips() {
        Node top = scene.add(new Node().setPosition(100, 0).setScale(2));
        top.add(new CountingNode()).setPosition(-10, 0);
        top.add(new CountingNode()).setPosition(0, 500).setVisible(false);
        top.add(new ClipNode(Rect.of(0, 0, 20, 30))).add(ShapeNode.rect(900, 900, Paint.DEFAULT));
        top.add(new GroupNode().setTarget(drawing -> {})).add(ShapeNode.rect(900, 900, Paint.DEFAULT));

        assertThat(top.bounds()).isEqualTo(Rect.of(-15, -5, 35, 35));
        assertThat(top.sceneBounds()).isEqualTo(Rect.of(70, -10, 70, 70));
    }
}
