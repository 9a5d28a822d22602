package dev.sheaf.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.BreakReason;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.inspect.Report;
import dev.sheaf.gpu.inspect.Report.Route;
import dev.sheaf.gpu.inspect.Report.Way;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

class InspectionTest {
    private static final int GLASS = 0x80FF8000;

    @AnyBackend
    void theCallsAreThoseOfTheStatisticsAndSayWhatPartedThem(Gpu gpu) {
        Batch batch = new Batch(64, 64);
        Canvas canvas = batch.canvas();
        canvas.fillRect(0, 0, 64, 64, GLASS);
        canvas.fillRect(8, 8, 16, 16, Paint.of(GLASS).withBlend(Blend.DST_OVER));
        batch.push(Mesh.triangles(0, 0, 60, 0, 0, 60), Paint.of(GLASS), Rect.of(2, 3, 20, 10));
        canvas.fillRect(8, 8, 16, 16, Paint.of(GLASS).withBlend(Blend.OVERLAY));

        Inspection inspection = gpu.shared().inspect(batch);

        Pictures.assertIdentical("inspected", inspection.picture(), gpu.shared().render(batch));
        List<Report.Call> calls = inspection.report().calls();
        assertAgreesWithStats(inspection);
        assertThat(calls)
                .extracting(Report.Call::why)
                .containsExactly(
                        "It is the frame's first call.",
                        "Its blend is ONE_MINUS_DST_ALPHA + ONE, and that of call 0 is source over.",
                        "Its scissor is 20 × 10 at (2, 3), and that of call 1 is off.",
                        "It reads pixels that call 2 may have drawn, so they have to be copied first.");
        assertThat(calls.get(2).content().bounds()).isEqualTo(Rect.of(2, 3, 20, 10));
        assertThat(calls).extracting(call -> call.content().pixels()).containsExactly(4096L, 256L, 200L, 256L);
    }

    @EachBackend
    void eachLayerHasItsSurfaceAndItsPixels(Gpu gpu) {
        Inspection inspection = gpu.shared().inspect(64, 64, canvas -> {
            for (int color : new int[] {0xFFFF0000, 0xFF0000FF}) {
                canvas.saveLayer(Layer.of(Effect.blur(1)));
                canvas.fillRect(10, 20, 30, 12, color);
                canvas.restore();
            }
        });

        Report report = inspection.report();
        assertAgreesWithStats(inspection);
        assertThat(report.surfaces()).hasSize(1 + inspection.stats().surfaces());
        Rect withFringe = Rect.of(9, 19, 32, 14);
        // In an ordinary frame, the second would have taken the texture of the first.
        assertThat(report.surfaces())
                .filteredOn(surface -> surface.role().equals("layer or effect"))
                .extracting(
                        Report.Surface::bounds,
                        surface -> surface.picture().orElseThrow().image().argb(15, 6))
                .containsExactlyInAnyOrder(tuple(withFringe, 0xFFFF0000), tuple(withFringe, 0xFF0000FF));
    }

    @AnyBackend
    void aLayerInPerspectiveLiesOffThePicture(Gpu gpu) {
        Report report = report(gpu, canvas -> {
            canvas.saveLayer(
                    Layer.DEFAULT.withPerspective(Perspective.camera(32, 32, 99).rotateY(0.3), Rect.of(0, 0, 40, 40)));
            canvas.fillRect(0, 0, 40, 40, GLASS);
            canvas.restore();
        });

        assertThat(report.surfaces()).extracting(Report.Surface::onPicture).containsExactly(true, false);
        assertThat(report.calls()).extracting(Report.Call::surfaces).containsExactly(List.of(), List.of(1));
    }

    @AnyBackend
    void eachClipHasItsWay(Gpu gpu) {
        Report report = report(gpu, canvas -> {
            canvas.clipRect(4, 4, 40, 56);
            canvas.clipRoundRect(0, 8, 60, 50, 9);
            canvas.clip(triangle(0));
            canvas.clip(Pictures.generate(4, 4, (x, y) -> GLASS).region(), 0, 0, 64, 64);
            canvas.clip(triangle(1), ClipMode.HARD_INTERSECT.named("keyhole"));
            canvas.clipEllipse(20, 20, 8, 5, ClipMode.DIFFERENCE);
            canvas.fillRect(0, 0, 64, 64, GLASS);
        });

        assertThat(report.clips())
                .extracting(clip -> clip.name().orElse(clip.shape()), Report.ClipUse::way, Report.ClipUse::difference)
                .containsExactly(
                        tuple("upright rectangle", Way.BOX, false),
                        tuple("rounded rectangle", Way.FORMULA, false),
                        tuple("path or mesh", Way.CELLS, false),
                        tuple("image", Way.IMAGE, false),
                        tuple("keyhole", Way.STENCIL_DEPTH, false),
                        tuple("ellipse", Way.FORMULA, true));
        assertThat(report.clips().get(0).bounds()).isEqualTo(Rect.of(4, 4, 40, 56));
        assertThat(report.clips().get(1).outline())
                .map(value -> value + 0.0)
                .containsExactly(1., 0., 0., 1., 30., 33., 30., 25., 9., 9.);
        assertThat(report.calls()).extracting(Report.Call::route).containsExactly(Route.STENCIL_MASK, Route.RASTERISER);
    }

