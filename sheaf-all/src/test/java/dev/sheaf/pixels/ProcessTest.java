package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;
import static org.lwjgl.system.JNI.callV;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.DriverThread;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.FaultyDriver;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Programs;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can only be seen from outside a program: other drivers, no drivers, and how it ends. */
class ProcessTest {
    @TempDir
    Path folder;

    private String classPath = System.getProperty("java.class.path");
    private Class<?> program = ProcessTest.class;

    /** Asks a backend for a texture of half floats. */
    static final class HalfFloats {
        private HalfFloats() {}

        public static void main(String[] args) {
            try (Device device = Gpu.of(Backend.valueOf(args[0])).openDevice()) {
                Columns.texture(device, Format.RGBA16F);
            }
        }
    }

    /** Checks a device's features, and prints what it lacks and whatever the driver complained of. */
    static final class Features {
        private Features() {}

        public static void main(String[] args) {
            Gpu gpu = Gpu.of(Backend.valueOf(args[0]));
            try (Device device = gpu.openDevice()) {
                Easel.checkEverything(device);
                System.out.print(device.limits().firstInstance() + " "
                        + device.limits().floatDepth() + " " + gpu.takeMessages());
            }
        }
    }

    /** Culls with enough batches to need every pass. */
    static final class Culls {
        private Culls() {}

        public static void main(String[] args) {
            CullWorld world = CullWorld.shuffled(1, 500, 200);
            try (CullRig rig = new CullRig(Gpu.of(Backend.valueOf(args[0])).shared(), world)) {
                world.check("all", rig.cull(), i -> true);
            }
        }
    }

    /** Ends while a thread is drawing. */
    static final class EndsWhileDrawing {
        private EndsWhileDrawing() {}

