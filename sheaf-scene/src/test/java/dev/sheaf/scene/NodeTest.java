package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTest {
    private static final int DEPTH = 10_000;

    private final Scene scene = new Scene();

    @Test
    void aTrimmedSpriteIsHitAlikeWhereverItIs() {
        SpriteFrame frame = SpriteFrame.of(Image.blank(10, 10).region(), Flip.NONE, 20, 20, 50, 50);
        SpriteNode sprite = scene.add(new SpriteNode(frame)).setPivot(0, 0).setSize(100, 100);
        // By itself, among others in a list, and in none.
        for (int way = 0; way < 3; way++) {
            assertThat(scene.nodeAt(41, 59)).contains(sprite);
            assertThat(scene.nodeAt(39, 59)).isEmpty();
            assertThat(scene.nodeAt(10, 10)).isEmpty();
            scene.add(new SpriteNode(frame)).setPosition(-200, -200);
            sprite.setGlobalZ(way);
        }
    }

    @Test
    void zoomingAtAPointKeepsItInPlace() {
        Camera camera =
                new Camera(800, 600).setPosition(50, -20).setRotation(0.7).setZoom(2);
        Point before = camera.toScene(100, 450);

        Point after = camera.zoomAt(100, 450, 1.5).toScene(100, 450);

        assertThat(camera.zoom()).isEqualTo(3);
        assertThat(Math.hypot(after.x() - before.x(), after.y() - before.y())).isLessThan(1e-9);
    }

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
    void layersThatRepeatBeyondAllReasonAreRefused() {
        Node parent = scene.root();
        for (int i = 0; i < 4; i++) {
            parent = parent.add(new ParallaxNode(1, 1).setRepeat(1, 1));
        }
        parent.add(ShapeNode.rect(1, 1, Paint.DEFAULT));

        assertThatThrownBy(() -> scene.draw(new Batch(500, 500).canvas()))
                .hasMessageContaining("repeat more than 4194304 times");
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

    @Test
    void theNearSideOfAVastShapeIsNotLostToRounding() {
        ClipNode clip = scene.add(new ClipNode(Rect.of(-500, -500, 100, 100)));
        Node ground = clip.add(ShapeNode.rect(1e30, 1e30, Paint.DEFAULT)).setPosition(-450, -450);

        assertThat(clip.bounds()).isEqualTo(Rect.of(-450, -450, 50, 50));
        assertThat(scene.nodeAt(-420, -420)).contains(ground);
    }

    @Test
    void aMeshIsHitInItsTrianglesAndAClipByImageWhereThatIsOpaque() {
        Image leftHalf = Image.ofArgb(2, 1, new int[] {Color.BLACK, 0x40000000});
        ClipNode clip = scene.add(new ClipNode(leftHalf.region(), Rect.of(0, 0, 20, 20)));
        Node mesh = clip.add(new MeshNode(Mesh.triangles(0, 0, 20, 0, 0, 20)));

        assertThat(scene.nodeAt(9, 2)).contains(mesh);
        assertThat(scene.nodeAt(9, 12)).isEmpty();
        assertThat(scene.nodeAt(11, 2)).isEmpty();
    }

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
