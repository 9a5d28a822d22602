package dev.sheaf.awt;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.gpu.Renderer;
import java.awt.Graphics2D;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Has Java2D do what the GPU cannot. A program's own paint is evaluated into an image, which then fills the shape on the
 * GPU. A program's own composite, and XOR mode, need the pixels beneath: the picture so far is rendered and read back,
 * Java2D draws on that, and the part that it touched is drawn on the canvas.
 */
final class Fallback {
    /** How far past its outline a draw may touch pixels, once it is hinted or moved to suit them. */
    private static final int MARGIN = 3;

    /** A paint is evaluated beyond the view only for a draw of up to this many pixels a side. */
    private static final int MAX_UNSEEN_SIDE = 4096;

    private static final Paint REPLACE = Paint.DEFAULT.withBlend(Blend.SRC).withSampling(Sampling.NEAREST);

    private final Surface surface;
    private final Canvas canvas;
    private final @Nullable Renderer renderer;

    // The picture as it was read back and drawn on. It serves again while nothing else has drawn.
    private @Nullable BufferedImage mirror;
    private long mirroredVersion;
    private int mirroredLayer;
    private int mirroredDepth;

    private int paints;
    private int composites;
    private int readBacks;

    Fallback(Surface surface, @Nullable Renderer renderer) {
        this.surface = surface;
        this.canvas = surface.canvas;
        this.renderer = renderer;
    }

    GraphicsStats stats() {
        return new GraphicsStats(paints, composites, readBacks);
    }

    /** Makes a call that stays within a shape in user space. Textures come this way too, since they need its bounds. */
    void draw(State state, Shape reach, Consumer<Graphics2D> call) {
        Rectangle2D user = reach.getBounds2D();
        Rectangle2D reached =
                Transforms.grow(state.transform.createTransformedShape(user).getBounds2D(), MARGIN);
        // A replay may be panned to what is now out of view.
        boolean all = state.isReplayable()
                && state.blendsOnGpu()
                && Math.max(reached.getWidth(), reached.getHeight()) < MAX_UNSEEN_SIDE;
        Rectangle area = (all ? reached : reached.createIntersection(surface.view(state))).getBounds();
        if (state.blendsOnGpu() && Textures.knows(state.paint())) {
            if (state.isReplayable() || !area.isEmpty()) {
                drawWith(Textures.paint(state, area), state, call);
            }
        } else if (state.blendsOnGpu()
                && !area.isEmpty()
                && Math.max(area.width, area.height) <= ImagePattern.MAX_SIDE) {
            paints++;
            canvas.countFallback();
            drawWith(Inks.plain(state).withBrush(evaluate(state, area, user)), state, call);
        } else {
            Rectangle readable = area.intersection(new Rectangle(canvas.width(), canvas.height()));
            if (!readable.isEmpty()) {
                composites++;
                canvas.countFallback();
                composite(state, readable, call);
            }
        }
    }

    private void drawWith(Paint ink, State state, Consumer<Graphics2D> call) {
        State painted = state.copy();
        painted.ink = ink;
        call.accept(new SheafGraphics(surface, painted));
    }

    private static ImagePattern evaluate(State state, Rectangle area, Rectangle2D user) {
        PaintContext context = state.paint()
                .createContext(
                        ColorModel.getRGBdefault(),
                        new Rectangle(area),
                        user,
                        new AffineTransform(state.transform),
                        state.hints().toMap());
        try {
            Image image = PaintTiles.read(context, area);
            return ImagePattern.of(image).withTiling(Tiling.CLAMP).withTransform(Transform.translation(area.x, area.y));
        } finally {
            context.dispose();
        }
    }

    private void composite(State state, Rectangle area, Consumer<Graphics2D> call) {
        BufferedImage picture = picture();
        mirror = null;
        Graphics2D graphics = picture.createGraphics();
        graphics.setRenderingHints(state.hints().toMap());
        graphics.setStroke(state.stroke());
        graphics.setClip(state.clip.shape());

        graphics.setTransform(state.transform);
        graphics.setFont(state.font());
        graphics.setPaint(state.paint());
        graphics.setComposite(state.composite());
        call.accept(graphics);
        int[] drawn = (int[]) picture.getRaster().getDataElements(area.x, area.y, area.width, area.height, null);
        surface.enter(state.clip.cleared());
        try {
            canvas.draw(Image.ofArgb(area.width, area.height, drawn), area.x, area.y, REPLACE);
        } finally {
            canvas.restore();
        }
        mirror = picture;
        mirroredVersion = canvas.version();
        mirroredLayer = surface.layer();
        mirroredDepth = canvas.saveCount();
    }

    private BufferedImage picture() {
        if (mirror != null
                && mirroredVersion == canvas.version()
                && mirroredLayer == surface.layer()
                && mirroredDepth == canvas.saveCount()) {
            return mirror;
        }
        readBacks++;
        Batch soFar = canvas.snapshot();
        Image pixels = SharedRenderer.call(renderer, own -> own.render(soFar));
        BufferedImage picture = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_ARGB);
        picture.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.toArgb());
        return picture;
    }
}
