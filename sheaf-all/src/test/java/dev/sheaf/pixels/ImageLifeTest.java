package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Readback;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Images that change, and images that go away. */
class ImageLifeTest {
    private static final long PAGE_BYTES = 16 << 20;

    @EachBackend
    void anUpdateUploadsOnlyItsRectangle(Gpu gpu) {
        Renderer renderer = gpu.open();
        for (int width : new int[] {300, 2100}) {
            Image image = Pictures.noise(width, 50, 1);
            Consumer<Canvas> drawing = canvas -> canvas.draw(image, 0, 0);
            renderer.render(width, 50, drawing);
            renderer.render(width, 50, drawing);
            long steady = renderer.stats().uploadedBytes();

            image.update(20, 30, 5, 3, Pictures.noise(5, 3, 2).toArgb());
            image.update(width - 1, 0, 1, 1, new int[] {Color.WHITE});

            assertIdentical(gpu + "-updated", renderer.render(width, 50, drawing), image);
            assertThat(renderer.stats().uploadedBytes()).isEqualTo(steady + (5 * 3 + 1) * 4);
        }
    }

    @EachBackend
    void aRendererThatMissedUpdatesCatchesUp(Gpu gpu) {
        Renderer seldom = gpu.open();
        Image image = Pictures.noise(64, 64, 1);
        SplittableRandom random = new SplittableRandom(1);
        Consumer<Canvas> drawing =
                canvas -> canvas.draw(image, 0, 0, 32, 32, Paint.DEFAULT.withSampling(Sampling.MIPMAP));
        for (int missed : new int[] {0, 1, 5, 32, 33, 40}) {
            for (int i = 0; i < missed; i++) {
                image.update(
                        random.nextInt(60),
                        random.nextInt(60),
                        4,
                        4,
                        random.ints(16).toArray());
                gpu.shared().render(32, 32, drawing);
            }
            Image copy = Image.blank(64, 64);
            System.arraycopy(
                    Insides.bitmap(image).pixels(), 0, Insides.bitmap(copy).pixels(), 0, 64 * 64);
            Image expected = gpu.shared()
                    .render(
                            32,
                            32,
                            canvas -> canvas.draw(copy, 0, 0, 32, 32, Paint.DEFAULT.withSampling(Sampling.MIPMAP)));
            assertIdentical(gpu + "-missed-" + missed, seldom.render(32, 32, drawing), expected);
        }
    }

