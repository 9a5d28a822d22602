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

    /** A layer has a number that no other has, and the start of its own clips. */
    private record Open(int number, ClipChain clip) {}

    /** The open layers, innermost first. */
    private final Deque<Open> layers = new ArrayDeque<>();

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
            clip.applyTo(canvas, layer(), writer);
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
        return layers.isEmpty() ? 0 : layers.getFirst().number;
    }

    /** Opens a layer under a state, and returns the state for its inside. */
    State openLayer(State state, Layer opened) {
        enter(state);
        Transforms.set(canvas, state.transform);
        canvas.saveLayer(opened);

        State inside = state.copy();
        inside.clip = ClipChain.start(canvas, state.clip);
        layers.push(new Open(++layersMade, inside.clip));
        return inside;
    }

    /** Closes a layer if it is still open, and first any that were opened in it. */
    void closeLayer(int number) {
        while (layers.stream().anyMatch(open -> open.number == number)) {
            layers.pop().clip.endLayer();
            canvas.restore();
            canvas.restore();
        }
    }
}
