package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.MeshNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scene uploads and allocates in a frame. None of that is a backend's own doing, so one backend serves. */
@ExtendWith(Gpu.Check.class)
class SceneRetentionTest {
    private static final int NODES = 100_000;

    /** An entry with its transform, and the job that copies it. */
    private static final int ONE_ENTRY = 64 + 48;

    /** A draw of a list: its state, its job, its argument, and the row of each region. */
    private static final int ONE_DRAW = 2 * 32 + 48 + 3 * 4;

    private final Renderer renderer = Gpu.of(Backend.OPENGL).shared();
    private final Scene scene = new Scene();
    private final Camera camera = new Camera(64, 64).setPosition(0, 0);
    private final Consumer<Canvas> drawing = this::draw;
    private final SplittableRandom random = new SplittableRandom(1);
    private final Image image = Pictures.noise(2, 2, 1);
    private final List<Node> nodes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aStillSceneUploadsNoEntriesAndAMovedNodeOne(int depth) {
        Node top = scene.add(new Node());
        grow(top, depth, depth == 1 ? NODES : 10, Paint.DEFAULT);
        assertThat(uploaded()).isGreaterThan(64L * NODES);

        long still = uploaded();
        // A list has a hundred entries or more.
        assertThat(still).isLessThan(NODES / 100 * ONE_DRAW);
        assertThat(renderer.stats().drawCalls()).isEqualTo(1);

        camera.moveBy(3.3, -2).setRotation(0.2).setZoom(1.1);
        assertThat(uploaded()).as("the camera moved").isEqualTo(still);

        top.moveBy(1.5, 2).setRotation(0.1).setTint(0xFFFF8080).setOpacity(0.5);
        assertThat(uploaded()).as("a large subtree moved and faded").isEqualTo(still);

        nodes.get(nodes.size() - 1).moveBy(1, 1);
        assertThat(uploaded()).as("a node moved").isEqualTo(still + ONE_ENTRY);

        nodes.get(nodes.size() - 1).moveBy(0, 0);
        assertThat(uploaded()).as("a node was set to what it was").isEqualTo(still);

        nodes.get(nodes.size() - 1).remove();
        assertThat(uploaded()).as("the last node of a list went").isLessThanOrEqualTo(still + ONE_ENTRY);

        nodes.get(nodes.size() - 50).remove();
        assertThat(uploaded()).as("a node went from the middle").isLessThanOrEqualTo(still + ONE_ENTRY);
    }

    @Test
    void nodesThatComeAndGoUploadLittleMoreThanThemselves() {
        grow(scene.root(), 1, 5000, Paint.DEFAULT);
        uploaded();
        long still = uploaded();
        long extra = 0;

        for (int frame = 0; frame < 100; frame++) {
            for (int i = 0; i < 20; i++) {
                nodes.remove(random.nextInt(nodes.size())).remove();
            }
            grow(scene.root(), 1, 20, Paint.DEFAULT);
            extra += uploaded() - still;
        }

        // Lists grow and are packed again now and then. Packing each block that changed would take the whole scene in
        // each frame.
        assertThat(extra).isLessThan(4000L * 4 * ONE_ENTRY);
    }

    @Test
    void strokesGradientsNinePatchesAndMixedMaterialsStayOnTheGpu() {
        Paint gradient = Paint.of(Gradient.linear(0, 0, 4, 4, 0xFFFF0000, 0xFF0000FF));
        List<Paint> materials = List.of(Paint.of(Material.of(0xFF00FF00)), Paint.of(Material.of(0xFFFFFF00)));
        SpriteFrame patch =
                SpriteFrame.of(Pictures.noise(6, 6, 1).region()).withSplits(new SpriteFrame.Margins(2, 2, 2, 2));
        for (int i = 0; i < 20_000; i++) {
            nodes.add(scene.add(
                            switch (i % 3) {
                                case 0 -> ShapeNode.circle(3, gradient).setStroke(Stroke.of(1), materials.get(i % 2));
                                case 1 -> new SpriteNode(patch).setSize(9, 7);
                                default -> new SpriteNode(image).setPaint(materials.get(i % 2));
                            })
                    .setPosition(random.nextDouble(-900, 900), random.nextDouble(-900, 900)));
        }
        uploaded();

        long still = uploaded();
        assertThat(still).as("less than a byte for each node").isLessThan(20_000);
        camera.moveBy(3.3, -2).setRotation(0.2).setZoom(1.1);
        assertThat(uploaded()).as("the camera moved").isEqualTo(still);
        nodes.get(1).moveBy(1, 1);
        assertThat(uploaded()).as("a nine-patch moved").isEqualTo(still + ONE_ENTRY + 8 * 64);
    }

    @Test
    void pathsMeshesAndPolygonFramesStayOnTheGpu() {
        SpriteFrame polygon =
                SpriteFrame.of(image.region()).withPolygon(new float[] {0, 0, 2, 1, 1, 2}, new int[] {0, 1, 2});
        for (int i = 0; i < 12_000; i++) {
            nodes.add(scene.add(
                            switch (i % 3) {
                                case 0 ->
                                    new ShapeNode(triangle(), Paint.DEFAULT).setStroke(Stroke.of(1), Paint.DEFAULT);
                                case 1 -> new MeshNode(Mesh.triangles(0, 0, 9, 0, i % 7, 9));
                                default -> new SpriteNode(polygon);
                            })
                    .setPosition(i < 3 ? 0 : random.nextDouble(-200, 200), i < 3 ? 0 : random.nextDouble(-200, 200)));
        }
        uploaded();

        long still = uploaded();
        assertThat(still).as("less than half a byte for each node").isLessThan(6000);
        assertThat(renderer.stats().drawCalls()).isEqualTo(1);
        camera.moveBy(3.3, -2).setRotation(0.05).setZoom(1.1);
        assertThat(uploaded()).as("the camera moved").isEqualTo(still);
        nodes.get(0).moveBy(1, 1).setRotation(2);
        assertThat(uploaded()).as("a path moved and turned").isEqualTo(still + ONE_ENTRY + 64);
        ((ShapeNode) nodes.get(0)).setShape(triangle());
        assertThat(uploaded()).as("its cells and a directory").isBetween(still + 200, still + 8000);
    }