    @EachBackend
    void eachDrawShowsThePixelsThatItsImageHadThen(Gpu gpu) {
        Image sheet = Image.blank(512, 512);
        ImageRegion cell = sheet.region(100, 200, 1, 1);

        Image picture = gpu.shared().render(1000, 1, canvas -> {
            for (int x = 0; x < 1000; x++) {
                sheet.update(100, 200, 1, 1, new int[] {Color.BLACK | x});
                canvas.draw(cell, (float) x, 0, 1, 1, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
            }
        });

        assertIdentical(gpu + "-versions", picture, Pictures.generate(1000, 1, (x, y) -> Color.BLACK | x));
        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
        assertThat(gpu.shared().stats().uploadedBytes()).isLessThan(2 * 512 * 512 * 4);
    }

    @EachBackend
    void randomUpdatesAndDrawsMatchACopyMadeAtEachDraw(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        Image sheet = Pictures.noise(64, 64, 1);
        Image expected = Image.blank(128, 128);
        for (int frame = 0; frame < 40; frame++) {
            int rarity = 1 + frame * frame;
            int draws = frame % 10 == 9 ? 6000 : 200;
            expected.update(0, 0, 128, 128, new int[128 * 128]);
            Image actual = gpu.shared().render(128, 128, canvas -> {
                for (int i = 0; i < draws; i++) {
                    int size = 1 + random.nextInt(8);
                    int x = random.nextInt(56);
                    int y = random.nextInt(56);
                    if (random.nextInt(rarity) == 0) {
                        sheet.update(
                                y, x, size, size, Pictures.noise(size, size, i).toArgb());
                    }
                    int to = random.nextInt(120);
                    canvas.draw(sheet, x, y, size, size, to, i % 120, size, size, Paint.DEFAULT);
                    expected.update(
                            to,
                            i % 120,
                            size,
                            size,
                            Pictures.generate(size, size, (u, v) -> sheet.argb(x + u, y + v))
                                    .toArgb());
                }
            });
            assertIdentical(gpu + "-random-updates-" + frame, actual, expected);
        }
    }

    @EachBackend
    void aKeptBatchIsNotChangedByLaterUpdates(Gpu gpu) {
        Image image = Pictures.noise(8, 8, 1);
        Batch batch = new Batch(8, 8);
        batch.canvas().draw(image, 0, 0);
        gpu.shared().render(batch);

        image.update(0, 0, 8, 8, new int[64]);

        assertIdentical(gpu + "-kept", gpu.shared().render(batch), Pictures.noise(8, 8, 1));
    }

    @EachBackend
    void anUpdateRightAfterAFrameDoesNotReachIt(Gpu gpu) {
        Image image = Image.blank(64, 64);
        int[] pixels = new int[64 * 64];
        try (Target target = gpu.shared().createTarget(64, 64)) {
            List<Readback> frames = new ArrayList<>();
            for (int frame = 0; frame < 30; frame++) {
                Arrays.fill(pixels, Color.BLACK | frame);
                image.update(0, 0, 64, 64, pixels);
                gpu.shared().render(target, canvas -> canvas.draw(image, 0, 0));
                image.update(0, 0, 1, 1, new int[1]);
                frames.add(target.readAsync());
            }
            for (int frame = 0; frame < 30; frame++) {
                try (Readback readback = frames.get(frame)) {
                    assertThat(readback.toImage().toArgb()).containsOnly(Color.BLACK | frame);
                }
            }
        }
    }

    @EachBackend
    void droppedImagesAreFreedAndKeptOnesSurvive(Gpu gpu) throws InterruptedException {
        Renderer renderer = gpu.open();
        Image kept = Pictures.noise(8, 8, 1);
        Consumer<Canvas> onlyKept = canvas -> canvas.draw(kept, 0, 0);
        renderer.render(8, 8, onlyKept);
        Image grown = renderer.render(8, 8, canvas -> {
            for (int i = 0; i < 5; i++) {
                canvas.draw(Image.blank(i == 0 ? 3000 : 2000, 2000), 0, 0);
            }
            onlyKept.accept(canvas);
        });
        assertIdentical(gpu + "-grown", grown, kept);
        assertThat(renderer.stats().textureBytes()).isGreaterThan(5 * PAGE_BYTES);

        for (int attempt = 0; attempt < 100 && renderer.stats().textureBytes() > PAGE_BYTES; attempt++) {
            System.gc();
            Thread.sleep(10);
            assertIdentical(gpu + "-survivor", renderer.render(8, 8, onlyKept), kept);
        }

        assertThat(renderer.stats().textureBytes()).isEqualTo(PAGE_BYTES);
    }

    @EachBackend
    void imagesThatAreNoLongerDrawnDoNotPileUp(Gpu gpu) {
        Renderer renderer = gpu.open();
        List<Image> alive = new ArrayList<>();
        for (int frame = 0; frame < 48; frame++) {
            Image image = Image.blank(2050, 1024);
            image.update(0, 0, 1, 1, new int[] {Color.BLACK | frame});
            alive.add(image);
            renderer.render(1, 1, canvas -> canvas.draw(image, 0, 0));
        }

        assertThat(renderer.stats().textureBytes()).isLessThan(270 << 20);
        assertThat(renderer.render(1, 1, canvas -> canvas.draw(alive.get(0), 0, 0))
                        .argb(0, 0))
                .isEqualTo(Color.BLACK);
    }
}
