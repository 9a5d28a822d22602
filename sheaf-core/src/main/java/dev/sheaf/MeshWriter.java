package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.FixedEntries;
import dev.sheaf.internal.recording.Homography;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.MeshRows;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/**
 * Records a mesh: its vertices as data, just as they were given, and a record for each line, point or pair of triangles.
 * The vertex shader applies each mesh's own transform, so meshes share draw calls with one another and with sprites, and
 * the arithmetic is the same whether they do or not.
 */
final class MeshWriter {
    /** The origins of meshes in perspective are multiples of this, so that neighbours round their shared corners alike. */
    private static final float ORIGIN_STEP = 1024;

    /** A mesh with fewer records costs less to record than to keep track of. */
    private static final int MIN_LISTED = 8;

    final MeshLog log = new MeshLog();

    private final Recording recording;
    private final DataTable data;
    private final CanvasState state;
    private final Pen pen;
    private final Sampled texture = new Sampled();
    private final Homography toDraw = new Homography();
    private final Matrix scratch = new Matrix();
    private final Box bounds = new Box();
    private final Box scissorBox = new Box();

    /** The least and then the greatest x, y and z. */
    private final float[] extent = new float[6];

    /** Three rows of four, which take a position to x, y and w in pixels. */
    private final double[] toPixels = new double[12];

    private final float[] origin = new float[3];

    /** The data of the mesh whose records are being added. */
    private int meshRow;

    private final MeshRecords.Sink records;

    MeshWriter(Recording recording, CanvasState state, Pen pen) {
        this.recording = recording;
        this.data = recording.data();
        this.state = state;
        this.pen = pen;
        this.records = (kind, a, b, c, d) -> pen.add(kind, a, b, c, d, 0, meshRow);
    }

    /** Draws a mesh. Only if {@code cull} is one dropped for lying outside the view. */
    void draw(Mesh mesh, Perspective perspective, Paint paint, @Nullable Rect scissor, boolean cull) {
        draw(mesh, perspective, Color.WHITE, paint, scissor, cull);
    }

    void draw(Mesh mesh, Perspective perspective, int tint, Paint paint, @Nullable Rect scissor, boolean cull) {
        mesh.check();
        scissorBox.setEverywhere();
        if (scissor != null) {
            scissorBox.set(scissor.left(), scissor.top(), scissor.right(), scissor.bottom());
            scissorBox.snap();
        }
        if (mesh.indexCount() == 0) {
            return;
        }
        perspective.readRows(state.matrix(), toPixels);
        if (scissorBox.isEmpty()
                || state.clipBox().isEmpty()
                || !mesh.hasFiniteTexCoords()
                || !findBounds(mesh)
                || (cull && !state.mayReach(bounds))) {
            recording.countCulled();
            return;
        }
        if (!state.isRecorded()) {
            state.record();
        }
        chooseOrigin(perspective);
        int paintRow = writePaint(mesh.texture, mesh.paintAtTexCoords, paint);
        meshRow = addRows(mesh, scissor != null);
        recording.addMesh(scissor != null);
        MeshLog.Entry entry = log.add(mesh, paint, scissor != null);
        entry.row = meshRow;
        entry.firstRecord = recording.size();
        pen.begin(paint, tint, true, paintRow);
        pen.useCanvasSpace();
        addRecords(mesh, paint, scissor != null);
        pen.end(mesh.features());
        entry.endRecord = recording.size();
    }

    /** Writes the paint of meshes in a list, whose positions are in their own coordinates, and returns its row. */
    int writePaint(MeshPaint paint) {
        return writePaint(paint.texture(), true, paint.paint());
    }

    void moveScissors(double x, double y) {
        for (int i = 0; i < log.count(); i++) {
            MeshLog.Entry entry = log.get(i);
            if (entry.scissored && (x != 0 || y != 0)) {
                data.readBox(entry.row + MeshRows.SCISSOR, scissorBox);
                scissorBox.translate(x, y);
                data.setBox(entry.row + MeshRows.SCISSOR, scissorBox);
                recording.edited();
            }
        }
    }