    @AnyBackend
    void clipsThatGetNoPlaneAreShadedOrLeftOut(Gpu gpu) {
        Report report = report(gpu, canvas -> {
            List<Clip> clips = new ArrayList<>();
            for (int i = 0; i < 10; i++) {
                canvas.save();
                canvas.clip(triangle(i), i == 9 ? ClipMode.HARD_INTERSECT.expendable() : ClipMode.HARD_INTERSECT);
                clips.add(canvas.captureClip());
                canvas.restore();
            }
            for (int i = 0; i < 20; i++) {
                canvas.setClip(clips.get(i % 10));
                canvas.fillRect(0, 0, 64, 64, GLASS);
            }
        });

        assertThat(report.stats().hardClips()).isEqualTo(new FrameStats.HardClips(8, 1, 1));
        List<Way> ways = report.clips().stream()
                .filter(Report.ClipUse::hard)
                .map(Report.ClipUse::way)
                .toList();
        assertThat(ways.subList(0, 8)).containsOnly(Way.STENCIL_PLANE);
        assertThat(ways.subList(8, 10)).containsExactly(Way.CELLS, Way.LEFT_OUT);
    }

    @AnyBackend
    void aLongChainOfClipsIsOnASurface(Gpu gpu) {
        Report report = report(gpu, canvas -> {
            for (int i = 0; i < 18; i++) {
                canvas.clipEllipse(32, 32, 30 - i, 30 - i);
            }
            canvas.fillRect(0, 0, 64, 64, GLASS);
        });

        assertThat(report.clips())
                .filteredOn(clip -> clip.shape().equals("ellipse"))
                .hasSize(18);
        assertThat(report.clips())
                .filteredOn(clip -> !clip.shape().equals("ellipse"))
                .extracting(Report.ClipUse::way)
                .containsExactly(Way.SURFACE);
        assertThat(report.surfaces()).extracting(Report.Surface::role).containsExactly("picture", "chain of clips");
    }

    @AnyBackend
    void theTexturesShowEachImageWhereItLies(Gpu gpu) {
        Image small = Pictures.generate(33, 17, (x, y) -> 0xFF000000 | x << 8 | y);
        Image wide = Pictures.generate(2100, 2, (x, y) -> 0xFF000000 | x);
        // The pages of a shared renderer may be so many that their pictures are reduced.
        Renderer renderer = gpu.open();
        try (Target target = renderer.createTarget(5, 5)) {
            Report report = renderer.inspect(
                            64,
                            64,
                            canvas -> List.of(wide, target.image(), small).forEach(image -> canvas.draw(image, 0, 0)))
                    .report();

            assertHolds(report.textures().get(0), small);
            List<Report.Texture> slots = report.calls().get(0).textures().stream()
                    .map(report.textures()::get)
                    .toList();
            assertThat(slots).extracting(Report.Texture::role).containsExactly("Texture", "Target or host's texture");
            assertHolds(slots.get(0), wide);
        }
    }

    @AnyBackend
    void imagesThatTheBudgetCannotKeepAreShownAsStreamed(Gpu gpu) {
        Image large = Pictures.generate(2100, 1000, (x, y) -> 0xFF000000 | x);
        Renderer renderer = gpu.open(gpu.faultyDriver(), gpu.options().withMemoryBudget(0));

        Report report =
                renderer.inspect(8, 8, canvas -> canvas.draw(large, 0, 0)).report();

        Report.Texture texture =
                report.textures().get(report.calls().get(0).textures().get(0));
        assertThat(texture.role()).startsWith("Streamed");
        assertHolds(texture, large);
    }

    @AnyBackend
    void aFailingDriverSpoilsNoReport(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Image tile = Pictures.generate(4, 4, (x, y) -> GLASS);
        Consumer<Canvas> drawing = canvas -> canvas.draw(tile, 0, 0);
        int failed = 0;
        do {
            driver.failAllocation(++failed);
            Report report = renderer.inspect(8, 8, drawing).report();
            assertThat(report.calls()).hasSize(1);
            assertThat(report.overdraw().shaded()).isEqualTo(16);
        } while (driver.disarm());

        assertThat(failed).isGreaterThan(2);
    }

