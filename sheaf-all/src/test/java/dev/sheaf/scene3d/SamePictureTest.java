package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene3d.Prop.Form;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Neither culling, retention, paging, a far origin nor the backend changes the picture of a scene. */
class SamePictureTest {
    @EachBackend
    void aJumpingCameraSeesTheSameWithoutCullingOrRetention(Gpu gpu) {
        Renderer plain = gpu.open(Optimization.CULL, Optimization.RETAIN);
        Scene3D scene = Stage.field(new Scene3D(), 16);
        SplittableRandom random = new SplittableRandom(1);
        long culled = 0;
        for (int frame = 0; frame < 12; frame++) {
            double away = frame % 4 == 3 ? 3e6 : 0;
            scene.root().setPosition(away, -away, 0);
            Camera3D camera =
                    frame % 3 == 2 ? new Camera3D().setOrthographic(random.nextDouble(5, 40)) : new Camera3D();
            camera.lookAt(around(random, 30).add(0, 3, 0), around(random, 30).mul(1, 0, 1))
                    .moveBy(away, -away, 0);
            scene.lighting()
                    .setDirection(random.nextDouble(-1, 1), -random.nextDouble(0.1, 1), random.nextDouble(-1, 1));
            scene.lighting().setShadowDistance(frame % 2 == 0 ? 50 : Double.POSITIVE_INFINITY);

            Pictures.assertIdentical(
                    "jump " + gpu, Stage.picture(gpu.shared(), scene, camera), Stage.picture(plain, scene, camera));

            assertThat(plain.stats().visibleInstances())
                    .isEqualTo(257)
                    .isEqualTo(gpu.shared().stats().instances());
            assertThat(plain.stats().uploadedBytes()).isGreaterThan(257 * 96);
            culled += 257 - gpu.shared().stats().visibleInstances();
        }
        assertThat(culled).isGreaterThan(12 * 257 / 2);
    }

    @EachBackend
    void pagesChangeNoPixel(Gpu gpu) {
        Camera3D camera = new Camera3D().lookAt(20, 12, 30, 0, 0, 0);
        Pictures.assertIdentical(
                "pages " + gpu,
                Stage.picture(gpu.shared(), Stage.field(new Scene3D(100), 16), camera),
                Stage.picture(gpu.shared(), Stage.field(new Scene3D(), 16), camera));
    }

    @EachBackend
    void whatCannotBePlacedDoesNoHarm(Gpu gpu) {
        Scene3D scene = new RayTracer(Stage.TO_SUN, Stage.solids()).toScene();
        Image before = Stage.picture(gpu.shared(), scene, Stage.overlook());
        Supplier<Node3D> box = () -> scene.add(new MeshNode3D(Form.BOX.mesh, Material3D.DEFAULT));
        box.get().setScale(0).setPosition(500, 0, 0);
        box.get().setScale(1, Double.NaN, 1);
        box.get().setPosition(Double.POSITIVE_INFINITY, 0, 0);
        box.get().setPosition(1e300, 0, 0);
        box.get().setRotation(new Quaterniond(0, 0, 0, 0));
        box.get().setScale(0, 1, 0).setPosition(0, 1, 0);
        box.get().setOpacity(0);
        scene.add(new MeshNode3D(Mesh3D.triangles().build(), Material3D.DEFAULT));
        scene.add(new MeshBatchNode3D(Form.BOX.mesh, Material3D.DEFAULT)).add(0, Double.NaN, 0);

        Pictures.assertIdentical("harmless " + gpu, Stage.picture(gpu.shared(), scene, Stage.overlook()), before);
    }

    @EachBackend
    void aSceneLooksTheSameAMillionUnitsOut(Gpu gpu) {
        RayTracer tracer = new RayTracer(Stage.TO_SUN, Stage.solids());
        Scene3D scene = tracer.toScene();
        scene.root().setPosition(1_000_000.3, -2_000_000.7, 900_000_000.1);
        Vector3dc offset = scene.root().position();
        Camera3D far = Stage.overlook().moveBy(offset.x(), offset.y(), offset.z());
        tracer.assertShows("far " + gpu, Stage.picture(gpu.shared(), scene, far), Stage.overlook(), 1.5);
    }

    @Test
    @ExtendWith(Gpu.Check.class)
    void backendsAgree() {
        Scene3D scene = Stage.field(new Scene3D(), 8);
        Camera3D camera = new Camera3D().lookAt(10, 8, 20, 0, 0, 0);
        // Backends may put their samples in different places, which shows only at edges.
        scene.setAntiAliased(false);
        Image expected = Stage.picture(Gpu.of(Backend.VULKAN).shared(), scene, camera);

        Gpu.all()
                .filter(gpu -> gpu.backend() != Backend.VULKAN)
                .forEach(gpu -> Pictures.assertClose(
                        "backends " + gpu, Stage.picture(gpu.shared(), scene, camera), expected, 2, 0.002));
    }

    private static Vector3d around(SplittableRandom random, double reach) {
        return new Vector3d(
                random.nextDouble(-reach, reach), random.nextDouble(reach / 2), random.nextDouble(-reach, reach));
    }
}
