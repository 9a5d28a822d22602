package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.Readback;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.nio.ByteBuffer;
import java.util.List;

/** Frames on targets, reading them back, and misuse. */
class TargetTest {
    @EachBackend
    void aTargetStartsTransparentAndHoldsTheLatestFrame(Gpu gpu) {
        Renderer renderer = gpu.open();
        Target target = renderer.createTarget(RandomScene.WIDTH, RandomScene.HEIGHT);
        assertThat(target.read().toArgb()).containsOnly(0);

        for (int seed = 0; seed < 10; seed++) {
            renderer.render(target, RandomScene.drawing(seed));
        }

        assertIdentical(gpu + "-latest", target.read(), RandomScene.render(renderer, 9));
    }

    @EachBackend
    void readsIntoAnyBufferInAnyFormat(Gpu gpu) {
        try (Target target = gpu.shared().createTarget(RandomScene.WIDTH, RandomScene.HEIGHT)) {
            gpu.shared().render(target, RandomScene.drawing(2));
            int bytes = 4 * RandomScene.WIDTH * RandomScene.HEIGHT + 5;
            for (PixelFormat format : PixelFormat.values()) {
                ByteBuffer expected = ByteBuffer.allocate(bytes).position(5);
                target.read().copyTo(expected, format);
                for (ByteBuffer buffer : List.of(ByteBuffer.allocate(bytes), ByteBuffer.allocateDirect(bytes))) {
                    target.read(buffer.position(5), format);
                    assertThat(buffer).isEqualTo(expected);
                }
            }
            assertThatThrownBy(() -> target.read(ByteBuffer.allocateDirect(16), PixelFormat.RGBA_PREMULTIPLIED))
                    .hasMessageContaining("the buffer has 16 remaining");
        }
    }

    @EachBackend
    void aReadbackKeepsItsFrameUntilRefreshed(Gpu gpu) {
        Renderer renderer = gpu.open();
        Target target = renderer.createTarget(1, 1);
        renderer.render(target, canvas -> canvas.clear(Color.WHITE));
        Readback readback = target.readAsync();
        renderer.render(target, canvas -> canvas.clear(Color.BLACK));
        renderer.finish();

        assertThat(readback.isReady()).isTrue();
        assertThat(readback.toImage().argb(0, 0)).isEqualTo(Color.WHITE);
        readback.refresh();
        target.close();
        assertThat(readback.toImage().argb(0, 0)).isEqualTo(Color.BLACK);
    }

    @EachBackend
    void aDrawingMayRenderAnotherPicture(Gpu gpu) {
        Renderer renderer = gpu.shared();

        Image picture = renderer.render(2, 1, canvas -> {
            canvas.fillRect(0, 0, 1, 1, Color.BLACK);
            canvas.draw(renderer.render(1, 1, inner -> inner.fillRect(0, 0, 1, 1, Color.WHITE)), 1, 0);
        });

        assertThat(picture.toArgb()).containsExactly(Color.BLACK, Color.WHITE);
    }

    @EachBackend
    void theFrameAfterAFailedOneIsRight(Gpu gpu) {
        Renderer renderer = gpu.open(new Limits(2048, 4));
        Target target = renderer.createTarget(8, 8);
        Image image = Pictures.noise(8, 8, 1);

        assertThatThrownBy(() -> renderer.render(target, canvas -> {
                    canvas.save();
                    canvas.scale(3);
                    throw new ArithmeticException("mine");
                }))
                .hasMessage("mine");
        assertThatThrownBy(() -> renderer.render(target, canvas -> {
                    canvas.draw(image, 0, 0);
                    canvas.draw(Image.blank(3000, 1), 0, 0);
                }))
                .isInstanceOf(GpuException.class)
                .hasMessageContaining("3000 x 1 pixels is past this device's limit of 2048");
        renderer.render(target, canvas -> canvas.draw(image, 0, 0));

        assertIdentical(gpu + "-after-failure", target.read(), image);
    }

    @EachBackend
    void namesEachMisuse(Gpu gpu) {
        Renderer renderer = gpu.open();
        Target target = renderer.createTarget(4, 4);
        Target closed = renderer.createTarget(4, 4);
        closed.close();
        closed.close();

        assertThatThrownBy(() -> gpu.shared().render(target, canvas -> {}))
                .hasMessage("The target belongs to another renderer");
        assertThatThrownBy(closed::read).hasMessage("The target is closed");
        assertThatThrownBy(() -> renderer.render(target, new Batch(5, 4)))
                .hasMessage("The batch is 5 x 4, but the target is 4 x 4");
        assertThatThrownBy(() -> renderer.createTarget(1, renderer.maxTargetSize() + 1))
                .hasMessageContaining("A target's sides run from 1 to");
        renderer.close();
        renderer.close();
        assertThatThrownBy(target::read).hasMessage("The renderer is closed");
        assertThatThrownBy(() -> renderer.render(4, 4, canvas -> {})).hasMessage("The renderer is closed");
        target.close();
    }
}
