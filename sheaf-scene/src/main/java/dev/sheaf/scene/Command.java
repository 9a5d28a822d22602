package dev.sheaf.scene;

import dev.sheaf.Canvas;
import dev.sheaf.GpuCode;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import org.jspecify.annotations.Nullable;

/** One entry of a {@link RenderQueue}: quads, a mesh, a painter, GPU code or a group, with all that it inherits. It is reused. */
final class Command {
    final Affine matrix = new Affine();
    int tint;
    int globalZ;

    @Nullable
    ClipLink clip;

    /** The node that it is of, or for the quads of a block the parent of that. */
    @Nullable
    Node node;

    @Nullable
    Block block;

    @Nullable
    QuadList list;

    int from;
    int to;
    Paint paint = Paint.DEFAULT;

    @Nullable
    Mesh mesh;

    @Nullable
    Painter painter;

    @Nullable
    GpuCode code;

    @Nullable
    GroupNode group;

    private final TintedPaint tinted = new TintedPaint();

    /** Draws any but a group, on a canvas that has its clip. */
    void draw(Canvas canvas) {
        matrix.applyTo(canvas);
        if (list != null) {
            // A painter that came earlier may have shortened the list.
            canvas.draw(list, Math.min(from, list.size()), Math.min(to, list.size()), tint, paint);
        } else if (mesh != null) {
            canvas.draw(mesh, tinted.of(paint, tint));
        } else if (code != null) {
            canvas.run(code);
        } else if (painter != null) {
            int saves = canvas.saveCount();
            canvas.save();
            painter.draw(canvas, tint);
            if (canvas.saveCount() != saves + 1) {
                throw new IllegalStateException(node + " did not match its calls of save() and restore()");
            }
            canvas.restore();
        }
    }

    void forget() {
        clip = null;
        node = null;
        block = null;
        list = null;
        paint = Paint.DEFAULT;
        mesh = null;
        painter = null;
        code = null;
        group = null;
    }
}