        public static void main(String[] args) throws InterruptedException {
            Renderer renderer = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(Backend.valueOf(args[0])));
            Target target = renderer.createTarget(64, 64);
            CountDownLatch frames = new CountDownLatch(5);
            Thread drawer = new Thread(() -> {
                while (true) {
                    renderer.render(target, canvas -> canvas.fillRect(0, 0, 64, 64, Color.WHITE));
                    frames.countDown();
                }
            });
            drawer.setDaemon(true);
            drawer.start();
            frames.await();
        }
    }

    /** Ends from within GPU code, in the middle of a pass. It prints what the driver complained of, and how many devices were closed. */
    static final class EndsInGpuCode {
        private EndsInGpuCode() {}

        public static void main(String[] args) {
            Gpu gpu = Gpu.of(Backend.valueOf(args[0]));
            FaultyDriver driver = gpu.faultyDriver();
            Renderer renderer = gpu.open(driver, gpu.options());
            DriverThread.atExit(
                    DriverThread.Stage.THREAD_STATE,
                    () -> System.out.print(gpu.takeMessages() + " closed " + driver.closed()));
            DeviceCode exit = frame -> {
                frame.commands().beginPass(frame.surface(), null, null);
                System.exit(3);
            };
            renderer.render(64, 64, canvas -> {
                canvas.fillCircle(32, 32, 20, Color.WHITE);
                canvas.run(exit);
            });
        }
    }

    /** Ends from within the debug listener, while OpenGL waits for that to return. It prints once the exit hook has got past the devices. */
    static final class EndsInListener {
        private EndsInListener() {}

        public static void main(String[] args) {
            RendererOptions options = RendererOptions.DEFAULT.withBackend(Backend.valueOf(args[0]));
            Renderer renderer = Renderer.offscreen(options.withDebug(message -> System.exit(4)));
            DriverThread.atExit(DriverThread.Stage.THREAD_STATE, () -> System.out.print("all closed"));
            renderer.run(frame -> callV(-1, eglGetProcAddress("glEnable")));
        }
    }

    /** Draws a scene to a file, and ends without closing its renderer. */
    public static void main(String[] args) throws IOException {
        RendererOptions options = RendererOptions.DEFAULT;
        if (!args[0].equals("auto")) {
            options = options.withBackend(Backend.valueOf(args[0])).withDebug(System.out::println);
        }
        Renderer renderer = Renderer.offscreen(options);
        Target target = renderer.createTarget(RandomScene.WIDTH, RandomScene.HEIGHT);
        for (int seed = 0; seed < 5; seed++) {
            renderer.render(target, RandomScene.drawing(seed));
        }
        target.read().write(Path.of(args[1]));
        System.out.print(renderer.device().backend() + " " + renderer.device().version());
        renderer.render(target, RandomScene.drawing(0));
        if (args.length > 2) {
            System.exit(0);
        }
    }

    @EachBackend
    void aProgramThatForgetsToCloseExitsCleanly(Gpu gpu) throws Exception {
        assertThat(run(0, Map.of(), gpu.backend().name()))
                .startsWith(gpu.backend().name());
        assertThat(run(0, Map.of(), gpu.backend().name(), "exit"))
                .startsWith(gpu.backend().name());
    }

    @AnyBackend
    void aProgramThatEndsWhileAThreadDrawsExitsCleanly(Gpu gpu) throws Exception {
        program = EndsWhileDrawing.class;
        assertThat(run(0, Map.of(), gpu.backend().name())).doesNotContain("fatal error");
    }

    /** NVIDIA's driver crashes a process that ends with a device open. */
    @EachBackend
    void gpuCodeThatEndsTheProgramHasItsDeviceClosed(Gpu gpu) throws Exception {
        program = EndsInGpuCode.class;
        assertThat(run(3, Map.of(), gpu.backend().name())).startsWith("[] closed 1");
    }

    @Test
    void aDebugListenerThatEndsTheProgramHasItsDeviceClosed() throws Exception {
        program = EndsInListener.class;
        assertThat(run(4, Map.of(), "OPENGL")).startsWith("all closed");
    }

    @ParameterizedTest
    @CsvSource({
        "OPENGL,MESA_GL_VERSION_OVERRIDE,4.3,-GL_ARB_buffer_storage -GL_ARB_clip_control -GL_ARB_shader_draw_parameters",
        "GLES,MESA_GLES_VERSION_OVERRIDE,3.1,-GL_EXT_buffer_storage -GL_EXT_disjoint_timer_query -GL_EXT_clip_control"
                + " -GL_EXT_sRGB_write_control -GL_OES_draw_elements_base_vertex -GL_EXT_draw_elements_base_vertex"
    })
    @Tag("mesa")
    void theOldestVersionsWithNoExtensionsDrawTheSame(
            Backend backend, String variable, String version, String extensions) throws Exception {
        Map<String, String> floor = Map.of(variable, version, "MESA_EXTENSION_OVERRIDE", extensions);
        String output = run(0, floor, backend.name());

        assertThat(output).startsWith(backend.name()).contains(" " + version + " ");
        Renderer usual = Gpu.of(backend).shared();
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        RandomScene.render(usual, 4).write(expected, "png");
        Pictures.assertIdentical(
                "floor-" + backend, Image.read(folder.resolve("out.png")), Image.read(expected.toByteArray()));

        program = Features.class;
        assertThat(run(0, floor, backend.name())).startsWith("false false []");
    }

    @Test
    @Tag("mesa")
    void halfFloatsOnTheOldestOpenGlEsNameTheMissingExtension() throws Exception {
        program = HalfFloats.class;
        Map<String, String> bare = Map.of(
                "MESA_GLES_VERSION_OVERRIDE",
                "3.1",
                "MESA_EXTENSION_OVERRIDE",
                "-GL_EXT_color_buffer_half_float -GL_EXT_color_buffer_float");

        assertThat(run(1, bare, "GLES")).contains("GpuException", "GL_EXT_color_buffer_half_float");
    }

    @Test
    @Tag("mesa")
    void autoFallsBackPastBackendsThatAreMissingOrTooOld() throws Exception {
        assertThat(run(0, Map.of("VK_DRIVER_FILES", "none.json"), "auto")).startsWith("OPENGL");
        assertThat(run(0, Map.of("VK_DRIVER_FILES", "none.json", "MESA_GL_VERSION_OVERRIDE", "4.1"), "auto"))
                .startsWith("GLES");
    }

    @Test
    void withNoDriverItSaysWhatToInstall() throws Exception {
        Map<String, String> none =
                Map.of("VK_DRIVER_FILES", "none.json", "__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");

        assertThat(run(1, none, "auto")).contains("No usable graphics device", "mesa-vulkan-drivers", "libegl-mesa0");
    }

    @Test
    void theBuiltInShadersNeedNoCompiler() throws Exception {
        dropFromClassPath("shaderc");

        assertThat(run(0, Map.of(), "VULKAN")).startsWith("VULKAN");
        program = Culls.class;
        run(0, Map.of(), "VULKAN");
    }

    @Test
    void withNoNativesItDoesNotBlameTheDriver() throws Exception {
        dropFromClassPath("natives");

        assertThat(run(1, Map.of(), "auto"))
                .contains("LWJGL's natives for this platform")
                .doesNotContain("apt install");
    }

    private void dropFromClassPath(String word) {
        classPath = Stream.of(classPath.split(File.pathSeparator))
                .filter(entry -> !entry.contains(word))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private String run(int status, Map<String, String> environment, String backend, String... more) throws Exception {
        Path log = folder.resolve("log");
        List<String> command = Programs.java(program, "-cp", classPath);
        command.addAll(List.of(backend, folder.resolve("out.png").toString()));
        command.addAll(List.of(more));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(log.toFile())
                .redirectError(folder.resolve("errors").toFile());
        builder.environment().putAll(environment);
        int actual = Programs.run(builder, 60);
        String output = Files.readString(log) + Files.readString(folder.resolve("errors"));
        assertThat(actual).as(output).isEqualTo(status);
        return output;
    }
}
