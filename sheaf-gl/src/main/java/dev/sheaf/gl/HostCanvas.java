package dev.sheaf.gl;

import dev.sheaf.Canvas;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;
import dev.sheaf.gpu.Underlay;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.FunctionProvider;

/**
 * Draws with a {@link Canvas} inside the frame of a program that has its own OpenGL context.
 *
 * <pre>{@code
 * HostCanvas sheaf = new HostCanvas(GL.getFunctionProvider());
 * sheaf.draw(canvas -> canvas.fillCircle(100, 100, 40, Color.WHITE));
 * }</pre>
 *
 * <p>The context must be current whenever this is used or closed. The host finds its state as it left it.
 */
public final class HostCanvas implements AutoCloseable {
    /** A frame may draw in several viewports. The textures for so many of the latest are kept. */
    private static final int KEPT_SIZES = 4;

    /** The oldest go once they have missed so many draws, as do those that resizing a window leaves behind. */
    private static final int PATIENCE = 256;

    /** The copy of the host's pixels as they lie, and the target that is drawn on, with its texture. */
    private record Textures(GlTexture copy, Target target, GlTexture picture) {}

    private final GlDevice device;
    private final Renderer renderer;
    private final HostFrame frame;

    /** The latest is last. */
    private final List<Textures> kept = new ArrayList<>();

    // The steps are fields, so that a frame allocates nothing.
    private final Underlay underlay = this::supply;
    private final Runnable load = this::load;
    private final Runnable store = this::store;

    private int oldestMissed;
    private boolean busy;
    private boolean loaded;
    private boolean transparentWindow;
    private boolean closed;

    /**
     * Starts working in the context that is current on this thread.
     *
     * @param functions finds the context's functions, as {@code GL.getFunctionProvider()} does
     * @throws dev.sheaf.gpu.GpuException if the context cannot do what Sheaf needs
     */
    public HostCanvas(FunctionProvider functions) {
        this(functions, RendererOptions.DEFAULT);
    }

    /** The same with a renderer's options, of which the backend is ignored. */
    public HostCanvas(FunctionProvider functions, RendererOptions options) {
        Gl gl = Gl.load(functions);
        GlFeatures features = GlFeatures.require(gl);
        device = GlDevice.adopting(gl, features);
        renderer = Renderer.on(device, options);
        frame = new HostFrame(gl, features, device);
    }

    /** Returns the renderer, for targets, statistics and {@linkplain Renderer#adoptImage the host's textures}. */
    public Renderer renderer() {
        return renderer;
    }

    /** Says that the desktop shows through the window. Otherwise its pixels count as opaque, whatever their alpha. */
    public void setTransparentWindow(boolean transparent) {
        transparentWindow = transparent;
    }

    /**
     * Draws on the framebuffer that is bound, under the host's scissor and stencil tests. The canvas is the viewport, in pixels
     * from its top left corner. It starts out with what is there, so blends and backdrops see the host's picture.
     * Only the box around what is drawn is copied there and back.
     */
    public void draw(Consumer<Canvas> drawing) {
        if (closed || busy) {
            throw new IllegalStateException(closed ? "The canvas is closed" : "The canvas is already being drawn on");
        }
        frame.look();
        if (frame.width() < 1 || frame.height() < 1 || frame.right() < 1 || frame.top() < 1) {
            return;
        }
        busy = true;
        loaded = false;
        try {
            chooseTextures();
            renderer.renderOver(textures().target, drawing, underlay);
            if (loaded) {
                device.borrow(store);
            }
        } finally {
            device.setHostIdle(false);
            busy = false;
        }
    }

    /** Frees all that Sheaf has in the context. Closing again does nothing. */
    @Override
    public void close() {
        closed = true;
        renderer.close();
    }

    private void chooseTextures() {
        if (++oldestMissed > PATIENCE && !kept.isEmpty()) {
            dropOldest();
        }
        TargetFormat format = frame.holdsFloats() ? TargetFormat.HALF_FLOAT : TargetFormat.RGBA8;
        for (int i = 0; i < kept.size(); i++) {
            Textures old = kept.get(i);
            if (old.target.format() == format
                    && old.target.width() == frame.width()
                    && old.target.height() == frame.height()
                    && old.copy.spec().width() >= frame.right()
                    && old.copy.spec().height() >= frame.top()) {
                kept.add(kept.remove(i));
                oldestMissed = i == 0 ? 0 : oldestMissed;
                return;
            }
        }
        if (kept.size() == KEPT_SIZES) {
            dropOldest();
        }
        addTextures(format);
    }

    private void dropOldest() {
        Textures oldest = kept.remove(0);
        oldestMissed = 0;
        oldest.picture.close();
        oldest.copy.close();
        oldest.target.close();
    }

    private void addTextures(TargetFormat format) {
        Target target = renderer.createTarget(frame.width(), frame.height(), format);
        TextureSpec.Format channels =
                format == TargetFormat.RGBA8 ? TextureSpec.Format.RGBA8 : TextureSpec.Format.RGBA16F;
        try {
            long handle = target.handle();
            device.borrow(() -> kept.add(new Textures(
                    (GlTexture) device.createTexture(
                            new TextureSpec(channels, frame.right(), frame.top(), TextureSpec.PLAIN)),
                    target,
                    (GlTexture) device.adoptTexture(
                            handle, new TextureSpec(channels, target.width(), target.height(), TextureSpec.PLAIN)))));
        } catch (RuntimeException e) {
            target.close();
            throw e;
        }
    }

    private void supply(int x, int y, int width, int height) {
        loaded = frame.select(x, y, width, height, frame.isWindow() && !transparentWindow);
        if (loaded) {
            device.borrow(load);
            device.setHostIdle(true);
        }
    }

    private void load() {
        frame.load(textures().copy, textures().picture);
    }

    private void store() {
        frame.store(textures().copy, textures().picture);
    }

    private Textures textures() {
        return kept.get(kept.size() - 1);
    }
}
