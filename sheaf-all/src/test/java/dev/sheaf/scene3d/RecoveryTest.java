package dev.sheaf.scene3d;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;

/** A scene on a driver that runs out of memory, or loses its device. */
class RecoveryTest {
    private final Camera3D camera = new Camera3D().lookAt(4, 6, 14, 0, 0, 0);

    @AnyBackend
    void whicheverAllocationFailsTheSceneIsRight(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Image expected = Stage.picture(gpu.shared(), Stage.field(new Scene3D(), 4), camera);
        int failing = 0;
        do {
            driver.failAllocation(++failing);
            assertIdentical(
                    "3d-allocation-" + failing,
                    Stage.picture(renderer, Stage.field(new Scene3D(), 4), camera),
                    expected);
        } while (driver.disarm());
        assertThat(failing).isGreaterThan(5);
    }

    @AnyBackend
    void aSceneComesBackAfterTheDeviceIsLost(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Scene3D scene = Stage.field(new Scene3D(), 4);
        Image before = Stage.picture(renderer, scene, camera);
        driver.loseDeviceAt(3);
        assertIdentical("3d-after-loss", Stage.picture(renderer, scene, camera), before);
        assertThat(renderer.losses()).isEqualTo(1);
    }
}
