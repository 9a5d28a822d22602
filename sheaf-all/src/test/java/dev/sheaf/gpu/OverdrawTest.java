package dev.sheaf.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.QuadList;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.inspect.Report;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.Arrays;
import java.util.Random;

/** Draws that each add one to a pixel make the picture its own overdraw map, which an inspection has to agree with. */
class OverdrawTest {
    private static final Image WHITE = Pictures.generate(2, 2, (x, y) -> Color.WHITE);
    private static final int ONE = 0xFF000001;
    private static final Paint ADD = Paint.DEFAULT.withBlend(Blend.ADDITIVE);

    /** The second size is one for which a software driver reads its tables from a texture. */
    @EachBackend
    void itCountsWhatTheRasteriserShades(Gpu gpu) {
        for (int side : new int[] {200, 400}) {
            Inspection inspection = gpu.shared().inspect(side, side, OverdrawTest::drawCounters);

            assertCountsArePicture(inspection);
            assertThat(inspection.report().calls())
                    .anySatisfy(call -> assertThat(call.content().retained()).isEqualTo(100));
        }
    }

    @AnyBackend
    void thePiecesOfALargePictureAddUp(Gpu gpu) {
        Inspection inspection = gpu.open(new Limits(2048, 4)).inspect(2100, 200, canvas -> {
            canvas.translate(950, 0);
            drawCounters(canvas);
        });

        assertCountsArePicture(inspection);
        assertThat(inspection.report().surfaces())
                .extracting(Report.Surface::role)
                .containsExactly("picture", "picture");
    }

    @AnyBackend
    void layersInAnAtlasAreCountedWhereTheyLieInThePicture(Gpu gpu) {
        Report report = gpu.shared()
                .inspect(200, 1, canvas -> {
                    for (int i = 0; i < 20; i++) {
                        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
                        for (int times = 0; times <= i; times++) {
                            canvas.draw(WHITE.region(0, 0, 1, 1), 190 - 10 * i, 0, 10, 1, 0f, Flip.NONE, ONE, ADD);
                        }
                        canvas.restore();
                    }
                })
                .report();

        assertThat(report.calls()).hasSize(2);
        assertThat(report.surfaces()).extracting(Report.Surface::role).contains("atlas: layer or effect");
        double[] counts = counts(report.overdraw());
        for (int i = 0; i < 20; i++) {
            assertThat(counts[195 - 10 * i]).as("layer %d, and its quad", i).isEqualTo(i + 2);
        }
    }

    @AnyBackend
    void aCallLongerThanOneReadingIsCountedWhole(Gpu gpu) {
        Inspection inspection = gpu.shared().inspect(300, 300, canvas -> {
            for (int i = 0; i < 3 * 300 * 300; i++) {
                canvas.draw(WHITE.region(), i % 300, i / 900, 1, 1, 0f, Flip.NONE, ONE, ADD);
            }
        });

        assertThat(inspection.stats().drawCalls()).isOne();
        assertThat(counts(inspection.report().overdraw())).containsOnly(3);
    }

    @AnyBackend
    void theCallsThatThePageHasNoRoomForAreStillCounted(Gpu gpu) {
        // The driver's checks would take seconds over so many calls.
        try (Renderer renderer = Renderer.offscreen(
                RendererOptions.DEFAULT.withBackend(gpu.backend()).without(Optimization.MERGE))) {
            Report report = renderer.inspect(100, 1, canvas -> {
                        for (int i = 0; i < 20_100; i++) {
                            canvas.draw(WHITE.region(), i % 100, 0, 1, 1, 0f, Flip.NONE, ONE, ADD);
                        }
                    })
                    .report();

            assertThat(report.calls()).hasSize(20_000);
            assertThat(report.unlistedCalls()).isEqualTo(100);
            assertThat(counts(report.overdraw())).containsOnly(201);
        }
    }

