package dev.sheaf.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DeviceProvider;
import dev.sheaf.gpu.device.Limits;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Opens renderers and devices on one backend for a test, with the driver's checks on, and closes them after it. */
public final class Gpu {
    private static final List<String> MESSAGES = new CopyOnWriteArrayList<>();
    private static final List<Runnable> CLOSERS = new CopyOnWriteArrayList<>();

    /** Starting a device and compiling its shaders takes longer than most tests, so one renderer serves many. */
    private static final Map<Backend, Renderer> SHARED = new EnumMap<>(Backend.class);

    private static final Map<Backend, Renderer> COMPOSITING = new EnumMap<>(Backend.class);

    private final Backend backend;

    private Gpu(Backend backend) {
        this.backend = backend;
    }

    public static Stream<Gpu> all() {
        return Stream.of(Backend.values()).map(Gpu::new);
    }

    public static Stream<Gpu> any() {
        return System.getProperty("sheaf.everywhere") != null ? all() : Stream.of(of(Backend.VULKAN));
    }

    public static Gpu of(Backend backend) {
        return new Gpu(backend);
    }

    public Backend backend() {
        return backend;
    }

    /**
     * Returns options for this backend that report the driver's messages to the running test. The compositor is off, since
     * many tests demand identical pixels, unless the property {@code sheaf.compositor} is set.
     */
    public RendererOptions options() {
        return System.getProperty("sheaf.compositor") == null ? allOn().without(Optimization.COMPOSITOR) : allOn();
    }

    /** Returns a renderer with default settings that other tests have used, and will use. */
    public Renderer shared() {
        return SHARED.computeIfAbsent(backend, key -> Renderer.offscreen(options()));
    }

    /** Returns a new renderer with some optimisations off. */
    public Renderer open(Optimization... disabled) {
        return closeAfterTest(Renderer.offscreen(options().without(disabled)));
    }

    /** Returns a new renderer on a device that claims to have other limits, with some optimisations off. */
    public Renderer open(Limits limits, Optimization... disabled) {
        return closeAfterTest(Renderer.open(
                () -> LimitedDevice.wrap(openDevice(), limits), options().without(disabled)));
    }

    /** Returns a driver whose devices are this backend's. */
    public FaultyDriver faultyDriver() {
        return new FaultyDriver(this::openDevice);
    }

    /** Returns a new renderer on a driver's devices. */
    public Renderer open(FaultyDriver driver, RendererOptions options) {
        return closeAfterTest(Renderer.open(driver, options));
    }

    /** Returns a new renderer that draws as it would on an ordinary GPU, whatever the driver, with some optimisations off. */
    public Renderer asHardware(Optimization... disabled) {
        return closeAfterTest(Renderer.open(
                () -> LimitedDevice.rename(openDevice(), "GPU"), options().without(disabled)));
    }

    /** Returns a renderer, which other tests use too, on a device that passes for one on which the compositor wins. */
    public Renderer compositing() {
        return COMPOSITING.computeIfAbsent(
                backend, key -> Renderer.open(() -> LimitedDevice.rename(openDevice(), "NVIDIA H100"), allOn()));
    }

    /** Returns a new device for this thread, which the caller closes. */
    public Device openDevice() {
        return openDevice(MESSAGES::add);
    }

    /** Returns the same with the driver's checks off, unless there is a listener for them. */
    public Device openDevice(@Nullable Consumer<String> debug) {
        DeviceProvider provider = ServiceLoader.load(DeviceProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(candidate -> candidate.provides(backend))
                .findFirst()
                .orElseThrow();
        return provider.find(backend).get(0).open(debug);
    }

    /** Returns the driver's messages so far and forgets them, for a test that provokes one. */
    public List<String> takeMessages() {
        return drainMessages();
    }

    @Override
    public String toString() {
        return backend.id();
    }

    private RendererOptions allOn() {
        return RendererOptions.DEFAULT.withBackend(backend).withDebug(MESSAGES::add);
    }

    private static Renderer closeAfterTest(Renderer renderer) {
        CLOSERS.add(renderer::close);
        return renderer;
    }

    private static List<String> drainMessages() {
        List<String> messages = List.copyOf(MESSAGES);
        MESSAGES.clear();
        return messages;
    }

    /** Closes what the test opened, and fails it if a driver complained, about leaks at closing too. */
    public static final class Check implements AfterEachCallback {
        /** For JUnit. */
        public Check() {}

        @Override
        public void afterEach(ExtensionContext context) {
            CLOSERS.forEach(Runnable::run);
            CLOSERS.clear();
            assertThat(drainMessages()).as("messages from the driver's checks").isEmpty();
        }
    }
}
