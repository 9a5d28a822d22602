package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.GpuMemoryException;
import dev.sheaf.gpu.Inspection;
import dev.sheaf.gpu.Readback;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Timeout;

/** A driver that runs out of memory, or loses its device, at any call. */
@Timeout(300)
class RecoveryTest {
    private static final int SIDE = 48;

    /** Each loss starts a device and compiles its shaders, so the usual run tries only some of the places. */
    private static final int STRIDE = System.getProperty("sheaf.everywhere") == null ? 5 : 1;

    private final Image small = Pictures.noise(20, 20, 1);
    private final Image wide = Pictures.noise(2050, 4, 2);
    private final QuadList list = new QuadList();

    RecoveryTest() {
        list.resize(1).setSprite(0, small.region(), 4, 24, 20, 20, 0, Flip.NONE, Color.WHITE, Paint.DEFAULT);
    }

    @EachBackend
    void whicheverAllocationFailsTheFrameIsTheSame(Gpu gpu) {
        Image expected = gpu.shared().render(SIDE, SIDE, this::draw);
        int stride = gpu.backend() == Backend.VULKAN ? Math.min(2, STRIDE) : STRIDE;
        int failing = 1;
        for (boolean happened = true; happened; failing += stride) {
            FaultyDriver driver = gpu.faultyDriver();
            try (Renderer renderer = Renderer.open(driver, gpu.options())) {
                driver.failAllocation(failing);
                Target target = renderer.createTarget(SIDE, SIDE);
                renderer.render(target, this::draw);
                assertIdentical(gpu + "-allocation-" + failing, target.read(), expected);
                assertThat(renderer.losses()).isZero();
                happened = driver.disarm();
            }
        }
        assertThat(failing).isGreaterThan(10);
    }

    @EachBackend
    void whereverTheDeviceIsLostThePictureIsTheSame(Gpu gpu) {
        Image expected = gpu.shared().render(SIDE, SIDE, this::draw);
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        int losses = 0;
        for (int call = 1; ; call += Math.min(2, STRIDE)) {
            driver.loseDeviceAt(call);
            assertIdentical(gpu + "-loss-" + call, renderer.render(SIDE, SIDE, this::draw), expected);
            if (!driver.disarm()) {
                break;
            }
            assertThat(renderer.losses()).isEqualTo(++losses);
        }
        assertThat(losses).isGreaterThan(2);
        assertThat(driver.closed()).isEqualTo(losses);
    }

    @AnyBackend
    void aFrameOnATargetIsRightOrSaysThatItIsLost(Gpu gpu) {
        Image expected = gpu.shared().render(SIDE, SIDE, this::draw);
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Target target = renderer.createTarget(SIDE, SIDE);
        renderer.render(target, this::draw);
        target.read();
        Set<Boolean> outcomes = new HashSet<>();
        for (int call = 1; ; call += Math.min(2, STRIDE)) {
            driver.loseDeviceAt(call);
            renderer.render(target, this::draw);
            Throwable failure = catchThrowable(() -> assertIdentical("target-loss", target.read(), expected));
            if (!driver.disarm()) {
                break;
            }
            outcomes.add(target.isLost());
            if (target.isLost()) {
                assertThat(failure).isInstanceOf(GpuException.class).hasMessageContaining("draw its frame again");
                renderer.render(target, this::draw);
                assertIdentical("target-redrawn", target.read(), expected);
            } else {
                assertThat(failure).isNull();
            }
        }
        assertThat(outcomes).containsOnly(true, false);
    }

    @AnyBackend
    void aLossTellsOfTargetsReadbacksAndPlugInsAndOfWhatDrawsThem(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Target cache = renderer.createTarget(20, 20);
        Target screen = renderer.createTarget(20, 20);
        Consumer<Canvas> fill = canvas -> canvas.draw(small, 0, 0);
        Consumer<Canvas> show = canvas -> canvas.draw(cache.image(), 0, 0);
        List<GpuBuffer> made = new ArrayList<>();
        DeviceCode plugin = frame -> frame.keep(made, GpuBuffer.class, (first, key) -> {
            key.add(first.device().createBuffer(16, Memory.DEVICE));
            return key.get(key.size() - 1);
        });
        renderer.render(cache, fill);
        renderer.render(screen, show);
        renderer.run(plugin);
        Readback readback = cache.readAsync();

        driver.loseDeviceAt(1);
        renderer.render(screen, show);
        assertThat(renderer.losses()).isEqualTo(1);
        assertThat(renderer.stats().missingImages()).isEqualTo(1);
        assertThat(List.of(cache, screen)).allMatch(Target::isLost);
        assertThat(readback.isReady()).isTrue();
        assertThatThrownBy(readback::toImage).hasMessageContaining("lost");
        assertThatThrownBy(screen::read).hasMessageContaining("lost");
        assertThatThrownBy(() -> renderer.render(20, 20, show)).hasMessageContaining("draw that target again");
        assertThatIllegalArgumentException().isThrownBy(() -> renderer.read(made.get(0)));
        renderer.run(plugin);
        assertThat(made).extracting(GpuBuffer::isOpen).containsExactly(false, true);

        renderer.render(cache, fill);
        renderer.render(screen, show);
        readback.refresh();
        assertIdentical("redrawn-screen", screen.read(), small);
        assertIdentical("redrawn-readback", readback.toImage(), small);
    }

