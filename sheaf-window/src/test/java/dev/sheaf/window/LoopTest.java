package dev.sheaf.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.testing.Desktop;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Undeclared;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** When frames are drawn, and how a window ends. */
class LoopTest extends OnDesktop {
    private final AtomicInteger frames = new AtomicInteger();

    @Test
    void aContinuousLoopRunsUntilItsFrameClosesIt() {
        Window window = open();
        double[] elapsed = {0};

        window.run(canvas -> {
            elapsed[0] += window.deltaTime();
            assertThat(window.time()).isEqualTo(elapsed[0]);
            assertThatThrownBy(window::pollEvents).hasMessageContaining("its own frame");
            if (frames.incrementAndGet() == 5) {
                window.close();
            }
        });

        assertThat(frames).hasValue(5);
        assertThat(elapsed[0]).isPositive();
        assertClosed(window);
    }

    @Test
    void aLoopOnDemandDrawsOnlyWhatIsAskedFor() {
        Window window = open();
        long id = id(window);
        AtomicInteger color = new AtomicInteger(0xFF102030);
        AtomicInteger keys = new AtomicInteger();
        window.addListener(new WindowEvents() {
            @Override
            public void keyReleased(Key key, Modifiers modifiers) {
                keys.incrementAndGet();
            }
        });
        Runnable typeTwice = () -> {
            for (int i = 0; i < 2; i++) {
                int before = keys.get();
                desktop.xdotool("key a");
                Desktop.await("a key", () -> keys.get() > before);
            }
        };
        CompletableFuture<Void> user = CompletableFuture.runAsync(() -> {
                    assertShowsOnly(id, WIDTH, color.get());
                    typeTwice.run();
                    int settled = frames.get();
                    typeTwice.run();
                    assertThat(frames).as("frames after input alone").hasValue(settled);

                    color.set(0xFF807060);
                    window.invalidate();
                    assertShowsOnly(id, WIDTH, color.get());
                    assertThat(frames).hasValue(settled + 1);

                    desktop.xdotool("windowsize " + id + " 260 " + HEIGHT);
                    assertShowsOnly(id, 260, color.get());
                    assertThatThrownBy(window::minimize).hasMessageContaining("its own thread");
                    assertThatThrownBy(() -> window.setVsync(false)).hasMessageContaining("its own thread");
                    assertThatThrownBy(() -> window.removeListener(new WindowEvents() {}))
                            .hasMessageContaining("its own thread");
                })
                .whenComplete((result, failure) -> window.requestClose());

        window.runOnDemand(canvas -> {
            frames.incrementAndGet();
            canvas.clear(color.get());
        });

        user.join();
    }

    @Test
    @org.junit.jupiter.api.Timeout(60)
    void aFrameCanAskForTheNextAtOnceOrLater() {
        Window window = open();

        window.runOnDemand(canvas -> {
            int frame = frames.incrementAndGet();
            if (frame < 5) {
                window.invalidate();
            } else if (frame < 10) {
                window.invalidateAfter(0.01);
            } else {
                window.requestClose();
            }
        });

        assertThat(frames).hasValue(10);
    }

    @Test
    void aWindowKnowsWhetherItIsMaximized() {
        try (Window window = open()) {
            assertThat(window.isMaximized()).isFalse();
            window.maximize();
            await(window, "maximising", () -> window.isMaximized() && window.width() > WIDTH);
            window.restore();
            await(window, "restoring", () -> !window.isMaximized() && window.width() == WIDTH);
        }
    }

    @Test
    void aListenerCanRefuseToClose() {
        try (Window window = open()) {
            AtomicInteger asked = new AtomicInteger();
            window.addListener(new WindowEvents() {
                @Override
                public boolean mayClose() {
                    return asked.incrementAndGet() > 1;
                }
            });

            desktop.xdotool("key alt+F4");
            await(window, "the question", () -> asked.get() == 1);
            assertThat(window.pollEvents()).isTrue();

            desktop.xdotool("key alt+F4");
            Desktop.await("the end", () -> !window.pollEvents());
        }
    }

    @Test
    @SuppressWarnings("try")
    void aListenerCanCloseItsWindowWhileAnotherIsPolled() {
        try (Window main = open();
                Window dialog = open()) {
            AtomicInteger keys = new AtomicInteger();
            dialog.addListener(new WindowEvents() {
                @Override
                public void keyReleased(Key key, Modifiers modifiers) {
                    keys.incrementAndGet();
                    assertThatThrownBy(dialog::pollEvents).hasMessageContaining("listener");
                    dialog.close();
                }
            });

            desktop.xdotool("key a");
            await(main, "the key", () -> keys.get() == 1);

            assertThat(dialog.pollEvents()).isFalse();
            assertThat(main.pollEvents()).isTrue();
        }
    }

    @EachBackend
    void aFailingFrameClosesTheWindow(Gpu gpu) {
        Window window = open(gpu);
        long id = id(window);
        RuntimeException failure = new IllegalStateException("the program's own");

        assertThatThrownBy(() -> window.run(canvas -> {
                    canvas.save();
                    if (frames.incrementAndGet() == 3) {
                        throw failure;
                    }
                    canvas.restore();
                }))
                .isSameAs(failure);

        assertClosed(window);
        Desktop.await(
                "the window to go", () -> desktop.xdotool("getwindowname " + id).contains("BadWindow"));
    }

    @Test
    void aFailingListenerClosesTheWindow() {
        Window window = open();
        Exception failure = new IOException("the program's own");
        window.addListener(new WindowEvents() {
            @Override
            public void textTyped(int codePoint) {
                Undeclared.raise(failure);
            }
        });
        desktop.xdotool("key a");

        assertThatThrownBy(() -> window.runOnDemand(NOTHING)).isSameAs(failure);

        assertClosed(window);
    }

    @Test
    void aListenersFailureComesOutOfWhicheverWindowIsPolled() {
        try (Window main = open();
                Window palette = open()) {
            RuntimeException failure = new IllegalStateException("the program's own");
            AtomicInteger keys = new AtomicInteger();
            palette.addListener(new WindowEvents() {
                @Override
                public void textTyped(int codePoint) {
                    if (keys.incrementAndGet() == 1) {
                        throw failure;
                    }
                }
            });

            desktop.xdotool("key a");
            assertThatThrownBy(() -> await(main, "the key", () -> keys.get() == 1))
                    .isSameAs(failure);

            desktop.xdotool("key a");
            await(main, "the next key", () -> keys.get() == 2);
        }
    }

    private static void assertShowsOnly(long id, int width, int color) {
        desktop.assertShows("on-demand", id, Pictures.generate(width, HEIGHT, (x, y) -> color), () -> {});
    }

    private static void assertClosed(Window window) {
        assertThatThrownBy(window::pollEvents).hasMessage("The window is closed");
        assertThatThrownBy(window.renderer()::finish).hasMessage("The renderer is closed");
        window.invalidate();
        window.close();
    }
}
