package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Point;
import org.junit.jupiter.api.Test;

class CameraTest {
    @Test
    void zoomingAtAPointKeepsItInPlace() {
        Camera camera =
                new Camera(800, 600).setPosition(50, -20).setRotation(0.7).setZoom(2);
        Point before = camera.toScene(100, 450);

        Point after = camera.zoomAt(100, 450, 1.5).toScene(100, 450);

        assertThat(camera.zoom()).isEqualTo(3);
        assertThat(Math.hypot(after.x() - before.x(), after.y() - before.y())).isLessThan(1e-9);
    }
}
