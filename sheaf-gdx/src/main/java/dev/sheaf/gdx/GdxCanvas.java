package dev.sheaf.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.gl.HostCanvas;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.HostImage;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/**
 * Draws with Sheaf's {@link Canvas} inside a libGDX application's frame, and leaves its OpenGL state as it was.
 *
 * <pre>{@code
 * GdxCanvas sheaf = new GdxCanvas();
 * sheaf.draw(canvas -> canvas.fillCircle(100, 100, 40, 0xFFFF8000));
 * }</pre>
 *
 * <p>It belongs to the window in which it was made.
 */
public final class GdxCanvas implements Disposable {
    /** A texture as it was when it became an image. */
    private record Adopted(Texture texture, int handle, boolean premultiplied, HostImage host) {
        boolean isCurrent() {
            return texture.getTextureObjectHandle() == handle
                    && texture.getWidth() == host.image().width()
                    && texture.getHeight() == host.image().height();
        }
    }

    private final Home home = new Home();
    private final HostCanvas host;
    private final IdentityHashMap<Texture, Adopted> straightImages = new IdentityHashMap<>();
    private final IdentityHashMap<Texture, Adopted> premultipliedImages = new IdentityHashMap<>();

    /** The same, to be gone through with no iterator. */
    private final List<Adopted> adopted = new ArrayList<>();

    private final Consumer<Canvas> record = this::record;
    private @Nullable Consumer<Canvas> drawing;
    private double width;
    private double height;

    /**
     * Starts working in the current window's context.
     *
     * @throws GpuException if that is older than OpenGL 4.3
     */
    public GdxCanvas() {
        if (!SheafBatches.isDesktopGl()) {
            throw new GpuException(
                    "Sheaf needs OpenGL 4.3, and the context has " + Gdx.gl.glGetString(GL20.GL_VERSION));
        }
        host = new HostCanvas(requireNonNull(GL.getFunctionProvider()));
    }

    /** Returns the canvas that this wraps, for its renderer and its settings. */
    public HostCanvas host() {
        return host;
    }

    /**
     * Draws on the window, or on the frame buffer that has begun, as {@link HostCanvas#draw} does. The canvas is the viewport,
     * in pixels from its top left corner. A batch that has begun must be flushed first.
     */
    public void draw(Consumer<Canvas> drawing) {
        start(0, 0, drawing);
    }

    /** Draws with the canvas scaled so that the viewport has a size, such as the world's or the window's logical one. */
    public void draw(double width, double height, Consumer<Canvas> drawing) {
        if (!(width >= 0 && height >= 0)) {
            throw new IllegalArgumentException("A viewport cannot be " + width + " x " + height);
        }
        // A window that is minimised has no size.
        if (width > 0 && height > 0) {
            start(width, height, drawing);
        }
    }

    /** Returns a texture with straight alpha, as libGDX loads them, as an image. */
    public Image image(Texture texture) {
        return image(texture, false);
    }

    /**
     * Returns a texture as an image that this canvas draws in place, with whatever it holds at the time. A frame buffer's is
     * upside down, as it is in libGDX. Once the texture is disposed, or loaded with another size, the image is transparent.
     */
    public Image image(Texture texture, boolean premultiplied) {
        checkWindow();
        int handle = texture.getTextureObjectHandle();
        if (handle == 0) {
            throw new IllegalArgumentException("The texture " + texture + " has been disposed");
        }
        Adopted known = images(premultiplied).get(texture);
        if (known == null || !known.isCurrent()) {
            dropStale();
            HostImage image =
                    host.renderer().adoptImage(handle, texture.getWidth(), texture.getHeight(), !premultiplied);
            known = new Adopted(texture, handle, premultiplied, image);
            images(premultiplied).put(texture, known);
            adopted.add(known);
        }
        return known.host.image();
    }

    /** Returns the part of a texture's {@linkplain #image(Texture) image} that a region covers. Its flips are not kept. */
    public ImageRegion region(TextureRegion region) {
        Image image = image(region.getTexture());
        return image.region(
                Math.round(Math.min(region.getU(), region.getU2()) * image.width()),
                Math.round(Math.min(region.getV(), region.getV2()) * image.height()),
                region.getRegionWidth(),
                region.getRegionHeight());
    }

    @Override
    public void dispose() {
        home.free(host::close);
    }

    private void start(double newWidth, double newHeight, Consumer<Canvas> newDrawing) {
        checkWindow();
        Tripwire.spring();
        width = newWidth;
        height = newHeight;
        drawing = newDrawing;
        try {
            host.draw(record);
        } finally {
            drawing = null;
        }
    }

    private void record(Canvas canvas) {
        if (width > 0) {
            canvas.scale(canvas.width() / width, canvas.height() / height);
        }
        requireNonNull(drawing).accept(canvas);
        dropStale();
    }

    private void dropStale() {
        for (int i = adopted.size() - 1; i >= 0; i--) {
            Adopted old = adopted.get(i);
            if (!old.isCurrent()) {
                adopted.remove(i);
                images(old.premultiplied).remove(old.texture);
                old.host.close();
            }
        }
    }

    private IdentityHashMap<Texture, Adopted> images(boolean premultiplied) {
        return premultiplied ? premultipliedImages : straightImages;
    }

    private void checkWindow() {
        if (!home.isCurrent()) {
            throw new IllegalStateException("A GdxCanvas draws only in the window in which it was made");
        }
    }
}
