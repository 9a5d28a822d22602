package dev.sheaf;

import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.MeshRows;
import dev.sheaf.internal.recording.Payload;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Words;

/** The triangles of a mesh, which are the same at any zoom. Each of its records is a piece, for an entry to show. */
record MeshFigure(FixedMesh mesh, boolean atTexCoords, Blend colorBlend) implements Figure {
    @Override
    public boolean fits(int level) {
        return true;
    }

    @Override
    public Payload rows(int level) {
        int vertices = MeshRows.PIECES + mesh.records.size();
        int[] words = new int[(vertices + mesh.vertices.rows()) * DataTable.WORDS];
        MeshRecords.writeHeader(
                mesh.geometry, atTexCoords ? MeshRows.AT_TEX_COORDS : 0, colorBlend, vertices, words, 0);
        for (int side = 0; side < 4; side++) {
            words[MeshRows.EXTENT * DataTable.WORDS + side] = Words.bits(mesh.extent[side + side / 2]);
        }
        for (int at = 0; at < mesh.records.size() * DataTable.WORDS; at++) {
            words[MeshRows.PIECES * DataTable.WORDS + at] =
                    mesh.records.words[at / DataTable.WORDS * Quad.WORDS + Quad.CORNERS + at % DataTable.WORDS];
        }
        int[] packed = mesh.vertices.words();
        System.arraycopy(packed, 0, words, vertices * DataTable.WORDS, packed.length);
        return new Payload(words);
    }
}