    /** Finds the pixels that the mesh may touch, and tells whether all its positions are finite. */
    private boolean findBounds(Mesh mesh) {
        mesh.readExtent(extent);
        bounds.clearPoints();
        boolean behind = false;
        for (int corner = 0; corner < 1 << mesh.dimensions; corner++) {
            float localX = extent[3 * (corner & 1)];
            float localY = extent[3 * (corner >> 1 & 1) + 1];
            float localZ = extent[3 * (corner >> 2) + 2];
            double x = map(0, localX, localY, localZ);
            double y = map(1, localX, localY, localZ);
            double w = map(2, localX, localY, localZ);
            if (!Float.isFinite((float) (Math.abs(x) + Math.abs(y) + Math.abs(w)))) {
                return false;
            }
            behind |= w <= 0;
            bounds.include(x / w, y / w);
        }
        if (behind) {
            bounds.set(state.clipBox());
        }
        // No corner of a line or a point is further than this from its vertex. One pixel more allows for rounding.
        double reach = 1 + (mesh.topology == Topology.TRIANGLES ? 0 : mesh.thickness / 2);
        bounds.grow(reach, reach);
        return true;
    }

    private double map(int row, double x, double y, double z) {
        return toPixels[4 * row] * x + toPixels[4 * row + 1] * y + toPixels[4 * row + 2] * z + toPixels[4 * row + 3];
    }

    /**
     * Chooses what the shader takes from each position, so that floats can transform the rest. The canvas's origin is
     * near the view, but a perspective may have brought the mesh there from anywhere.
     */
    private void chooseOrigin(Perspective perspective) {
        if (perspective.equals(Perspective.IDENTITY)) {
            origin[0] = (float) state.originX();
            origin[1] = (float) state.originY();
            origin[2] = 0;
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            float nearestZero = Math.max(extent[axis], Math.min(extent[3 + axis], 0));
            origin[axis] = nearestZero - nearestZero % ORIGIN_STEP;
        }
    }

    private int writePaint(@Nullable ImageRegion region, boolean readAsGiven, Paint paint) {
        if (region == null && paint.brush == null) {
            return pen.paints.write(paint, null);
        }
        if (region != null) {
            scratch.set(region.width(), 0, 0, region.height(), 0, 0);
        } else if (readAsGiven) {
            scratch.setIdentity();
        } else {
            scratch.set(1, 0, 0, 1, origin[0], origin[1]);
        }
        toDraw.set(scratch);
        Sampled source = region == null ? null : texture.set(recording.regions(), region, paint.sampling());
        return pen.paints.write(paint, toDraw, source, null, null);
    }

    private int addRows(Mesh mesh, boolean scissored) {
        int flags = (mesh.usesTexCoords() ? MeshRows.AT_TEX_COORDS : 0) | (scissored ? MeshRows.SCISSORED : 0);
        int row = data.reserve(1);
        MeshRecords.writeHeader(
                mesh,
                flags,
                mesh.colorBlend,
                Words.bits(mesh.thickness),
                data.rows().array(),
                row * DataTable.WORDS);
        data.addBox(scissorBox);
        // Near the viewer they may be larger than a float can hold.
        bounds.intersect(state.clipBox());
        data.addBox(bounds);
        data.addFloats(origin[0], origin[1], origin[2], 0);
        for (int line = 0; line < 3; line++) {
            double offset = map(line, origin[0], origin[1], origin[2]);
            data.addFloats(toPixels[4 * line], toPixels[4 * line + 1], toPixels[4 * line + 2], offset);
        }
        if (mesh.fixed != null) {
            data.add(mesh.fixed.vertices);
        } else {
            int first = data.reserve(MeshRecords.vertexRows(mesh));
            MeshRecords.writeVertices(mesh, data.rows().array(), first * DataTable.WORDS);
        }
        return row;
    }

    /** A scissor is read from a mesh's own records, and a draw that reads its target has to be those. */
    private void addRecords(Mesh mesh, Paint paint, boolean scissored) {
        FixedEntries store = mesh.fixed == null ? null : mesh.fixed.records;
        if (store != null
                && store.size() >= MIN_LISTED
                && !scissored
                && paint.method.factorsFor(state.hasHardClip()) != null
                && recording.lists().hasRoom(store, store.size())) {
            pen.addList(bounds, recording.lists().add(recording.size(), store, meshRow));
        } else {
            MeshRecords.addRecords(mesh, records);
        }
    }
}