    @Test
    void aMaterialsTintAndAnImagesPixelsChangeWithNoEntry() {
        Material material = Material.of(Color.WHITE);
        grow(scene.root(), 1, 3000, Paint.of(material));
        image.update(0, 0, 2, 2, new int[] {-1, -1, -1, -1});
        scene.add(new SpriteNode(image)).setPaint(Paint.of(material));
        uploaded();
        long still = uploaded();

        material.setTint(0xFFFF00FF);
        assertThat(renderer.render(64, 64, drawing).argb(32, 32)).isEqualTo(0xFFFF00FF);
        assertThat(renderer.stats().uploadedBytes()).isEqualTo(still).isLessThan(1000);

        image.update(0, 0, 2, 2, new int[] {0xFFFFFF00, 0xFFFFFF00, 0xFFFFFF00, 0xFFFFFF00});
        assertThat(renderer.render(64, 64, drawing).argb(32, 32)).isEqualTo(0xFFFF0000);
        assertThat(renderer.stats().uploadedBytes()).isLessThan(still + 200);
    }

    @Test
    void framesOfMovingNodesAllocateNothingOnAnyThread() {
        Runnable step = busyScene();
        try (Target target = renderer.createTarget(64, 64)) {
            SteadyFrames.assertNoAllocation(renderer, () -> {
                step.run();
                renderer.render(target, drawing);
            });
        }
    }

    @Test
    void tenThousandSteadyFramesAllocateNothing() {
        Runnable step = busyScene();
        Batch batch = new Batch(64, 64);
        int allocating = 0;
        for (int frame = -10_000; frame < 10_000; frame++) {
            long before = Garbage.soFar();
            batch.clear();
            step.run();
            drawing.accept(batch.canvas());
            allocating += frame >= 0 && Garbage.soFar() > before ? 1 : 0;
        }

        // The compiler may allocate a little as it replaces the code.
        assertThat(allocating).isLessThan(10);
    }

    /** Builds a scene with every kind of node, and returns what moves them to and fro. */
    private Runnable busyScene() {
        grow(scene.add(new Node().setYSorted(true)), 2, 6, Paint.DEFAULT);
        Node clip = scene.add(new ClipNode(Rect.of(-20, -20, 40, 40)));
        for (int i = 0; i < 90; i++) {
            nodes.add(clip.add(new SpriteNode(image)).setGlobalZ(i / 30 % 2 - i / 60));
        }
        List<SpriteFrame> frames = List.of(
                SpriteFrame.of(image.region()),
                SpriteFrame.of(image.region(0, 0, 1, 1)),
                SpriteFrame.of(image.region()).withPolygon(new float[] {0, 0, 2, 1, 1, 2}, new int[] {0, 1, 2}));
        scene.add(new SpriteNode(image).play(FrameAnimation.of(frames, 0.05).looped()));
        SpriteBatchNode batch = scene.add(new LayerNode()).add(new SpriteBatchNode());
        batch.add(image.region(), 0, 0);
        nodes.add(scene.add(ShapeNode.circle(5, Paint.DEFAULT).setStroke(Stroke.of(2), Paint.DEFAULT))
                .setTint(0xFF00FF00));
        nodes.add(scene.add(new ShapeNode(triangle(), Paint.DEFAULT)));
        nodes.add(scene.add(new MeshNode(Mesh.triangles(0, 0, 9, 0, 0, 9))));
        nodes.add(
                scene.add(new CanvasNode(Rect.of(0, 0, 9, 9), NodePlan::doodle)).setOpacity(0.5));
        nodes.add(scene.add(new ParallaxNode(0.5, 0.5).setRepeat(30, 30)).add(new SpriteNode(image)));
        int[] frame = {0};
        return () -> {
            int direction = frame[0]++ / 4 % 2 * 2 - 1;
            for (int i = 0; i < nodes.size(); i++) {
                nodes.get(i).moveBy(direction, direction * (i % 5));
            }
            batch.setPosition(0, direction, 0);
            camera.moveBy(direction, 0);
            scene.advance(0.02);
        };
    }

    private VectorPath triangle() {
        return VectorPath.builder().polygon(random.doubles(6, -5, 5).toArray()).build();
    }

    /** Spreads sprites so widely that few of them show, and yet no list lies out of sight. */
    private void grow(Node parent, int depth, int children, Paint paint) {
        for (int i = 0; i < children; i++) {
            Node node = parent.add(new SpriteNode(image).setPaint(paint));
            int reach = depth > 1 ? 4 : i < 2 ? 20 : 2000;
            node.setPosition(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
            nodes.add(node);
            if (depth > 1) {
                grow(node, depth - 1, children, paint);
            }
        }
    }

    private void draw(Canvas canvas) {
        scene.draw(canvas, camera);
    }

    private long uploaded() {
        renderer.render(64, 64, drawing);
        return renderer.stats().uploadedBytes();
    }
}
