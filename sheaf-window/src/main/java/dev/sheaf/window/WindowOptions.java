package dev.sheaf.window;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.RendererOptions;

/** How to open a {@link Window}. Options are immutable; start from {@link #of}. */
public final class WindowOptions {
    /** The largest texture of most devices, and wider than any display. */
    private static final int MAX_SIDE = 16_384;

    final String title;
    final int width;
    final int height;
    final boolean resizable;
    final boolean fullscreen;
    final boolean vsync;
    final RendererOptions renderer;

    private WindowOptions(
            String title,
            int width,
            int height,
            boolean resizable,
            boolean fullscreen,
            boolean vsync,
            RendererOptions renderer) {
        this.title = title;
        this.width = width;
        this.height = height;
        this.resizable = resizable;
        this.fullscreen = fullscreen;
        this.vsync = vsync;
        this.renderer = renderer;
    }

    /** Returns the options of a resizable window with vsync, on the best device. Its size is in logical units. */
    public static WindowOptions of(String title, int width, int height) {
        checkSize(width, height);
        return new WindowOptions(requireNonNull(title), width, height, true, false, true, RendererOptions.DEFAULT);
    }

    public WindowOptions withResizable(boolean resizable) {
        return new WindowOptions(title, width, height, resizable, fullscreen, vsync, renderer);
    }

    /** Starts in full screen. The size is then the one to return to. */
    public WindowOptions withFullscreen(boolean fullscreen) {
        return new WindowOptions(title, width, height, resizable, fullscreen, vsync, renderer);
    }

    public WindowOptions withVsync(boolean vsync) {
        return new WindowOptions(title, width, height, resizable, fullscreen, vsync, renderer);
    }

    /** Chooses the backend, the optimisations and the driver's checks. */
    public WindowOptions withRenderer(RendererOptions renderer) {
        return new WindowOptions(title, width, height, resizable, fullscreen, vsync, requireNonNull(renderer));
    }

    static void checkSize(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A window's sides run from 1 to %d, but got %d x %d".formatted(MAX_SIDE, width, height));
        }
    }
}
