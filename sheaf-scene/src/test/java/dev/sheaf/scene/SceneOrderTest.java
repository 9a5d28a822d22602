package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is drawn when, by a log that the nodes write. */
class SceneOrderTest {
    private final Scene scene = new Scene();
    private final List<String> log = new ArrayList<>();

    @Test
    void negativeZLiesBeneathTheParentAndTiesKeepTreeOrder() {
        Node parent = add(scene.root(), "parent");
        add(parent, "b").setZ(1);
        add(parent, "a");
        add(parent, "behind").setZ(-1);
        add(parent, "c").setZ(1);

        assertThat(drawn()).containsExactly("behind", "parent", "a", "b", "c");
    }

    @Test
    void globalZIsInheritedAndStaysWithinAGroup() {
        add(add(scene.root(), "lifted").setGlobalZ(2), "child");
        Node group = scene.add(new GroupNode());
        add(group, "high").setGlobalZ(Integer.MAX_VALUE);
        add(group, "low").setGlobalZ(Integer.MIN_VALUE);
        add(scene.root(), "plain");
        add(scene.root(), "sunk").setGlobalZ(-1);

        assertThat(drawn()).containsExactly("sunk", "low", "high", "plain", "lifted", "child");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tiesKeepTheirOrderWhileOtherNodesComeAndGo(boolean ySorted) {
        SplittableRandom random = new SplittableRandom(1);
        ImageRegion region = Image.blank(40, 40).region();
        Camera camera = new Camera(100, 100);
        scene.root().setYSorted(ySorted);
        List<Node> nodes = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            for (int i = round % 10 < 7 ? 400 : 0; i > 0; i--) {
                nodes.add(scene.add(new SpriteNode(region)));
            }
            for (int i = nodes.size() / (round % 10 < 7 ? 20 : 2); i > 0; i--) {
                nodes.remove(random.nextInt(nodes.size())).remove();
                nodes.get(random.nextInt(nodes.size()))
                        .setZ(random.nextInt(-1, 2))
                        .setPosition(0, random.nextBoolean() ? -0.0 : random.nextInt(3));
            }
            List<Node> expected = new ArrayList<>(nodes);
            expected.sort(Comparator.comparingInt(Node::z).thenComparingInt(node -> ySorted ? (int) node.y() : 0));
            Collections.reverse(expected);

            assertThat(scene.nodesAt(camera, 5, 5)).isEqualTo(expected);
        }
    }

    @Test
    void aNodeWithNoAreaOrNoPlaceIsNotDrawnEvenIfItHasNoBounds() {
        scene.add(new Node().setScale(0, 1)).add(new CanvasNode(canvas -> log.add("flat")));
        scene.add(new Node().setPosition(Double.NaN, 0)).add(new CanvasNode(canvas -> log.add("lost")));
        add(scene.root(), "sibling");

        assertThat(drawn()).containsExactly("sibling");
    }

    @Test
    void groupsWithTargetsAreDrawnOnceAndFirstWhereverTheyAre() {
        add(scene.root(), "picture");
        Node farClip = scene.add(new ClipNode(Rect.of(9000, 0, 10, 10)));
        Node repeated = scene.add(new ParallaxNode(1, 1).setRepeat(10, 10)).setZ(-1);
        Node outer = addTarget(farClip, "outer");
        addTarget(outer, "inner");
        Node first = addTarget(repeated, "first");
        addTarget(scene.add(new Node().setVisible(false)), "hidden");

        assertThat(drawn()).containsExactly("first", "inner", "outer", "picture");

        repeated.setZ(1);
        assertThat(drawn()).containsExactly("inner", "outer", "first", "picture");

        farClip.remove();
        scene.add((GroupNode) first).setTarget(null);
        assertThat(drawn()).containsExactly("picture", "first");
    }

    @Test
    void aLayerRepeatsByItsPresentBoundsAndNotThoseItOnceHad() {
        ParallaxNode layer = scene.add(new ParallaxNode(1, 1).setRepeat(100, 0));
        CanvasNode wide = layer.add(new CanvasNode(canvas -> log.add("copy")));
        add(layer, "other").setPosition(0, 9000);
        drawn();
        wide.setExtent(Rect.of(-1000, 0, 1010, 10));

        assertThat(drawn()).hasSize(12);
    }

    @Test
    void whatADrawingChangesShowsInTheNextFrame() {
        SpriteBatchNode sprites = new SpriteBatchNode();
        sprites.add(Image.blank(4, 4).region(), 5, 5);
        Node doomed = new CountingNode("doomed", log);
        scene.add(new CanvasNode(canvas -> {
            doomed.remove();
            sprites.clear();
        }));
        scene.add(doomed);
        scene.add(sprites);

        assertThat(drawn()).containsExactly("doomed");
        assertThat(drawn()).isEmpty();
    }

    @Test
    void aDrawingThatFailsLeavesTheSceneUsable() {
        Node faulty = scene.add(new LayerNode()).add(new CanvasNode(Canvas::save).setName("faulty"));
        add(scene.root(), "sound");
        assertThatThrownBy(this::drawn).hasMessageContaining("\"faulty\" did not match its calls of save()");

        faulty.remove();

        assertThat(drawn()).containsExactly("sound");
    }

    private Node add(Node parent, String name) {
        return parent.add(new CountingNode(name, log));
    }

    private Node addTarget(Node parent, String name) {
        Node group = parent.add(new GroupNode().setTarget(drawing -> drawing.accept(new Batch(8, 8).canvas())));
        add(group, name);
        return group;
    }

    private List<String> drawn() {
        log.clear();
        scene.draw(new Batch(100, 100).canvas());
        return log;
    }
}
