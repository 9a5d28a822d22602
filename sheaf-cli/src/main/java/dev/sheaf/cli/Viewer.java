package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Playable;
import dev.sheaf.window.Input;
import dev.sheaf.window.Key;
import dev.sheaf.window.Modifiers;
import dev.sheaf.window.PointerButton;
import dev.sheaf.window.Window;
import dev.sheaf.window.WindowEvents;
import dev.sheaf.window.WindowOptions;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Shows an animation in a window, with pan, zoom or orbit, and with its statistics over it and in the title. */
final class Viewer implements WindowEvents {
    static final String CONTROLS =
            "%nIn a window: drag or the arrows pan, the wheel or + and - zoom, 0 fits, 1 is actual size, Space pauses, F3 shows or hides the statistics, F11 is full screen, and Escape quits. A model is orbited instead, and panned with Shift or the right button.";

    /** What shows through a transparent background. */
    private static final int DESK = 0xFF303030;

    private static final double ZOOM_STEP = Math.pow(2, 0.25);
    private static final double PAN_STEP = 48;
    private static final double TITLE_SECONDS = 0.5;

    private final String name;
    private final Window window;
    private final Animation animation;
    private final Navigator navigator;
    private final int background;
    private final StatsOverlay stats = new StatsOverlay();
    private boolean showsStats;
    private double seconds;
    private boolean paused;

    /** Whether the frame before asked for this one, so that the time between them is not a sleep. */
    private boolean moving;

    /** Whether the view has changed since the frame before, whose statistics are the latest that there are. */
    private boolean changed = true;

    private double titleTime;
    private int framesSinceTitle;
    private double pointerX;
    private double pointerY;
    private boolean dragPans;

    private Viewer(String name, Window window, Animation animation, Navigator navigator, ShowOptions options) {
        this.name = name;
        this.window = window;
        this.animation = animation;
        this.navigator = navigator;
        this.background = overDesk(options.background);
        this.seconds = options.seconds;
    }

    /**
     * Opens a window on an artwork, and returns when the user closes it.
     *
     * @param showsStats whether the statistics lie over it at first
     */
    static void show(CommandSpec spec, String name, Artwork artwork, ShowOptions options, boolean showsStats) {
        Framing framing = options.view.frame(artwork);
        try (Window window =
                Window.open(windowFor(spec, name, framing).withRenderer(options.device.rendererOptions()))) {
            Animation animation = artwork.repeating(window.renderer());
            Navigator navigator = animation instanceof ModelArt model
                    ? new Orbit(model, options.view.region, window.width(), window.height())
                    : new Viewport(framing.region(), window.width(), window.height());
            if (options.view.scale != null) {
                navigator.zoomTo(framing.scale());
            }
            Viewer viewer = new Viewer(name, window, animation, navigator, options);
            viewer.showsStats = showsStats;
            window.addListener(viewer);
            window.runOnDemand(viewer::draw);
        }
    }

    @Override
    public void keyPressed(Key key, Modifiers modifiers, boolean repeated) {
        if (key == Key.ESCAPE) {
            window.requestClose();
        } else if (key == Key.F11 && !repeated) {
            window.setFullscreen(!window.isFullscreen());
        } else if (key == Key.F3 && !repeated) {
            showsStats = !showsStats;
            change();
        } else if (isFree()) {
            switch (key) {
                case LEFT -> move(PAN_STEP, 0, modifiers.shift());
                case RIGHT -> move(-PAN_STEP, 0, modifiers.shift());
                case UP -> move(0, PAN_STEP, modifiers.shift());
                case DOWN -> move(0, -PAN_STEP, modifiers.shift());
                case DIGIT_0, KEYPAD_0 -> navigator.fit();
                case DIGIT_1, KEYPAD_1 -> navigator.zoomTo(1);
                case SPACE -> paused ^= !repeated;
                default -> {}
            }
            change();
        }
    }

