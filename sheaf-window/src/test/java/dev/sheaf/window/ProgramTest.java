package dev.sheaf.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.Gpu;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is settled when a program starts or ends: its display, the display's density, and its drivers. */
class ProgramTest extends OnDesktop {
    /** Shows the scene on the best device, tells where it was clicked, and never closes its window. */
    public static void main(String[] args) {
        Window window = Window.open("Program", WIDTH, HEIGHT);
        System.out.println(window.renderer().device().backend() + " " + window.width() + " at " + window.scale());
        window.addListener(new WindowEvents() {
            @Override
            public void pointerPressed(PointerButton button, double x, double y, Modifiers modifiers) {
                System.out.println(x + " " + y);
                window.setSize(100, 60);
            }
        });
        window.run(scene(window));
    }

    @Test
    void aDenseDisplayScalesTheWindowTheDrawingAndThePointer() throws IOException {
        desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144");
        ProcessBuilder builder = desktop.java(ProgramTest.class);
        builder.environment().put("VK_DRIVER_FILES", "none.json");
        Process program = builder.start();
        try {
            Image expected = offScreen(Gpu.of(Backend.OPENGL).shared(), 300, 180, 1.5);
            long id = desktop.findWindow("^Program$");
            desktop.assertShows("dense", id, expected, () -> {});

            desktop.pointAt(id, 150, 30, "click 1");
            Desktop.await("the resize", () -> desktop.area(id).width() == 150);

            // As by Ctrl+C, in the middle of a frame.
            program.toHandle().destroy();
            assertThat(program.inputReader().lines()).containsExactly("OPENGL 200.0 at 1.5", "100.0 20.0");
            assertThat(program.onExit().join().exitValue()).isEqualTo(128 + 15);
        } finally {
            program.destroyForcibly();
            desktop.run("xprop", "-root", "-remove", "RESOURCE_MANAGER");
        }
    }

    @Test
    void withNoDisplayItSaysSo() throws IOException {
        ProcessBuilder builder = desktop.java(ProgramTest.class);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "XDG_RUNTIME_DIR"));

        assertThat(builder.start().inputReader().lines().findFirst().orElseThrow())
                .contains("WindowException: Cannot open a window: there is no display");
    }
}
