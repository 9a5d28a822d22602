package dev.sheaf;

import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.QuadStore;
import org.jspecify.annotations.Nullable;

/** Draws one entry of a {@link QuadList} on the canvas, where the GPU cannot place it. */
final class EntryDrawer {
    private final Canvas canvas;
    private final ShapeWriter shapes;
    private final PathWriter paths;
    private final EntryPaints paints = new EntryPaints();
    private final Matrix matrix = new Matrix();
    private final Mesh mesh = Mesh.triangles();

    // The corners of the entry that is being drawn.
    private double x;
    private double y;
    private double width;
    private double height;

    EntryDrawer(Canvas canvas, ShapeWriter shapes, PathWriter paths) {
        this.canvas = canvas;
        this.shapes = shapes;
        this.paths = paths;
    }

    /** Draws an entry that is not empty, as part of a list that has a tint and a paint. */
    void draw(QuadList list, int index, int tint, Paint paint) {
        QuadStore store = list.store;
        x = store.floatAt(index, Quad.CORNERS);
        y = store.floatAt(index, Quad.CORNERS + 1);
        width = store.floatAt(index, Quad.CORNERS + 2) - x;
        height = store.floatAt(index, Quad.CORNERS + 3) - y;
        ImageRegion region = list.regions.value(store.regionSlot(index));
        int source = store.word(index, Quad.SOURCE);
        Paint own = paints.of(paint, region == null ? 0 : source, store.isAdditive(index));
        Brush brush = MeshPaint.brushOf(list.brushes.value(store.brushSlot(index)));
        int color = Color.multiply(store.word(index, Quad.COLOR), Material.tinted(brush, Color.WHITE));
        color = Color.multiply(color, paints.tint(paint, tint));
        Paint brushed = region == null ? paints.withBrush(own, Material.baseOf(brush)) : own;
        Figure figure = list.figures.value(store.figureSlot(index));
        store.readMatrix(index, matrix);
        canvas.save();
        try {
            canvas.concat(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
            if (figure instanceof PathFigure path) {
                paths.draw(path.path(), path.stroke(), color, brushed);
            } else if (figure instanceof MeshFigure triangles) {
                if (store.piece(index) == 0) {
                    drawMesh(triangles, region, color, brushed);
                }
            } else if (region == null) {
                drawBox(store.floatAt(index, Quad.ANGLE), store.floatAt(index, Quad.SOURCE), color, brushed);
            } else {
                Flip flip = Flip.of(
                        (source & Quad.FLIP_X) != 0, (source & Quad.FLIP_Y) != 0, (source & Quad.TRANSPOSE) != 0);
                canvas.draw(region, x, y, width, height, store.floatAt(index, Quad.ANGLE), flip, color, own);
            }
        } finally {
            canvas.restore();
        }
    }

    /** An entry has the outer edge of its stroke. */
    private void drawBox(double border, double radius, int color, Paint paint) {
        shapes.roundRect(
                x + border / 2,
                y + border / 2,
                width - border,
                height - border,
                Math.max(radius - border / 2, 0),
                border == 0 ? null : paints.stroke(border, radius > 0),
                color,
                paint);
    }

    private void drawMesh(MeshFigure figure, @Nullable ImageRegion texture, int color, Paint paint) {
        float[] extent = figure.mesh().extent;
        double scaleX = width / ((double) extent[3] - extent[0]);
        double scaleY = height / ((double) extent[4] - extent[1]);
        canvas.concat(scaleX, 0, 0, scaleY, x - scaleX * extent[0], y - scaleY * extent[1]);
        mesh.useGeometry(figure.mesh());
        mesh.texture(texture).paintAtTexCoords(figure.atTexCoords()).colorBlend(figure.colorBlend());
        try {
            canvas.meshes.draw(mesh, Perspective.IDENTITY, color, paint, null, true);
        } finally {
            // Or the canvas would keep the image alive.
            mesh.texture(null);
        }
    }
}
