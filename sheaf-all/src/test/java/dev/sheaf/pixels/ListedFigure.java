package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path or a mesh, which can be put in a list or drawn on a canvas. */
record ListedFigure(Object shape, @Nullable Stroke stroke, Paint paint, Transform transform) {
    /** The entries of a list that each takes, of which most stay empty. */
    static final int ENTRIES = 3;

    static QuadList listOf(List<ListedFigure> figures) {
        QuadList list = new QuadList().resize(ENTRIES * figures.size());
        for (int number = 0; number < figures.size(); number++) {
            figures.get(number).write(list, number);
        }
        return list;
    }

    ListedFigure under(Transform other) {
        return new ListedFigure(shape, stroke, paint, other);
    }

    /** Replaces what a place of a list holds. Odd places get their transform first, and even ones last. */
    void write(QuadList list, int number) {
        int first = ENTRIES * number;
        if (number % 2 == 1) {
            place(list, number);
        }
        int used = 1;
        if (shape instanceof Mesh mesh) {
            Rect box = mesh.bounds();
            list.setMesh(first, mesh, box.left(), box.top(), box.width(), box.height(), Color.WHITE, paint);
            used = QuadList.entriesFor(mesh, paint.sampling());
        } else {
            list.setPath(first, (VectorPath) shape, stroke, Color.WHITE, paint);
        }
        for (; used < ENTRIES; used++) {
            list.clear(first + used);
        }
        if (number % 2 == 0) {
            place(list, number);
        }
    }

    void place(QuadList list, int number) {
        Transform t = transform;
        for (int index = ENTRIES * number; index < ENTRIES * (number + 1); index++) {
            list.setTransform(index, t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
        }
    }

    void draw(Canvas canvas, Paint with) {
        canvas.save();
        canvas.concat(transform);
        if (shape instanceof Mesh mesh) {
            canvas.draw(mesh, with);
        } else if (stroke == null) {
            canvas.fill((VectorPath) shape, with);
        } else {
            canvas.stroke((VectorPath) shape, stroke, with);
        }
        canvas.restore();
    }
}