    @AnyBackend
    void occlusionIsShownBesideWhatItSpares(Gpu gpu) {
        Report report = gpu.shared().inspect(128, 64, OverdrawTest::drawStack).report();

        assertThat(counts(report.overdraw())).containsOnly(1);
        double[] unoccluded = counts(report.unoccluded().orElseThrow());
        assertThat(new double[] {unoccluded[0], unoccluded[127]}).containsExactly(3, 2);
        assertThat(report.unoccluded().orElseThrow().shaded()).isEqualTo(5 * 64 * 64);
        assertThat(report.timings()).hasSize(3);
        // The renderer is left as it was.
        gpu.shared().render(128, 64, OverdrawTest::drawStack);
        assertThat(gpu.shared().stats().occluded())
                .isEqualTo(report.stats().occluded())
                .isPositive();
    }

    @AnyBackend
    void theSmallSurfacesOfABlurCountByTheirSize(Gpu gpu) {
        Report report = gpu.shared()
                .inspect(256, 256, canvas -> {
                    canvas.saveLayer(Layer.of(Effect.blur(10)));
                    canvas.fillRect(96, 96, 64, 64, Color.WHITE);
                    canvas.restore();
                })
                .report();

        assertThat(report.surfaces())
                .anySatisfy(each -> assertThat(each.bounds().width()).isEqualTo(2 * each.width()));
        assertThat(Arrays.stream(counts(report.overdraw())).sum())
                .isEqualTo((double) report.overdraw().shaded());
    }

    @AnyBackend
    void aVeryLongPictureIsReducedForThePage(Gpu gpu) {
        Inspection inspection =
                gpu.shared().inspect(20_000, 8, canvas -> canvas.fillRect(10_000, 0, 10_000, 8, Color.WHITE));

        Report.Picture shown = inspection.report().picture();
        assertThat(inspection.picture().width()).isEqualTo(20_000);
        assertThat(shown.image().width()).isEqualTo(10_000);
        assertThat(new int[] {shown.image().argb(4_999, 0), shown.image().argb(5_000, 0)})
                .containsExactly(0, Color.WHITE);
        assertThat(Arrays.copyOfRange(counts(inspection.report().overdraw()), 4_999, 5_001))
                .containsExactly(0, 1);
    }

    private static void drawStack(Canvas canvas) {
        canvas.fillRect(0, 0, 128, 64, 0xFF101010);
        canvas.fillRect(0, 0, 128, 64, 0xFF808080);
        canvas.fillRect(0, 0, 64, 64, Color.WHITE);
    }

    private static void drawCounters(Canvas canvas) {
        Random random = new Random(1);
        QuadList list = new QuadList().resize(100);
        canvas.clear(Color.BLACK);
        for (int i = 0; i < 100; i++) {
            double angle = i % 2 * random.nextDouble(6);
            double[] at = random.doubles(4, -20, 200).toArray();
            canvas.draw(WHITE.region(), at[0], at[1], 37.3, 11.6, angle, Flip.NONE, ONE, ADD);
            list.setSprite(i, WHITE.region(), at[2], at[3], 20.5, 30, angle, Flip.NONE, ONE, ADD);
        }
        Paint one = ADD.withColor(ONE);
        canvas.draw(Mesh.lines(5, 7, 190, 120.3f).thickness(3), one);
        // This floor reaches behind the viewer.
        Perspective floor =
                Perspective.camera(100, 100, 150).translate(0, 130, 0).rotateX(1.3);
        canvas.draw(Mesh.triangles(20, -300, 180, -300, 90, 400), floor, one);
        canvas.rotate(0.1);
        canvas.draw(list);
    }

    /** Drivers round a corner each in their own way, so a pixel whose centre is all but on an edge may go either way. */
    private static void assertCountsArePicture(Inspection inspection) {
        Image picture = inspection.picture();
        double[] counts = counts(inspection.report().overdraw());
        Image counted = Pictures.generate(
                picture.width(), picture.height(), (x, y) -> Color.BLACK | (int) counts[y * picture.width() + x]);
        assertThat(Arrays.stream(counts).max().orElseThrow()).isGreaterThan(6);
        Pictures.assertClose("overdraw", counted, picture, 0, 10.0 / counts.length);
    }

    private static double[] counts(Report.Heat heat) {
        return Arrays.stream(heat.counts().toArgb())
                .mapToDouble(argb -> (double) (argb & 0xFFFFFF) / heat.parts())
                .toArray();
    }
}