    @AnyBackend
    void theCommandsOfA3dViewAreListed(Gpu gpu) {
        Scene3D scene = new Scene3D();
        scene.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.of(0xFF80A060)));
        Inspection inspection =
                gpu.shared().inspect(64, 64, canvas -> scene.draw(canvas, new Camera3D().lookAt(4, 3, 6, 0, 0, 0)));

        assertAgreesWithStats(inspection);
        Report.Call call = inspection.report().calls().get(0);
        assertThat(call.route()).isEqualTo(Route.GPU_CODE);
        assertThat(call.state()).containsEntry("Code", Scene3D.class.getName());
        assertThat(call.content().bounds()).isEqualTo(Rect.of(0, 0, 64, 64));
        assertThat(String.join("\n", call.step().commands()))
                .contains("dispatch", "begin a pass on layer 0", "draw indirectly");
    }

    @AnyBackend
    void aCompositedCallSaysSo(Gpu gpu) {
        Image tile = Pictures.generate(2, 2, (x, y) -> GLASS);
        Inspection inspection = gpu.compositing().inspect(128, 128, canvas -> {
            for (int i = 0; i < 10_000; i++) {
                canvas.draw(tile, i % 100, Math.floorDiv(i, 100));
            }
        });

        assertAgreesWithStats(inspection);
        assertThat(inspection.report().calls()).extracting(Report.Call::route).containsExactly(Route.COMPOSITOR);
        assertThat(inspection.report().overdraw().shaded()).isEqualTo(40_000);
    }

    @AnyBackend
    void aTargetGetsItsFrameOnce(Gpu gpu) {
        Renderer renderer = gpu.shared();
        AtomicInteger recordings = new AtomicInteger();
        try (Target target = renderer.createTarget(8, 8)) {
            Inspection inspection = renderer.inspect(target, canvas -> {
                recordings.incrementAndGet();
                canvas.draw(target.image(), 0, 0);
                canvas.fillRect(0, 0, 8, 8, 0x40FFFFFF);
            });

            assertThat(recordings).hasValue(1);
            assertThat(Color.alpha(inspection.picture().argb(4, 4))).isEqualTo(0x40);
            Pictures.assertIdentical("inspected-target", target.read(), inspection.picture());
        }
    }

    @AnyBackend
    void codeThatFailsUnderTheProbeLeavesTheRendererAsItWas(Gpu gpu) {
        List<Class<?>> seen = new ArrayList<>();
        DeviceCode code = frame -> {
            seen.add(frame.commands().getClass());
            if (!frame.commands().getClass().equals(seen.get(0))) {
                frame.commands().endPass();
            }
        };

        assertThatThrownBy(() -> report(gpu, canvas -> canvas.run(code))).isInstanceOf(IllegalStateException.class);

        gpu.shared().render(8, 8, canvas -> canvas.run(code));
        assertThat(seen).last().isEqualTo(seen.get(0));
    }

    private static Report report(Gpu gpu, Consumer<Canvas> drawing) {
        Inspection inspection = gpu.shared().inspect(64, 64, drawing);
        assertAgreesWithStats(inspection);
        return inspection.report();
    }

    private static void assertAgreesWithStats(Inspection inspection) {
        FrameStats stats = inspection.stats();
        List<Report.Call> calls = inspection.report().calls();
        List<BreakReason> reasons =
                calls.stream().flatMap(call -> call.reason().stream()).toList();
        assertThat(reasons)
                .isEqualTo(stats.breaks().stream()
                        .map(FrameStats.BatchBreak::reason)
                        .toList());
        assertThat(calls.stream().mapToInt(call -> call.step().drawCalls()).sum())
                .isEqualTo(stats.drawCalls());
        assertThat(calls).filteredOn(call -> call.route() == Route.COMPOSITOR).hasSize(stats.composited());
    }

    private static void assertHolds(Report.Texture texture, Image image) {
        Image pixels = texture.picture().orElseThrow().image();
        assertThat(texture.images()).anySatisfy(resident -> {
            Rect place = resident.place();
            assertThat(resident.sampled()).isTrue();
            assertThat(place.width()).isEqualTo(image.width());
            Image held = Pictures.generate(
                    image.width(), image.height(), (x, y) -> pixels.argb((int) place.x() + x, (int) place.y() + y));
            Pictures.assertIdentical("texture", held, image);
        });
    }

    private static VectorPath triangle(int shift) {
        return VectorPath.builder()
                .moveTo(shift, 0)
                .lineTo(60, shift)
                .lineTo(10, 62)
                .close()
                .build();
    }
}
