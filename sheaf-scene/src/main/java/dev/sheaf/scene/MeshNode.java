package dev.sheaf.scene;

import dev.sheaf.Mesh;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.Topology;
import dev.sheaf.VectorPath;
import org.jspecify.annotations.Nullable;

/** A mesh. The node takes a copy, so that its bounds are always right; to change the mesh, set it again. */
public class MeshNode extends ContentNode {
    private Mesh mesh;

    /** Kept, because each move of the node asks for them. */
    private @Nullable Rect extent;

    /** Made for the first hit test. */
    private @Nullable VectorPath outline;

    /** Makes the node, and refuses a mesh whose arrays do not fit together. */
    public MeshNode(Mesh mesh) {
        this.mesh = mesh.copy();
    }

    public final MeshNode setMesh(Mesh mesh) {
        this.mesh = mesh.copy();
        extent = null;
        outline = null;
        changed();
        return this;
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        if (mesh.topology() == Topology.TRIANGLES) {
            bounds.include(extent());
        } else {
            // Lines and points are as wide in pixels at any zoom, so it is for the canvas to cull them.
            bounds.includeEverything();
        }
    }

    /** Tells whether a point lies in a triangle. Lines and points are never hit. */
    @Override
    protected boolean contains(double x, double y) {
        if (outline == null && mesh.topology() == Topology.TRIANGLES) {
            outline = mesh.outline();
        }
        return outline != null && outline.contains(x, y);
    }

    @Override
    protected final void emit(RenderQueue queue) {
        queue.add(mesh, paint());
    }

    @Override
    final boolean isPackable() {
        return entries() > 0 && entries() <= MAX_ENTRIES && QuadList.holds(paint());
    }

    @Override
    final int entries() {
        return QuadList.entriesFor(mesh, paint().sampling());
    }

    @Override
    final void writeEntries(QuadList list, int first, int tint) {
        Rect box = extent();
        list.setMesh(first, mesh, box.left(), box.top(), box.width(), box.height(), tint, paint());
    }

    private Rect extent() {
        if (extent == null) {
            extent = mesh.bounds();
        }
        return extent;
    }
}
