package dev.sheaf.awt;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Layer;
import dev.sheaf.gpu.Renderer;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.ImageObserver;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Graphics2D} that draws on a Sheaf canvas, with the pixels that Java2D would give on an image with alpha.
 *
 * <pre>{@code
 * renderer.render(800, 600, canvas -> chart.draw(SheafGraphics.of(canvas), new Rectangle(800, 600)));
 * }</pre>
 *
 * <p>It starts with the canvas's transform, black and the default hints, and never draws outside the clip that the canvas
 * had. Each call leaves the canvas's transform and clip as they were, so calls on the two may be mixed freely. It serves
 * until the canvas starts a new picture, and only a {@linkplain #createLayer layer} has to be disposed of.
 *
 * <p>On the canvas of a {@linkplain dev.sheaf.Batch#replayable replayable} batch, with anti-aliasing on and pure strokes, nothing is
 * fitted to the pixels, so the drawing is sharp at any zoom.
 */
public final class SheafGraphics extends ReducedGraphics {
    private final Surface surface;

    /** The number of the layer that disposing of this closes, or 0. */
    private int layer;

    private boolean disposed;

    SheafGraphics(Surface surface, State state) {
        super(state);
        this.surface = surface;
    }

    /** Returns a graphics that draws on a canvas. For XOR mode or a program's own composite, it opens a shared renderer. */
    public static SheafGraphics of(Canvas canvas) {
        return start(canvas, null);
    }

    /** Returns a graphics that reads the picture back with this renderer when it has to, which may be the one that is recording. */
    public static SheafGraphics of(Canvas canvas, Renderer renderer) {
        return start(canvas, requireNonNull(renderer));
    }

    private static SheafGraphics start(Canvas canvas, @Nullable Renderer renderer) {
        State state =
                new State(Awt.transform(canvas.transform()), ClipChain.start(canvas, null), canvas.isReplayable());
        return new SheafGraphics(new Surface(canvas, renderer), state);
    }

    @Override
    public SheafGraphics create() {
        SheafGraphics copy = new SheafGraphics(surface, state.copy());
        copy.disposed = disposed;
        return copy;
    }

    /**
     * Opens a layer under the present transform and clip, and returns a copy of this graphics for drawing in it. All that is
     * drawn on the canvas goes to the layer, until disposing of the copy closes it and any layers within it.
     */
    public SheafGraphics createLayer(Layer layer) {
        if (disposed) {
            return create();
        }
        SheafGraphics inside = new SheafGraphics(surface, surface.openLayer(state, requireNonNull(layer)));
        inside.layer = surface.layer();
        return inside;
    }

    /** Runs code that draws on the canvas itself, under this graphics's transform and clip. */
    public void withCanvas(Consumer<Canvas> drawing) {
        if (disposed) {
            return;
        }
        Canvas canvas = surface.canvas;
        int saves = canvas.saveCount();
        surface.enter(state);
        try {
            Transforms.set(canvas, state.transform);
            drawing.accept(canvas);
        } finally {
            canvas.restoreToCount(saves);
        }
    }

    /** Narrows the clip with an anti-aliased edge. That of {@link #clip} is hard whatever the hints, as in Java2D. */
    public void clipSmoothly(Shape shape) {
        state.clip = state.clip.narrowed(shape, state, true);
    }

    /** Returns how many draws have needed Java2D's help. */
    public GraphicsStats stats() {
        return surface.fallback.stats();
    }

    /** Closes this graphics's layer, if it has one. As in Java2D, it draws nothing more, and those created from it go on. */
    @Override
    public void dispose() {
        disposed = true;
        if (layer != 0) {
            surface.closeLayer(layer);
        }
    }

    /** Is empty, because the collector otherwise has to track every graphics, which doubles the cost of {@link #create}. */
    @Override
    @SuppressWarnings({"deprecation", "removal", "Finalize"})
    public void finalize() {}

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return surface.texts.face(state, font).metrics();
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        return new CanvasConfiguration(surface.canvas);
    }

    @Override
    public void fill(Shape shape) {
        fill(shape, false, other -> other.fill(shape));
    }

    @Override
    public void draw(Shape shape) {
        draw(shape, false, other -> other.draw(shape));
    }

    @Override
    public void drawString(String string, float x, float y) {
        if (string.isEmpty() || disposed || (state.paintsOnGpu() && surface.texts.draw(state, string, x, y))) {
            return;
        }
        char[] chars = string.toCharArray();
        if (getFont().hasLayoutAttributes() || Font.textRequiresLayout(chars, 0, chars.length)) {
            new TextLayout(string, getFont(), getFontRenderContext()).draw(this, x, y);
        } else {
            drawGlyphVector(getFont().createGlyphVector(getFontRenderContext(), chars), x, y);
        }
    }

    @Override
    public void drawGlyphVector(GlyphVector glyphs, float x, float y) {
        if (disposed) {
            return;
        }
        if (state.paintsOnGpu()) {
            surface.texts.draw(state, glyphs, x, y);
        } else {
            surface.fallback.draw(state, glyphs.getOutline(x, y), other -> other.drawGlyphVector(glyphs, x, y));
        }
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        if (disposed || width <= 0 || height <= 0) {
            return;
        }
        if (state.blendsOnGpu()) {
            surface.images.copyArea(state, new Rectangle(x, y, width, height), dx, dy);
        } else {
            Rectangle copy = new Rectangle(x + dx, y + dy, width, height);
            surface.fallback.draw(state, copy, other -> other.copyArea(x, y, width, height, dx, dy));
        }
    }

    @Override
    void fillWhole(Shape shape, Consumer<Graphics2D> call) {
        fill(shape, true, call);
    }

    @Override
    void drawWhole(Shape shape, Consumer<Graphics2D> call) {
        draw(shape, true, call);
    }

    @Override
    boolean drawPart(
            java.awt.Image image,
            Rectangle part,
            AffineTransform place,
            @Nullable Color background,
            @Nullable ImageObserver observer) {
        if (disposed) {
            return true;
        }
        if (state.blendsOnGpu()) {
            return surface.images.draw(state, image, part, place, background, observer);
        }
        boolean[] done = {part.width >= 0 && part.height >= 0};
        surface.fallback.draw(state, place.createTransformedShape(part), other -> {
            int right = part.x + part.width;
            int bottom = part.y + part.height;
            other.transform(place);
            done[0] = other.drawImage(
                    image, part.x, part.y, right, bottom, part.x, part.y, right, bottom, background, observer);
        });
        return done[0];
    }

    private void fill(Shape shape, boolean whole, Consumer<Graphics2D> call) {
        if (disposed) {
            return;
        }
        if (state.paintsOnGpu()) {
            surface.shapes.fill(state, shape, whole);
        } else {
            surface.fallback.draw(state, shape, call);
        }
    }

    private void draw(Shape shape, boolean whole, Consumer<Graphics2D> call) {
        if (disposed) {
            return;
        }
        if (state.paintsOnGpu()) {
            surface.shapes.draw(state, shape, whole);
        } else {
            surface.fallback.draw(state, reach(shape), call);
        }
    }

    /** Returns a shape whose bounds hold the stroke of another. */
    private Shape reach(Shape shape) {
        if (!(getStroke() instanceof BasicStroke basic)) {
            return getStroke().createStrokedShape(shape);
        }
        Rectangle2D bounds = new Rectangle2D.Double();
        bounds.setRect(shape.getBounds2D());
        double widths = basic.getLineJoin() == BasicStroke.JOIN_MITER ? Math.max(basic.getMiterLimit(), 2) : 2;
        return Transforms.grow(bounds, widths * basic.getLineWidth() / 2);
    }
}
