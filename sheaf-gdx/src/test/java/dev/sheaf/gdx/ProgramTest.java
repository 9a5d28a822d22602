package dev.sheaf.gdx;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL13C.GL_SAMPLES;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.PolygonSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gdx.example.Example;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Applications with other settings and drivers, each in a process of its own. */
class ProgramTest extends InApplication {
    /** Runs the scenario that is named. */
    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration config = Host.configuration();
        if (args[0].equals("samples")) {
            config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL32, 3, 2);
            config.setBackBufferConfig(8, 8, 8, 8, 16, 0, 4);
        }
        Map<String, Runnable> scenarios = Map.of(
                "old",
                ProgramTest::withOldDriver,
                "samples",
                ProgramTest::withSamples,
                "windows",
                ProgramTest::withTwoWindows);
        new Lwjgl3Application(starting(scenarios.get(args[0])), config);
    }

    @Test
    void anOldContextGetsTheStockBatchesAndOneMessage() throws IOException {
        ProcessBuilder program = host.desktop.java(ProgramTest.class, "old");
        program.environment().put("MESA_GL_VERSION_OVERRIDE", "4.1COMPAT");
        assertThat(output(program.start()))
                .singleElement()
                .asString()
                .startsWith("[Sheaf] Merging draws needs OpenGL 4.4, and the context has 4.1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"samples", "windows"})
    void aCoreProfileWithSamplesWorksAndSoDoesASecondWindow(String scenario) throws IOException {
        assertThat(output(host.desktop.java(ProgramTest.class, scenario).start()))
                .containsExactly("done");
    }

    @Test
    void theExampleRuns() throws IOException {
        Process example = host.desktop.java(Example.class).start();
        try {
            long window = host.desktop.findWindow("^Sheaf in libGDX$");
            // The green disc on the pane, and libGDX's navy around it.
            Desktop.await("the example's picture", () -> {
                Image shown = host.desktop.screenshot(window);
                return Pictures.distance(shown.argb(108, 100), 0xFF4CFF4C) < 3
                        && Pictures.distance(shown.argb(5, 5), 0xFF000080) < 3;
            });
            host.desktop.xdotool("windowfocus --sync " + window + " key Escape");
            assertThat(output(example)).isEmpty();
        } finally {
            example.destroyForcibly();
        }
    }

    private static void withOldDriver() {
        assertThat(SheafBatches.spriteBatch()).isExactlyInstanceOf(SpriteBatch.class);
        assertThat(SheafBatches.polygonSpriteBatch()).isExactlyInstanceOf(PolygonSpriteBatch.class);
        int[] calls = BatchType.SPRITE.assertSamePicture("old", Showcase::draw);
        assertThat(calls[1]).isEqualTo(calls[0]);
        assertThatThrownBy(GdxCanvas::new).isInstanceOf(GpuException.class).hasMessageContaining("OpenGL 4.3");
        Gdx.app.exit();
    }

    private static void withSamples() {
        assertThat(glGetInteger(GL_SAMPLES)).isEqualTo(4);
        assertThat(BatchType.POLYGON.assertSamePicture("samples", Showcase::draw)[1])
                .isLessThanOrEqualTo(11);
        Image before = screenshot();
        GdxCanvas sheaf = new GdxCanvas();
        sheaf.draw(canvas -> canvas.fillRect(0, 0, 50, 20, Color.WHITE));
        assertIdentical(
                "samples-canvas",
                screenshot(),
                Pictures.generate(WIDTH, HEIGHT, (x, y) -> x < 50 && y < 20 ? Color.WHITE : before.argb(x, y)));
        finish();
    }

    private static void withTwoWindows() {
        GdxCanvas sheaf = new GdxCanvas();
        SpriteBatch shared = SheafBatches.spriteBatch();
        assertThat(drawCalls(shared)).isEqualTo(1);
        Runnable inSecond = () -> {
            assertThat(drawCalls(shared)).isEqualTo(2);
            assertThatThrownBy(() -> sheaf.draw(canvas -> {})).hasMessageContaining("window");
            // The new batch's vertex array has a name that the first window's objects have too.
            SpriteBatch own = SheafBatches.spriteBatch();
            assertThat(drawCalls(own)).isEqualTo(1);
            shared.dispose();
            sheaf.dispose();
            disposeAll();
            assertThat(drawCalls(own)).isEqualTo(1);
            finish();
        };
        ((Lwjgl3Application) Gdx.app).newWindow(starting(inSecond), Host.configuration());
    }

    private static void finish() {
        assertThat(glGetError()).isZero();
        System.out.println("done");
        Gdx.app.exit();
    }

    private static int drawCalls(SpriteBatch batch) {
        Texture[] textures = {plain(0xFF0000FF), plain(0x00FF00FF)};
        startFrame();
        batch.begin();
        batch.draw(textures[0], 0, 0);
        batch.draw(textures[1], 8, 0);
        batch.end();
        assertThat(screenshot(16, 1).toArgb()).containsOnly(0xFFFF0000, 0xFF00FF00);
        return batch.renderCalls;
    }

    private static ApplicationListener starting(Runnable work) {
        return new ApplicationAdapter() {
            @Override
            public void create() {
                work.run();
            }
        };
    }

    /** Leaves out what newer Javas and LWJGL say of each other. */
    private static List<String> output(Process process) {
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.onExit().join().exitValue())
                .as(String.join("\n", lines))
                .isZero();
        return lines.stream().filter(line -> !line.startsWith("[LWJGL]")).toList();
    }
}
