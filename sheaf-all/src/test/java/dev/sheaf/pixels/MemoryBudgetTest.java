package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.GpuMemoryException;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Frames that want more GPU memory than the budget, or the driver, has. */
class MemoryBudgetTest {
    private static final long MIB = 1 << 20;

    @EachBackend
    void aStackOfMoreImagesThanFitIsRightAndKeepsToTheBudget(Gpu gpu) {
        List<Image> images = photos(60, 250);
        FaultyDriver driver = gpu.faultyDriver();
        long budget = 12 * MIB;
        Renderer renderer = gpu.open(driver, gpu.options().withMemoryBudget(budget));
        Target target = renderer.createTarget(64, 64);

        for (int frame = 0; frame < 3; frame++) {
            Image expected = gpu.shared().render(64, 64, stack(images));
            renderer.render(target, stack(images));
            // The images that are streamed have to have been read by now.
            images.get(59)
                    .update(0, 0, 250, 250, Pictures.noise(250, 250, frame).toArgb());
            assertIdentical(gpu + "-streamed-" + frame, target.read(), expected);
            assertThat(renderer.stats().streamedImages()).isBetween(10, 30);
        }
        // One draw call's eight images are a little more than the window.
        assertThat(driver.takePeakBytes()).isLessThan(budget + MIB);
        assertThat(renderer.stats().uploadedBytes()).as("those that fit stay").isLessThan(30 * 4 * 250 * 250);
    }

    @AnyBackend
    void withNoBudgetAtAllEveryKindOfDrawIsRight(Gpu gpu) {
        Renderer renderer = gpu.open(gpu.faultyDriver(), gpu.options().withMemoryBudget(0));
        QuadList list = new QuadList().resize(RandomScene.IMAGES.size());
        for (int i = 0; i < RandomScene.IMAGES.size(); i++) {
            list.setSprite(
                    i,
                    RandomScene.IMAGES.get(i).region(),
                    6 * i,
                    4 * i,
                    20,
                    20,
                    0,
                    Flip.NONE,
                    Color.WHITE,
                    Paint.DEFAULT);
        }
        Consumer<Canvas> drawing = canvas -> {
            RandomScene.draw(canvas, 1);
            canvas.saveLayer(Layer.DEFAULT.withOpacity(0.8));
            canvas.draw(list);
            canvas.text("Streamed", 10, 100, Color.WHITE);
            canvas.restore();
        };
        assertIdentical(
                "no-budget", renderer.render(160, 120, drawing), gpu.shared().render(160, 120, drawing));
        assertThat(renderer.stats().textureBytes()).isZero();
        assertThat(renderer.stats().streamedImages()).isGreaterThan(24);

        Batch clipped = RandomScene.recordClipped(2, true);
        assertIdentical(
                "no-budget-clipped", renderer.render(clipped), gpu.shared().render(clipped));
    }

    @AnyBackend
    void theImagesThatWereDrawnLongestAgoMakeRoom(Gpu gpu) {
        long budget = 40 * MIB;
        Renderer renderer = gpu.open(gpu.faultyDriver(), gpu.options().withMemoryBudget(budget));
        Image always = Pictures.noise(1024, 1024, 99);
        for (Image image : photos(12, 1024)) {
            Consumer<Canvas> drawing = stack(List.of(always, image));
            Image picture = renderer.render(64, 64, drawing);
            assertThat(renderer.stats().textureBytes()).isLessThanOrEqualTo(budget);
            assertThat(renderer.stats().streamedImages()).isZero();
            assertIdentical("evicted", picture, gpu.shared().render(64, 64, drawing));
        }
        assertThat(renderer.stats().uploadedBytes()).as("one image is uploaded").isBetween(4 * MIB, 5 * MIB);
    }

    @AnyBackend
    void layersOfManySizesKeepToTheBudget(Gpu gpu) {
        Consumer<Canvas> drawing = canvas -> {
            for (int side = 40; side <= 400; side += 20) {
                canvas.saveLayer(Layer.DEFAULT
                        .withBlend(side % 40 == 0 ? Blend.SRC_OVER : Blend.SCREEN)
                        .withOpacity(0.3));
                canvas.fillRect(0, 0, side, 440 - side, Color.BLACK | side * 9973);
                canvas.restore();
                canvas.run((DeviceCode) frame -> {});
            }
        };
        Renderer renderer = gpu.open(gpu.faultyDriver(), gpu.options().withMemoryBudget(MIB));
        assertIdentical(
                "layers", renderer.render(400, 400, drawing), gpu.shared().render(400, 400, drawing));
        assertThat(gpu.shared().stats().surfaceBytes()).isGreaterThan(MIB);
        assertThat(renderer.stats().surfaceBytes()).isLessThanOrEqualTo(MIB);
    }

    @AnyBackend
    void aDriverWithLessMemoryThanTheBudgetLowersItForAWhile(Gpu gpu) {
        List<Image> images = photos(40, 250);
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Target target = renderer.createTarget(64, 64);
        driver.setCapacity(6 * MIB);
        renderer.render(target, stack(images));
        assertIdentical("small-driver", target.read(), gpu.shared().render(64, 64, stack(images)));
        assertThat(renderer.stats().streamedImages()).isPositive();
        assertThat(renderer.losses()).isZero();

        driver.setCapacity(Long.MAX_VALUE);
        for (int frame = 0; frame < 600; frame++) {
            renderer.render(target, canvas -> {});
        }
        renderer.render(target, stack(images));
        assertThat(renderer.stats().streamedImages()).isZero();
    }

    @AnyBackend
    void whatCannotFitIsRefusedAndTheNextFrameIsAsBefore(Gpu gpu) {
        List<Image> images = photos(20, 16);
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Image before = renderer.render(64, 64, stack(images));
        driver.setCapacity(20 * MIB);
        Image vast = Image.blank(2500, 2500);
        assertThatThrownBy(() -> renderer.createTarget(2500, 2500)).isInstanceOf(GpuMemoryException.class);
        assertThatThrownBy(() -> renderer.render(64, 64, canvas -> canvas.draw(vast, 0, 0)))
                .isInstanceOf(GpuMemoryException.class);

        assertIdentical("after-refusal", renderer.render(64, 64, stack(images)), before);
        assertThat(renderer.stats().drawCalls()).isEqualTo(1);
    }

    private static List<Image> photos(int count, int side) {
        return IntStream.range(0, count)
                .mapToObj(i -> Pictures.noise(side, side, i))
                .toList();
    }

    /** Every image shows in every pixel, so no division of the picture would need fewer. */
    private static Consumer<Canvas> stack(List<Image> images) {
        Paint faint = Paint.DEFAULT.withOpacity(0.08);
        return canvas -> images.forEach(image -> canvas.draw(image, 0, 0, 64, 64, faint));
    }
}
