package dev.sheaf.awt;

import dev.sheaf.Canvas;
import dev.sheaf.Layer;
import dev.sheaf.gpu.Renderer;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** What the graphics of one family share: the canvas, and the painters that draw on it. */
final class Surface {
    final Canvas canvas;
    final ShapePainter shapes;
    final ImagePainter images;
    final TextPainter texts;
    final Fallback fallback;

    final OutlineWriter writer;

    /** The numbers of the open layers, innermost first. */
    private final Deque<Integer> layers = new ArrayDeque<>();

    private int layer;
    private int layersMade;

    Surface(Canvas canvas, @Nullable Renderer renderer) {
        this.canvas = canvas;
        writer = new OutlineWriter(canvas);
        shapes = new ShapePainter(this);
        images = new ImagePainter(this);
        texts = new TextPainter(this);
        fallback = new Fallback(this, renderer);
    }

    /** Saves the canvas, and has it draw in pixels under a state's clip. The caller restores it. */
    void enter(State state) {
        enter(state.clip);
    }

    void enter(ClipChain clip) {
        canvas.save();
        try {
            canvas.setTransform(1, 0, 0, 1, 0, 0);
            clip.applyTo(canvas, layer, writer);
        } catch (RuntimeException e) {
            canvas.restore();
            throw e;
        }
    }

    /** Returns a rectangle of pixels outside which nothing that is drawn under a state can matter. */
    Rectangle2D view(State state) {
        enter(state);
        Rectangle2D view = new Rectangle2D.Double();
        view.setFrameFromDiagonal(
                Math.rint(canvas.visibleLeft()),
                Math.rint(canvas.visibleTop()),
                Math.rint(canvas.visibleRight()),
                Math.rint(canvas.visibleBottom()));
        canvas.restore();
        return view;
    }

    /** Returns the number of the innermost open layer, or 0. */
    int layer() {
        return layer;
    }

    /** Opens a layer under a state, and returns the state for its inside. */
    State openLayer(State state, Layer opened) {
        enter(state);
        Transforms.set(canvas, state.transform);
        canvas.saveLayer(opened);
        layers.push(layer);
        layer = ++layersMade;
        State inside = state.copy();
        inside.clip = ClipChain.start(canvas, state.clip);
        return inside;
    }

    /** Closes a layer if it is still open, and first any that were opened in it. */
    void closeLayer(int number) {
        while (layer >= number && (layer == number || layers.contains(number))) {
            layer = layers.pop();
            canvas.restore();
            canvas.restore();
        }
    }
}
