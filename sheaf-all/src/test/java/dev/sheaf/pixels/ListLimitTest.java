package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtendWith;

/** The draw calls that have lists are assembled in one buffer, of which a device's shaders see only so much. */
@ExtendWith(Gpu.Check.class)
class ListLimitTest {
    private static final int SIDE = 512;
    private static final int RECORD_BYTES = 32;

    private final ImageRegion dot =
            Pictures.generate(1, 1, (x, y) -> Color.WHITE).region();
    private final QuadList list = new QuadList().resize(1);

    ListLimitTest() {
        list.setSprite(0, dot, 0, 0, 9, 9, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
    }

    @AnyBackend
    void moreThanTheDeviceSeesIsRefusedByName(Gpu gpu) {
        Renderer renderer = gpu.open(new Limits(2048, 4, 2 << 20, 4, 65_535, 128, 1 + 4, false, false));

        assertThatThrownBy(() -> draw(renderer, this::listed, 3 << 20))
                .isInstanceOf(GpuException.class)
                .hasMessageContaining("need 3 MiB for their primitives and transforms, and this device's limit is 2");
        assertIdentical(
                gpu + "-after-refusal", draw(renderer, this::listed, 1 << 20), draw(renderer, this::direct, 1 << 20));
    }

    @AnyBackend
    void aDeviceThatSeesMoreThanTheLeastDrawsMore(Gpu gpu) {
        int bytes = Limits.MIN_STORAGE_RANGE + (1 << 20);
        try (Device device = gpu.openDevice()) {
            assumeTrue(device.limits().maxStorageRange() > 2L * bytes);
        }
        Renderer renderer = gpu.open();

        assertIdentical(gpu + "-long-runs", draw(renderer, this::listed, bytes), draw(renderer, this::direct, bytes));
    }

    private void listed(Canvas canvas) {
        canvas.draw(list);
    }

    private void direct(Canvas canvas) {
        canvas.draw(dot, 0, 0, 9, 9, Paint.DEFAULT);
    }

    /** Draws something before and after this many bytes of other sprites. */
    private Image draw(Renderer renderer, Consumer<Canvas> drawing, int bytes) {
        return renderer.render(SIDE, SIDE, canvas -> {
            drawing.accept(canvas);
            for (int i = 0; i < bytes / RECORD_BYTES; i++) {
                int tint = Color.argb(40, i % 251, 90, 160);
                canvas.draw(dot, i % SIDE, i / SIDE % SIDE, 1, 1, 0, Flip.NONE, tint, Paint.DEFAULT);
            }
            canvas.translate(5, 7);
            drawing.accept(canvas);
        });
    }
}
