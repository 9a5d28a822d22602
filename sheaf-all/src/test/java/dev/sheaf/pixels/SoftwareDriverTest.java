package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.RoundRect;
import dev.sheaf.Shadow;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;

/** For a large picture, a software driver gets leaner shaders, which fetch their tables from a texture. They draw what a GPU's do. */
class SoftwareDriverTest {
    private static final Image PHOTO = Pictures.generate(8, 8, (x, y) -> 0xFF000000 | x << 21 | y << 5);

    @EachBackend
    void itsShadersAgreeWithThoseOfAGpu(Gpu gpu) {
        Batch batch = CoveredScene.record(1, 400, 400, CoveredScene.Content.PAINTS);

        assertIdentical(
                gpu + "-spellings", gpu.shared().render(batch), gpu.asHardware().render(batch));
    }

    /** Each draw is alone in its picture, so it has only what it asked for. */
    @AnyBackend
    void eachDrawAsksForAllThatItNeeds(Gpu gpu) {
        RoundRect uneven = new RoundRect(20, 20, 60, 50, 0, 9, 20, 30);
        Mesh mesh = Mesh.triangles(0, 0, 90, 0, 0, 90).colors(0xFFFF0000, 0xFF00FF00, 0xFF0000FF);
        Mesh screened = mesh.copy().colorBlend(Blend.SCREEN);
        QuadList list = new QuadList().resize(1);
        list.setMesh(0, screened, 0, 0, 90, 90, 0xFF808080, Paint.DEFAULT);
        List<Consumer<Canvas>> draws = List.of(
                canvas -> canvas.fill(uneven, Paint.DEFAULT),
                canvas -> canvas.fillArc(50, 50, 40, 40, 0, 2, Paint.DEFAULT),
                canvas -> canvas.drawShadow(uneven, Shadow.of(0, 4, 6), Paint.DEFAULT),
                canvas -> canvas.fillRect(0, 0, 90, 90, Paint.of(Gradient.sweep(45, 45, 0, 6, 0xFFFF0000, 0xFF0000FF))),
                canvas -> canvas.draw(
                        PHOTO, 0, 0, 90, 90, Paint.DEFAULT.withFilter(ColorFilter.blend(Color.BLACK, Blend.HUE))),
                canvas -> canvas.draw(mesh, Paint.of(0xFF808080)),
                canvas -> canvas.draw(screened, Paint.of(0xFF808080)),
                canvas -> canvas.draw(list),
                canvas -> {
                    canvas.clip(uneven);
                    canvas.draw(PHOTO, 0, 0, 90, 90, Paint.DEFAULT);
                });

        for (int i = 0; i < draws.size(); i++) {
            Image large = gpu.shared().render(512, 256, draws.get(i));
            Image corner = Pictures.generate(96, 96, large::argb);
            assertClose("alone-" + i, corner, gpu.shared().render(96, 96, draws.get(i)), 1, 0);
        }
    }

    @AnyBackend
    void largePlainRecordsGetDrawCallsOfTheirOwn(Gpu gpu) {
        assumeTrue(gpu.shared().device().software());
        // Occlusion would cut the photo by the scissor, which takes draw calls on any driver.
        Renderer software = gpu.open(Optimization.OCCLUSION);
        Renderer hardware = gpu.asHardware(Optimization.OCCLUSION);

        Image picture = software.render(600, 600, SoftwareDriverTest::drawDesktop);

        assertThat(software.stats().drawCalls()).isEqualTo(4);
        assertIdentical("lean-records-on", picture, gpu.shared().render(600, 600, SoftwareDriverTest::drawDesktop));
        assertClose("lean-records", picture, hardware.render(600, 600, SoftwareDriverTest::drawDesktop), 1, 0);
        assertThat(hardware.stats().drawCalls()).isEqualTo(1);
        assertIdentical(
                "lean-records-off",
                picture,
                gpu.open(Optimization.values()).render(600, 600, SoftwareDriverTest::drawDesktop));
    }

    private static void drawDesktop(Canvas canvas) {
        canvas.draw(PHOTO, 0, 0, 600, 600, Paint.DEFAULT);
        canvas.fillCircle(30, 30, 25, Paint.of(Gradient.linear(0, 0, 60, 60, 0xFFFF0000, 0x800000FF)));
        canvas.fillRoundRect(20.5, 20.5, 530, 530, 12, 0xFFE0E0E0);
        canvas.fillCircle(540, 540, 25, 0x8000FF00);
    }
}
