package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.pixels.SteadyFrames;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** What the GPU keeps of a scene is never stale, is uploaded only when it changes, and goes with the scene. */
class RetentionTest {
    private final Camera3D camera = new Camera3D().lookAt(4, 6, 14, 0, 0, 0);

    @EachBackend
    void anEditedSceneDrawsAsOneBuiltAfresh(Gpu gpu) {
        for (int seed = 0; seed < Integer.getInteger("sheaf.edits", 1); seed++) {
            RandomTree tree = new RandomTree(seed);
            for (int frame = 0; frame < 24; frame++) {
                for (int edit = 0; edit < (frame == 0 ? 80 : 12); edit++) {
                    tree.edit();
                }
                if (frame % 10 == 9) {
                    tree.churn();
                }
                Scene3D fresh = tree.afresh();
                String name = "edits %s seed %d frame %d".formatted(gpu, seed, frame);
                Image expected = Stage.picture(gpu.shared(), fresh, camera);
                Pictures.assertIdentical(name, Stage.picture(gpu.shared(), tree.scene, camera), expected);
                assertThat(tree.scene.bounds()).isEqualTo(fresh.bounds());
            }
        }
    }

    @AnyBackend
    void aRendererThatSkipsFramesCatchesUp(Gpu gpu) {
        Renderer laggard = gpu.open();
        RandomTree tree = new RandomTree(1);
        for (int frame = 1; frame <= 20; frame++) {
            for (int edit = 0; edit < 20; edit++) {
                tree.edit();
            }
            if (frame % 8 == 0) {
                tree.churn();
            }
            Image expected = Stage.picture(gpu.shared(), tree.scene, camera);
            if (frame % 5 == 0) {
                Pictures.assertIdentical("lagging " + gpu, Stage.picture(laggard, tree.scene, camera), expected);
            }
        }
    }

    @EachBackend
    void onlyWhatChangesIsUploaded(Gpu gpu) {
        Scene3D scene = Stage.field(new Scene3D(), 100);
        MeshBatchNode3D batch = (MeshBatchNode3D) scene.root().children().get(0);
        scene.lighting().setShadowDistance(10).setCascades(1);
        camera.setDepthRange(0, 20);
        ToLongFunction<Runnable> uploads = edit -> {
            edit.run();
            Stage.picture(gpu.shared(), scene, camera);
            return gpu.shared().stats().uploadedBytes();
        };
        assertThat(uploads.applyAsLong(() -> {})).isGreaterThan(10_000 * 100);
        long still = uploads.applyAsLong(() -> {});
        assertThat(still).isLessThan(2000);

        // The edits are out of sight, so they do not change the list of blended instances.
        assertThat(uploads.applyAsLong(() -> IntStream.range(0, 10).forEach(i -> batch.setPosition(31 * i, 99, 1, i))))
                .isEqualTo(still + 10 * 100);
        assertThat(uploads.applyAsLong(() -> batch.remove(5))).isEqualTo(still + 100);
        assertThat(uploads.applyAsLong(() -> IntStream.range(0, 3).forEach(i -> batch.add(99, 1, 99))))
                .isEqualTo(still + 3 * 100);
    }

    @EachBackend
    void steadyFramesAllocateNothing(Gpu gpu) {
        Scene3D scene = Stage.field(new Scene3D(), 3);
        scene.lighting().setShadowMapSize(64);
        MeshBatchNode3D batch = (MeshBatchNode3D) scene.root().children().get(0);
        Image video = Image.blank(4, 4);
        int[] pixels = new int[16];
        Node3D spinner = scene.add(
                new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.of(video).withLighting(false)));
        Scene flat = new Scene();
        flat.add(new View3DNode(scene, camera, 16, 16));
        Consumer<Canvas> drawing = flat::draw;
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(16, 16)) {
            SteadyFrames.assertNoAllocation(renderer, () -> {
                camera.orbit(0.1, 0);
                spinner.setRotation(camera.eye().x(), 0, 0);
                batch.setPosition(0, camera.eye().z() / 10, 1, 0);
                video.update(0, 0, 4, 4, pixels);
                renderer.render(target, drawing);
            });
            Pictures.assertMarked(target.read());
        }
    }

    @AnyBackend
    void memoryGoesWithMeshesNodesAndScenes(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        try (Renderer renderer = Renderer.open(driver, gpu.options())) {
            Scene3D scene = new Scene3D();
            scene.lighting().setShadows(false);
            Runnable frame = framesOf(renderer, scene);
            scene.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.DEFAULT));
            frame.run();
            long small = driver.bytes();

            Material3D painted = Material3D.of(Image.blank(1024, 1024));
            MeshBatchNode3D crowd = scene.add(new MeshBatchNode3D(Mesh3D.sphere(1, 400), painted));
            IntStream.range(0, 50_000).forEach(i -> crowd.add(i, 0, 100));
            frame.run();
            assertThat(driver.bytes()).isGreaterThan(small + 13_000_000);

            crowd.remove();
            for (int i = 0; i < 1000 && driver.bytes() >= small + 100_000; i++) {
                frame.run();
            }
            assertThat(driver.bytes()).isLessThan(small + 100_000);
        }
    }

    @AnyBackend
    void aSceneThatIsDroppedIsFreed(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        try (Renderer renderer = Renderer.open(driver, gpu.options())) {
            renderer.render(1, 1, canvas -> canvas.fillRect(0, 0, 1, 1, Color.BLACK));
            long little = driver.bytes() + 300_000;
            Stage.picture(renderer, Stage.field(new Scene3D(), 4), camera);
            assertThat(driver.bytes()).isGreaterThan(little + 1_000_000);
            for (int i = 0; i < 100 && driver.bytes() > little; i++) {
                System.gc();
                renderer.render(1, 1, canvas -> {});
            }
            assertThat(driver.bytes()).isLessThanOrEqualTo(little);
        }
    }

    private Runnable framesOf(Renderer renderer, Scene3D scene) {
        return () -> renderer.render(8, 8, canvas -> scene.draw(canvas, camera));
    }
}
