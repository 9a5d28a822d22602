package dev.sheaf;

import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.FixedEntries;
import dev.sheaf.internal.recording.Payload;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.Arrays;

/** What is worked out once for a mesh whose arrays nobody can change, so that it stays on the GPU and a draw reads none of them. */
final class FixedMesh {
    /** The mesh's geometry as it was, whatever is set on that afterwards. */
    final Mesh geometry;

    final Payload vertices;

    /** Their data row is for each draw to give. */
    final FixedEntries records;

    final float[] extent = new float[6];
    final boolean finiteTexCoords;

    FixedMesh(Mesh geometry) {
        this.geometry = geometry;
        int[] words = new int[MeshRecords.vertexRows(geometry) * DataTable.WORDS];
        MeshRecords.writeVertices(geometry, words, 0);
        vertices = new Payload(words);
        Words quads = new Words("primitives", Quad.WORDS, Recording.MAX_PRIMITIVES);
        MeshRecords.addRecords(
                geometry,
                (kind, a, b, c, d) -> Quad.add(quads, a, b, c, d, 0, Color.WHITE, 0, kind << Quad.KIND_SHIFT));
        records = new FixedEntries(Arrays.copyOf(quads.array(), quads.length()));
        geometry.readExtent(extent);
        finiteTexCoords = geometry.areTexCoordsFinite();
    }
}
