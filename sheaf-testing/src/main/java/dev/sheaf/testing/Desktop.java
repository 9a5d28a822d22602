package dev.sheaf.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An X server and a window manager of a test's own, with a user's hands and eyes. */
public final class Desktop implements AutoCloseable {
    public static final int WIDTH = 640;
    public static final int HEIGHT = 480;

    private static final List<String> PROGRAMS = List.of("Xvfb", "openbox", "xdotool", "xclip", "xprop", "xwininfo");

    /** Only a failing test waits this long. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(40);

    private final Path folder;
    private final Process server;
    private final String display;
    private final Process manager;

    private Desktop(Path folder) throws IOException {
        this.folder = folder;
        // The server picks a free display and prints its number, and keeps its screen in a file. It ends when its input
        // does, and so even if this process crashes.
        String script =
                "Xvfb -displayfd 1 -nolisten tcp -noreset -fbdir \"$0\" -screen 0 $1 & exec >&-; read line; kill $!; wait";
        server = new ProcessBuilder("sh", "-c", script, folder.toString(), WIDTH + "x" + HEIGHT + "x24")
                .redirectError(Redirect.DISCARD)
                .start();
        display = ":" + requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
        // Defaults, not the user's own settings.
        Path ready = folder.resolve("ready");
        ProcessBuilder openbox = program("openbox", "--sm-disable", "--startup", "touch " + ready);
        openbox.environment().put("XDG_CONFIG_HOME", folder.toString());
        openbox.environment().put("XDG_CACHE_HOME", folder.toString());
        manager = openbox.redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        await("the window manager", () -> Files.exists(ready));
        parkPointer();
    }

    /** Starts a desktop, or skips the test if a program for it is missing. */
    public static Desktop start() {
        for (String program : PROGRAMS) {
            assumeTrue(
                    Pattern.compile(File.pathSeparator)
                            .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                            .anyMatch(entry -> Files.isExecutable(Path.of(entry, program))),
                    program + " is not installed; scripts/test installs it");
        }
        try {
            return new Desktop(Files.createTempDirectory("sheaf-desktop"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tries until something holds. The server and the window manager each take their own time. */
    public static void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - start).as("the wait for " + what).isLessThan(PATIENCE_NANOS);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }

    /** Returns the value for {@code DISPLAY}. */
    public String display() {
        return display;
    }

    /** Prepares a program to run on this desktop and no other. */
    public ProcessBuilder program(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
        builder.environment().putAll(Map.of("DISPLAY", display, "LC_ALL", "C.UTF-8"));
        return builder;
    }

    /** Prepares a class of the tests' class path to run on this desktop, in a Java process of its own. */
    public ProcessBuilder java(Class<?> main, String... arguments) {
        ProcessBuilder builder = program(Programs.java(
                        main,
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "--sun-misc-unsafe-memory-access=allow",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Djava.awt.headless=true")
                .toArray(String[]::new));
        builder.command().addAll(List.of(arguments));
        return builder.redirectErrorStream(true);
    }

    /** Waits for a window to show whose title matches a pattern, and returns it. */
    public long findWindow(String title) {
        String[] search = {"xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title};
        await("the window " + title, () -> run(search).matches("\\d+"));
        return Long.parseLong(run(search));
    }

    /** Runs a program to its end, and returns what it printed. */
    public String run(String... command) {
        try (InputStream output =
                program(command).redirectErrorStream(true).start().getInputStream()) {
            return new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Works the keyboard and the mouse, by a line of xdotool's commands. */
    public String xdotool(String commands) {
        return run(("xdotool " + commands).split(" ", -1));
    }

    /** Moves the pointer out of the way, since the screen's pixels include it. */
    public void parkPointer() {
        xdotool("mousemove " + (WIDTH - 1) + " " + (HEIGHT - 1));
    }

    /** Returns the screen's pixels inside a window's frame. */
    public Rect area(long window) {
        String info = run("xwininfo", "-id", Long.toString(window));
        int[] figures = Stream.of("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
                .mapToInt(name -> {
                    Matcher figure = Pattern.compile(name + ": +(-?\\d+)").matcher(info);
                    assertThat(figure.find()).as(info).isTrue();
                    return Integer.parseInt(figure.group(1));
                })
                .toArray();
        return Rect.of(figures[0], figures[1], figures[2], figures[3]);
    }

    /** Moves the pointer to a pixel of a window, and goes on with other commands of xdotool's. */
    public void pointAt(long window, int x, int y, String then) {
        Rect area = area(window);
        xdotool("mousemove %.0f %.0f %s"
                .formatted(area.x() + x, area.y() + y, then)
                .strip());
    }

    /** Returns what the screen shows of a window. */
    public Image screenshot(long window) {
        Rect area = area(window);
        try {
            // The file is an X window dump, which ends with the pixels.
            ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
            IntBuffer screen = dump.position(dump.limit() - 4 * WIDTH * HEIGHT)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
            return Pictures.generate((int) area.width(), (int) area.height(), (x, y) -> {
                int column = (int) area.x() + x;
                int row = (int) area.y() + y;
                boolean onScreen = column >= 0 && row >= 0 && column < WIDTH && row < HEIGHT;
                return onScreen ? screen.get(row * WIDTH + column) | Color.BLACK : Color.TRANSPARENT;
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Asserts that a window comes to show exactly a picture, with something to do before each look. */
    public void assertShows(String name, long window, Image expected, Runnable meanwhile) {
        try {
            await(name, () -> {
                meanwhile.run();
                return Arrays.equals(screenshot(window).toArgb(), expected.toArgb());
            });
        } catch (AssertionError timeout) {
            Pictures.assertIdentical(name, screenshot(window), expected);
            throw timeout;
        }
    }

    @Override
    public void close() throws IOException {
        manager.destroy();
        manager.onExit().join();
        server.getOutputStream().close();
        server.onExit().join();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
