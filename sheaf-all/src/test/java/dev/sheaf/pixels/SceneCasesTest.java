package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.GroupNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Small scenes that other scene graphs are known to get wrong. */
class SceneCasesTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int SIDE = 64;
    private static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    private final Scene scene = new Scene();
    private final Camera camera = new Camera(SIDE, SIDE);

    @EachBackend
    void aClippedChildWithGlobalZIsDrawnLaterAndStillClipped(Gpu gpu) {
        scene.add(new ClipNode(Rect.of(10, 10, 20, 20))).add(block(SIDE, RED)).setGlobalZ(5);
        scene.add(block(20, BLUE));

        assertShows(
                gpu, "lifted", (x, y) -> x >= 10 && x < 30 && y >= 10 && y < 30 ? RED : x < 20 && y < 20 ? BLUE : 0);
    }

    @EachBackend
    void spritesWithEqualZAndYKeepTheirOrderWhileOthersComeAndGo(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        Node row = scene.add(new Node().setYSorted(true));
        List<Node> others = new ArrayList<>();
        IntBinaryOperator stripes = (x, y) -> Color.BLACK | (x / 4 + 1) * 0x0F0A05;
        for (int x = 0; x < SIDE; x += 4) {
            row.add(block(SIDE, stripes.applyAsInt(x, 0))).setPosition(x, 0);
        }
        SpriteFrame aside = SpriteFrame.of(solid(4, RED).region());
        for (int frame = 0; frame < 8; frame++) {
            // Enough to unpack the row and split its blocks, and then to undo both.
            for (int i = 0; i < 600 && frame % 4 < 2; i++) {
                others.add(row.add(new SpriteNode(aside)).setPosition(-9, random.nextInt(-1, 2)));
            }
            for (int i = 0; i < 590 && frame % 4 >= 2; i++) {
                others.remove(random.nextInt(others.size())).remove();
            }

            assertShows(gpu, "ties-" + frame, stripes);
        }
    }

    @EachBackend
    void aGroupScaledToZeroLeavesItsSiblingExact(Gpu gpu) {
        for (Node group : List.of(
                new Node(),
                new GroupNode(),
                new LayerNode(),
                new ClipNode(Rect.of(0, 0, 9, 9)),
                new ParallaxNode(0.5, 0.5).setRepeat(9, 9))) {
            scene.add(group).setScale(0).setPosition(30, 30).add(block(SIDE, RED));
        }
        scene.add(block(20, BLUE));

        assertShows(gpu, "zero", (x, y) -> x < 20 && y < 20 ? BLUE : 0);
    }

    @EachBackend
    void aStillSpriteAppearsInTheFrameInWhichTheCameraReachesIt(Gpu gpu) {
        scene.add(new GroupNode()).add(block(20, RED)).setPosition(3 * SIDE, 0);
        assertThat(render(gpu).toArgb()).containsOnly(0);

        camera.moveBy(3 * SIDE, 0);

        assertShows(gpu, "reached", (x, y) -> x < 20 && y < 20 ? RED : 0);
    }

    @EachBackend
    void aMapFillsTheCornersOfATurnedCamera(Gpu gpu) {
        for (int i = 0; i < 400; i++) {
            // Groups are not packed, so each tile is culled by itself.
            scene.add(new GroupNode()).setPosition(8 * (i % 20), 8 * (i / 20)).add(block(9, GREEN));
        }
        camera.setPosition(80, 80).setRotation(Math.PI / 4);

        assertShows(gpu, "corners", (x, y) -> GREEN);
        assertThat(gpu.shared().stats().primitives()).isLessThan(200);
    }

    @EachBackend
    void aLargerImageShowsItsEdgeThoughItsCentreIsOutOfSight(Gpu gpu) {
        SpriteNode sprite = scene.add(new GroupNode()).add(new SpriteNode(solid(1, RED)));
        sprite.setPosition(-118, 32);
        assertThat(render(gpu).toArgb()).containsOnly(0);

        sprite.setFrame(SpriteFrame.of(solid(256, RED).region()));

        assertShows(gpu, "swapped", (x, y) -> x < 10 ? RED : 0);
    }

    @EachBackend
    void aRepeatingLayerTurnsAboutTheCentreOfTheViewAndFillsIt(Gpu gpu) {
        Image tile = Pictures.noise(16, 16, 1);
        scene.add(new ParallaxNode(0.5, 0.5).setRepeat(16, 16))
                .add(new SpriteNode(tile).setPivot(0, 0).setPaint(NEAREST));
        double angle = Math.toRadians(20);
        camera.setPosition(1000, -300).setRotation(angle);

        Image picture = render(gpu);

        for (int i = 0; i < SIDE * SIDE; i++) {
            double x = i % SIDE + 0.5 - SIDE / 2.0;
            double y = Math.floorDiv(i, SIDE) + 0.5 - SIDE / 2.0;
            double u = 500 + x * Math.cos(angle) - y * Math.sin(angle);
            double v = -150 + x * Math.sin(angle) + y * Math.cos(angle);
            int pixel = picture.argb(i % SIDE, i / SIDE);
            assertThat(Color.alpha(pixel)).isEqualTo(255);
            if (Math.abs(u - Math.rint(u)) > 0.02 && Math.abs(v - Math.rint(v)) > 0.02) {
                assertThat(pixel).isEqualTo(tile.argb((int) Math.floor(u) & 15, (int) Math.floor(v) & 15));
            }
        }
    }

    @EachBackend
    void snappedSpritesKeepTheirDistanceWhileTheCameraPans(Gpu gpu) {
        scene.add(block(2, RED)).setPosition(20.3, 30);
        scene.add(block(2, BLUE)).setPosition(40.7, 30);
        // At the centre of an odd viewport, this layer rests on half a pixel.
        scene.add(new ParallaxNode(0, 0)).add(block(2, GREEN)).setPosition(-25, 0);
        camera.setViewport(0, 0, SIDE - 1, SIDE)
                .setPosition(30, 30)
                .setZoom(1.1)
                .setPixelSnapping(true);

        Set<Integer> reds = new HashSet<>();
        Set<Integer> distances = new HashSet<>();
        Set<Integer> greens = new HashSet<>();
        for (int frame = 0; frame < 40; frame++) {
            camera.moveBy(0.1, 0);
            Image picture = render(gpu);
            List<Integer> row =
                    IntStream.range(0, SIDE).mapToObj(x -> picture.argb(x, 32)).toList();
            reds.add(row.indexOf(RED));
            distances.add(row.indexOf(BLUE) - row.indexOf(RED));
            greens.add(row.indexOf(GREEN));
        }

        assertThat(reds).hasSizeGreaterThan(3);
        assertThat(distances).containsExactly(23);
        assertThat(greens).containsExactly(4);
    }

    @EachBackend
    void aClipOnAGroupsTargetHasTheTargetsCoordinates(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(SIDE, SIDE)) {
            scene.add(new SpriteNode(target.image()).setPivot(0, 0)).setPosition(500, 500);
            GroupNode group = new GroupNode().setTarget(drawing -> renderer.render(target, drawing));
            scene.add(new ClipNode(Rect.of(-900, 0, 5, 5)))
                    .add(group)
                    .setPosition(-3000, 70)
                    .setRotation(1);
            group.add(new ClipNode(Rect.of(8, 16, 24, 32))).add(block(600, RED));

            Image picture = renderer.render(600, 600, scene::draw);

            assertIdentical(
                    gpu + "-target",
                    picture,
                    Pictures.generate(600, 600, (x, y) -> x >= 508 && x < 532 && y >= 516 && y < 548 ? RED : 0));
        }
    }

    @EachBackend
    void eachViewCullsAndShiftsForItself(Gpu gpu) {
        scene.add(new ParallaxNode(0, 0)).add(block(4, GREEN));
        scene.add(new GroupNode()).add(block(40, RED));
        scene.add(new GroupNode()).add(block(40, BLUE)).setPosition(5000, 0);
        scene.root().children().get(0).setZ(1);
        Camera left = new Camera(32, SIDE);
        Camera right = new Camera(32, SIDE).setViewport(32, 0, 32, SIDE).setPosition(5016, 32);

        Image picture = gpu.shared().render(SIDE, SIDE, canvas -> {
            scene.draw(canvas, left);
            scene.draw(canvas, right);
        });

        assertIdentical(
                gpu + "-views",
                picture,
                Pictures.generate(
                        SIDE,
                        SIDE,
                        (x, y) -> x % 32 / 4 == 4 && y / 4 == 8 ? GREEN : y >= 40 ? 0 : x < 32 ? RED : BLUE));
        assertThat(gpu.shared().stats().primitives()).isEqualTo(4);
    }

    @AnyBackend
    void aNodeThatCreepsIntoViewShowsInThatFrame(Gpu gpu) {
        // The far node makes the list large, so that its bounds may go on allowing for small moves.
        scene.add(block(4, BLUE)).setPosition(-5000, 0);
        Node magnified = scene.add(new Node()).setScale(8).setPosition(-400, 0);
        Node creeper = magnified.add(new Node()).add(block(1, RED));
        for (int step = 1; step <= 52; step++) {
            // Both it and its parent move, by 4 pixels each.
            creeper.moveBy(0.5, 0).parent().orElseThrow().moveBy(0.5, 0);

            Image picture = gpu.shared().render(SIDE, SIDE, scene::draw);

            assertThat(gpu.shared().stats().primitives() > 0).as("step " + step).isEqualTo(step >= 49);
            assertThat(picture.argb(Math.max(0, 8 * (step - 50)), 0)).isEqualTo(step >= 50 ? RED : 0);
        }
    }

    @EachBackend
    void aSceneLooksTheSameFarFromTheOrigin(Gpu gpu) {
        Image near = renderAt(gpu, 0, 0);
        for (double far : new double[] {1e6, -1e12}) {
            assertClose(gpu + "-far-nodes" + far, renderAt(gpu, 0, far), near, 1, 0);
            assertClose(gpu + "-far-parent" + far, renderAt(gpu, far, 0), near, 1, 0);
        }
    }

    /** Places are multiples of 1/16, which a double holds however far out they are. */
    private Image renderAt(Gpu gpu, double ofParent, double ofNodes) {
        scene.root().children().forEach(Node::remove);
        Node parent = scene.add(new Node().setPosition(ofParent, ofParent));
        SplittableRandom random = new SplittableRandom(2);
        Image image = Pictures.noise(8, 8, 3);
        SpriteBatchNode batch = parent.add(new SpriteBatchNode());
        for (int i = 0; i < 40; i++) {
            double x = ofNodes + random.nextInt(16 * SIDE) / 16.0;
            double y = ofNodes + random.nextInt(16 * SIDE) / 16.0;
            Node node = switch (i % 4) {
                case 0 -> new SpriteNode(image);
                case 1 -> ShapeNode.circle(5, Paint.of(0xC0FF8000));
                case 2 -> new ClipNode(Rect.of(-3, -3, 6, 6));
                default -> new GroupNode();
            };
            parent.add(node)
                    .setPosition(x, y)
                    .setRotation(i)
                    .add(new SpriteNode(image))
                    .setPosition(3, 3);
            batch.add(image.region(), y, x);
        }
        camera.setPosition(ofParent + ofNodes + 30.25, ofParent + ofNodes + 33.5);
        return render(gpu);
    }

    private void assertShows(Gpu gpu, String name, IntBinaryOperator expected) {
        assertIdentical(gpu + "-" + name, render(gpu), Pictures.generate(SIDE, SIDE, expected));
    }

    private Image render(Gpu gpu) {
        return gpu.shared().render(SIDE, SIDE, canvas -> scene.draw(canvas, camera));
    }

    private static SpriteNode block(int side, int color) {
        return new SpriteNode(solid(1, color)).setSize(side, side).setPivot(0, 0);
    }

    private static Image solid(int side, int color) {
        return Pictures.generate(side, side, (x, y) -> color);
    }
}
