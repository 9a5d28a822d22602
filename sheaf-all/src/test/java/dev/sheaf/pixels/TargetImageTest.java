package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.PixelFormat;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Targets drawn as images. */
class TargetImageTest {
    private static final int SIZE = 64;
    private static final Image NOISE = Field.randomImage(SIZE, SIZE, 1);

    @EachBackend
    void aTargetDrawsAsItsPixelsWouldWithNoUpload(Gpu gpu) {
        Renderer renderer = gpu.shared();
        BiConsumer<Canvas, Image> drawing = (canvas, image) -> {
            canvas.draw(image, 0, 0);
            canvas.draw(image.region(5, 9, 20, 11), 64, 0, 40, 22, Paint.DEFAULT);
            canvas.draw(image, 7, 3, 8, 8, 64, 24, 24, 24, Paint.DEFAULT.withSampling(Sampling.NEAREST));
            canvas.fillRect(0, 64, 104, 20, Paint.of(ImagePattern.of(image.region(3, 4, 9, 7))));
        };
        try (Target target = renderer.createTarget(SIZE, SIZE)) {
            renderer.render(target, canvas -> canvas.draw(NOISE, 0, 0));

            Image picture = renderer.render(104, 84, canvas -> drawing.accept(canvas, target.image()));

            assertThat(renderer.stats().uploadedBytes()).isLessThan(SIZE * SIZE);
            assertClose(gpu + "-target-image", picture, renderer.render(104, 84, c -> drawing.accept(c, NOISE)), 1, 0);
        }
    }

    @EachBackend
    void drawnOnItselfItShowsTheFrameBefore(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(SIZE, SIZE)) {
            renderer.render(target, canvas -> canvas.draw(NOISE, 0, 0));

            renderer.render(target, canvas -> canvas.draw(target.image(), 3, 0));
            renderer.render(target, canvas -> inLayer(canvas, Layer.DEFAULT, in -> in.draw(target.image(), 0, 5)));

            assertIdentical(
                    gpu + "-feedback",
                    target.read(),
                    Field.of(NOISE).moved(3, 5).toImage(SIZE, SIZE));
        }
    }

    @EachBackend
    void onceClosedItIsTransparentAndCounted(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Target target = renderer.createTarget(SIZE, SIZE);
        renderer.render(target, canvas -> canvas.clear(Color.WHITE));
        target.close();

        Image picture = renderer.render(8, 8, canvas -> {
            canvas.clear(Color.BLACK);
            canvas.draw(target.image(), 0, 0);
            canvas.fill(Paint.of(ImagePattern.of(target.image().region(20, 20, 4, 4))));
        });

        assertThat(picture.toArgb()).containsOnly(Color.BLACK);
        assertThat(renderer.stats().missingImages()).isEqualTo(2);
    }

    @EachBackend
    void onlyItsOwnRendererCanUseIt(Gpu gpu) {
        Renderer other = gpu.open();
        try (Target target = gpu.shared().createTarget(2, 2)) {
            Image image = target.image();
            ByteBuffer bytes = ByteBuffer.allocate(16);
            List<ThrowingCallable> accesses = List.of(
                    () -> image.argb(0, 0),
                    image::toArgb,
                    () -> image.copyTo(bytes, PixelFormat.RGBA),
                    () -> image.update(0, 0, 1, 1, new int[1]),
                    () -> image.update(0, 0, 1, 1, bytes, PixelFormat.RGBA),
                    () -> image.write(OutputStream.nullOutputStream(), "png"));

            accesses.forEach(access -> assertThatThrownBy(access).hasMessageContaining("Target.read() fetches them"));
            assertThatThrownBy(() -> other.render(SIZE, SIZE, canvas -> {
                        canvas.draw(NOISE, 0, 0);
                        canvas.draw(image, 0, 0);
                    }))
                    .hasMessageContaining("another renderer's target");
            assertIdentical(gpu + "-after-foreign", other.render(SIZE, SIZE, c -> c.draw(NOISE, 0, 0)), NOISE);
        }
    }
}