    /** Plus and minus are in a different place in nearly every layout. */
    @Override
    public void textTyped(int codePoint) {
        if (isFree() && "+=-".indexOf(codePoint) >= 0) {
            navigator.zoomTo(navigator.zoom() * (codePoint == '-' ? 1 / ZOOM_STEP : ZOOM_STEP));
            change();
        }
    }

    @Override
    public void pointerPressed(PointerButton button, double x, double y, Modifiers modifiers) {
        dragPans = button != PointerButton.LEFT || modifiers.shift();
        pointerX = x;
        pointerY = y;
    }

    @Override
    public void pointerMoved(double x, double y) {
        if (isDragging()) {
            move(x - pointerX, y - pointerY, dragPans);
            change();
        }
        pointerX = x;
        pointerY = y;
    }

    @Override
    public void wheelTurned(double x, double y) {
        if (isFree()) {
            Input input = window.input();
            navigator.zoomTo(navigator.zoom() * Math.pow(ZOOM_STEP, y), input.pointerX(), input.pointerY());
            change();
        }
    }

    @Override
    public void resized(double width, double height) {
        navigator.resize(width, height);
        change();
    }

    /** Unless it is told a size, a window is neither too small for its title nor too large for a laptop. */
    private static WindowOptions windowFor(CommandSpec spec, String name, Framing framing) {
        if (!framing.centred()) {
            double shrink = Math.min(1, Math.min(1280 / framing.width(), 800 / framing.height()));
            return WindowOptions.of(name, (int) Math.max(640, framing.width() * shrink), (int)
                    Math.max(400, framing.height() * shrink));
        }
        try {
            return WindowOptions.of(name, (int) framing.width(), (int) framing.height());
        } catch (IllegalArgumentException tooLarge) {
            throw new ParameterException(spec.commandLine(), "--size: " + tooLarge.getMessage(), tooLarge);
        }
    }

    /** A clear is next to free, where a fill of the window would cost a software driver as much as the picture. */
    private static int overDesk(int color) {
        int through = 255 - Color.alpha(color);
        return Color.BLACK
                | (Color.premultiply(color) + Color.multiply(DESK, Color.argb(0, through, through, through)));
    }

    private void draw(Canvas canvas) {
        seconds += moving && !paused ? window.deltaTime() : 0;
        moving = !paused;
        boolean titleIsCurrent = updateTitle() && !changed;
        changed = false;
        if (moving) {
            window.invalidate();
        } else if (!titleIsCurrent) {
            window.invalidateAfter(TITLE_SECONDS);
        }
        if (animation instanceof Playable game && navigator instanceof Viewport viewport) {
            Input input = window.input();
            game.play(input, viewport.contentX(input.pointerX()), viewport.contentY(input.pointerY()), seconds);
        }
        canvas.clear(background);
        int depth = canvas.saveCount();
        canvas.save();
        navigator.applyTo(canvas, window.scale());
        animation.draw(canvas, seconds);
        canvas.restoreToCount(depth);
        if (showsStats) {
            stats.draw(canvas);
        }
    }

    /** Returns whether it was time to. */
    private boolean updateTitle() {
        double elapsed = window.time() - titleTime;
        framesSinceTitle++;
        if (elapsed < TITLE_SECONDS) {
            return false;
        }
        stats.update(
                window.renderer(),
                navigator.zoom(),
                paused ? "paused" : Math.round(framesSinceTitle / elapsed) + " fps");
        window.setTitle(name + " · " + stats.line());
        titleTime = window.time();
        framesSinceTitle = 0;
        return true;
    }

    /** Tells whether the input is the viewer's, and not a game's. */
    private boolean isFree() {
        return !(animation instanceof Playable);
    }

    private boolean isDragging() {
        Input input = window.input();
        return isFree()
                && (input.isDown(PointerButton.LEFT)
                        || input.isDown(PointerButton.MIDDLE)
                        || input.isDown(PointerButton.RIGHT));
    }

    private void move(double x, double y, boolean pans) {
        if (pans) {
            navigator.pan(x, y);
        } else {
            navigator.drag(x, y);
        }
    }

    private void change() {
        changed = true;
        window.invalidate();
    }
}
