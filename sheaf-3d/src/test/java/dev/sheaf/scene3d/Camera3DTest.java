package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Point;
import dev.sheaf.Rect;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class Camera3DTest {
    private static final Rect VIEW = Rect.of(10, 20, 300, 200);

    @Test
    void pointsLandWhereJomlProjectsThem() {
        Camera3D camera =
                new Camera3D().lookAt(3, 4, 5, 0, 1, 0).setUp(0.2, 1, 0).setPerspective(1);
        Vector3d point = new Vector3d(1, 0.5, -2);
        Vector3d clip = new Matrix4d()
                .perspective(1, 1.5, 1, 9)
                .lookAt(3, 4, 5, 0, 1, 0, 0.2, 1, 0)
                .transformProject(point, new Vector3d());

        Point onCanvas = camera.toCanvas(point, VIEW).orElseThrow();

        assertThat(onCanvas.x()).isCloseTo(160 + 150 * clip.x, within(1e-9));
        assertThat(onCanvas.y()).isCloseTo(120 - 100 * clip.y, within(1e-9));
        double depth = point.sub(camera.eye(), new Vector3d()).dot(new Vector3d(-3, -3, -5).normalize());
        assertThat(camera.toScene(onCanvas.x(), onCanvas.y(), depth, VIEW).distance(point))
                .isLessThan(1e-9);
        assertThat(camera.toCanvas(new Vector3d(6, 7, 10), VIEW)).isEmpty();
    }

    @Test
    void framedBoundsJustFit() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 100; i++) {
            double size = Math.pow(10, random.nextDouble(-3, 4));
            Extent box = new Extent();
            box.include(7, 8, 9);
            box.include(7 + size, 8 + size * random.nextDouble(), 9 + size * random.nextDouble(3));
            Camera3D camera = i % 2 == 0 ? new Camera3D() : new Camera3D().setOrthographic(1);
            camera.orbit(random.nextDouble(7), random.nextDouble(-2, 2)).frame(box.toBounds(), 1.5);

            double furthest = IntStream.range(0, 8)
                    .mapToObj(corner -> camera.toCanvas(box.corner(corner, new Vector3d()), VIEW)
                            .orElseThrow())
                    .mapToDouble(point -> Math.max(Math.abs(point.x() - 160) / 150, Math.abs(point.y() - 120) / 100))
                    .max()
                    .orElseThrow();
            assertThat(furthest).isCloseTo(1 / 1.05, within(1e-6));
        }
        assertThat(new Camera3D().frame(Bounds3D.EMPTY, 1).eye().isFinite()).isTrue();
    }

    @Test
    void orbitingPanningAndZoomingKeepToTheTarget() {
        Camera3D camera = new Camera3D().lookAt(1, 0, 4, 1, 0, 0).setPerspective(Math.PI / 2);
        assertThat(camera.orbit(Math.PI / 2, 0).eye().distance(5, 0, 0)).isLessThan(1e-9);
        assertThat(camera.zoom(2).eye().distance(3, 0, 0)).isLessThan(1e-9);
        assertThat(camera.pan(0.25, 0.5).target().distance(1, 2, -1)).isLessThan(1e-9);
        assertThat(camera.orbit(0, 9).eye().distance(1, 4, -1)).isBetween(1e-3, 1e-2);
        assertThat(camera.zoom(1e300).eye().distance(camera.target())).isPositive();
    }

    @Test
    void badSettingsAreRefused() {
        Camera3D camera = new Camera3D();
        assertThatThrownBy(() -> camera.lookAt(1, 2, 3, 1, 2, 3)).hasMessageContaining("eye to its target");
        assertThatThrownBy(() -> camera.lookAt(Double.NaN, 2, 3, 0, 0, 0)).hasMessageContaining("finite");
        assertThatThrownBy(() -> camera.setPerspective(60)).hasMessageContaining("radians, but got 60");
        assertThatThrownBy(() -> camera.setDepthRange(2, 1)).hasMessageContaining("near < far");
        assertThat(camera.eye()).isEqualTo(new Vector3d(0, 0, 5));
    }
}
