package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.PixelFormat;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Readback;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Frame after frame of sprites, updates and readbacks takes no more memory of any kind. */
class SteadySpritesTest {
    @EachBackend
    void steadyFramesAllocateNothing(Gpu gpu) {
        // The driver's checks are off, since they would make this many frames slow.
        try (Renderer renderer = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(gpu.backend()))) {
            Runnable frame = steadyFrame(renderer);

            long[] perThousand = new long[13];
            long textureBytes = 0;
            for (int round = 0; round < perThousand.length; round++) {
                textureBytes = round == 1 ? renderer.stats().textureBytes() : textureBytes;
                perThousand[round] = Garbage.withDevices(() -> {
                    for (int i = 0; i < 1000; i++) {
                        frame.run();
                    }
                });
            }

            // The compiler may allocate a little on a thread as it replaces its code, but never in each frame.
            long[] steady = Arrays.copyOfRange(perThousand, 3, 13);
            assertThat(Arrays.stream(steady).sum())
                    .as(Arrays.toString(perThousand))
                    .isLessThan(10_000);
            assertThat(steady).contains(0);
            assertThat(renderer.stats().textureBytes()).isEqualTo(textureBytes);
        }
    }

    /** Updates an image, draws with every feature and more images than there are slots, and reads the frame back. */
    private static Runnable steadyFrame(Renderer renderer) {
        Target target = renderer.createTarget(16, 16);
        Readback readback = target.readAsync();
        ByteBuffer out = ByteBuffer.allocate(4 * 16 * 16);
        Image changing = Pictures.noise(8, 8, 1);
        Image[] wide =
                IntStream.range(0, 10).mapToObj(i -> Pictures.noise(2049, 1, i)).toArray(Image[]::new);
        Paint mipmap = Paint.DEFAULT.withSampling(Sampling.MIPMAP);
        float[] sprites = {1, 1, 4, 4, 0.5f, 100, 1, 4, 4, 0};
        int[] patch = new int[4];
        Consumer<Canvas> drawing = canvas -> {
            canvas.clear(Color.BLACK);
            canvas.save();
            canvas.rotate(0.1);
            canvas.clipRect(1, 1, 12, 12);
            canvas.fillRect(0, 0, 8, 8, Color.WHITE);
            canvas.draw(changing, 0, 0, 3, 3, mipmap);
            canvas.drawAll(changing.region(), sprites, null, 0, 2, Paint.DEFAULT);
            canvas.restore();
            for (Image image : wide) {
                canvas.draw(image, 0, 0, 4, 1, 0, 0, 4, 1, Paint.DEFAULT);
            }
        };
        return () -> {
            changing.update(1, 1, 2, 2, patch);
            renderer.render(target, drawing);
            readback.copyTo(out, PixelFormat.RGBA);
            readback.refresh();
        };
    }
}