    @AnyBackend
    void framesKeepCountingOnANewDevice(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        List<Long> numbers = new ArrayList<>();
        DeviceCode plugin = frame -> numbers.add(frame.number());
        renderer.run(plugin);
        driver.loseDeviceAt(1);
        renderer.run(plugin);
        assertThat(renderer.losses()).isEqualTo(1);
        assertThat(numbers.get(1)).isGreaterThan(numbers.get(0));
    }

    @AnyBackend
    void anInspectionWhoseFiguresWentWithTheDeviceSaysSo(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        List<String> refusals = new ArrayList<>();
        // How many calls it takes to submit a frame and read it back depends on the driver's pace.
        for (int call = 3; call <= 8; call++) {
            int fatal = call;
            AtomicBoolean first = new AtomicBoolean(true);
            DeviceCode plugin = frame -> {
                if (first.getAndSet(false)) {
                    driver.loseDeviceAt(fatal);
                }
            };
            try {
                Inspection whole = renderer.inspect(4, 4, canvas -> canvas.run(plugin));
                assertThat(whole.stats().drawCalls()).as("call " + call).isEqualTo(1);
            } catch (GpuException e) {
                refusals.add(e.getMessage());
            }
            assertThat(driver.disarm()).as("call " + call + " was reached").isTrue();
        }
        assertThat(refusals).isNotEmpty().allMatch(message -> message.contains("inspect it again"));
        Inspection again = renderer.inspect(4, 4, canvas -> canvas.run((DeviceCode) frame -> {}));
        assertThat(again.stats().drawCalls()).isEqualTo(1);
    }

    @AnyBackend
    void aFrameThatCannotStartAgainIsLostAndTheNextIsRight(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Target target = renderer.createTarget(SIDE, SIDE);
        Consumer<Canvas> over = canvas -> {
            canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
            canvas.draw(small, 0, 0);
            canvas.restore();
        };
        renderer.render(target, canvas -> canvas.draw(small, 0, 0));
        renderer.finish();
        driver.setCapacity(driver.bytes());
        renderer.renderOver(target, over, (x, y, width, height) -> {});
        renderer.finish();
        assertThat(target.isLost()).isTrue();
        assertThat(renderer.losses()).isEqualTo(1);

        renderer.render(target, over);
        assertIdentical("after-lost-frame", target.read(), gpu.shared().render(SIDE, SIDE, over));
    }

    @AnyBackend
    void aDeviceThatStaysAwayIsReportedUntilItIsBack(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        Target target = renderer.createTarget(4, 4);
        driver.loseDeviceAt(1);
        driver.refuseOpenings(2);
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThatThrownBy(() -> renderer.render(target, this::draw))
                    .isInstanceOf(DeviceLostException.class)
                    .hasMessageContaining("cannot be opened again: the test's driver is away");
        }
        target.close();
        assertIdentical("back", renderer.render(20, 20, canvas -> canvas.draw(small, 0, 0)), small);
    }

    @AnyBackend
    void aFrameThatBringsEachDeviceDownIsGivenUp(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        Renderer renderer = gpu.open(driver, gpu.options());
        assertThatThrownBy(() -> renderer.run(frame -> driver.loseDeviceAt(1))).isInstanceOf(DeviceLostException.class);
        assertThat(driver.opened()).isEqualTo(2);
        assertIdentical("given-up", renderer.render(20, 20, canvas -> canvas.draw(small, 0, 0)), small);
    }

    @EachBackend
    void theLossOfAHostsDeviceIsReportedAndItStillCloses(Gpu gpu) {
        FaultyDriver driver = gpu.faultyDriver();
        try (Renderer renderer = Renderer.on(driver.get(), gpu.options());
                Target target = renderer.createTarget(4, 4)) {
            driver.loseDeviceAt(2);
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(() -> renderer.render(target, this::draw))
                        .isInstanceOf(DeviceLostException.class)
                        .hasMessageContaining("the host's");
            }
        }
    }

    @EachBackend
    void theRealDriversRefusalIsAShortageOfMemory(Gpu gpu) {
        // The driver's checks are off, since they would rightly complain.
        try (Renderer renderer = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(gpu.backend()))) {
            assertThatThrownBy(() -> renderer.run(frame -> frame.device().createBuffer(1L << 50, Memory.UPLOAD)))
                    .isInstanceOf(GpuMemoryException.class);
            assertIdentical(gpu + "-refused", renderer.render(20, 20, canvas -> canvas.draw(small, 0, 0)), small);
        }
    }

    /** Needs the pages, a slot, the heap of lists and a surface. */
    private void draw(Canvas canvas) {
        canvas.draw(wide, 0, 0, SIDE, 20, Paint.DEFAULT);
        canvas.draw(list);
        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
        canvas.draw(small, 14, 10);
        canvas.restore();
    }
}
