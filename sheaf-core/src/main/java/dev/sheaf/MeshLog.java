package dev.sheaf;

import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a batch can tell of its meshes, beyond what the shaders need. Clearing it keeps the memory. */
final class MeshLog {
    /** One mesh, as it was drawn. */
    static final class Entry {
        int firstRecord;
        int endRecord;

        /** Its {@link dev.sheaf.internal.recording.MeshRows}. */
        int row;

        int firstVertex;
        int vertexCount;
        int firstIndex;
        int indexCount;
        Topology topology = Topology.TRIANGLES;
        int dimensions;
        boolean texCoords;
        boolean colors;
        boolean paintAtTexCoords;
        boolean scissored;
        Blend colorBlend = Blend.MODULATE;
        Paint paint = Paint.DEFAULT;

        /** The geometry, if that cannot change. Otherwise its indices have been copied. */
        @Nullable
        Mesh fixed;

        @Nullable
        ImageRegion texture;

        private void set(Entry other) {
            firstRecord = other.firstRecord;
            endRecord = other.endRecord;
            row = other.row;
            firstVertex = other.firstVertex;
            vertexCount = other.vertexCount;
            firstIndex = other.firstIndex;
            indexCount = other.indexCount;
            topology = other.topology;
            dimensions = other.dimensions;
            texCoords = other.texCoords;
            colors = other.colors;
            paintAtTexCoords = other.paintAtTexCoords;
            scissored = other.scissored;
            colorBlend = other.colorBlend;
            paint = other.paint;
            fixed = other.fixed;
            texture = other.texture;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Words indices = new Words("indices", 1, 1 << 28);
    private int count;
    private int vertices;
    private int indexCount;

    /** Notes a mesh, whose records and row the caller then fills in. */
    Entry add(Mesh mesh, Paint paint, boolean scissored) {
        int copied = mesh.fixed == null ? mesh.indexCount() : 0;
        int place = indices.addRows(copied);
        Entry entry = next();
        entry.firstVertex = vertices;
        entry.vertexCount = mesh.vertexCount();
        entry.firstIndex = indexCount;
        entry.fixed = mesh.fixed == null ? null : mesh.fixed.geometry;
        entry.indexCount = mesh.indexCount();
        entry.topology = mesh.topology;
        entry.dimensions = mesh.dimensions;
        entry.texCoords = mesh.texCoords != null;
        entry.colors = mesh.colors != null;
        entry.paintAtTexCoords = mesh.usesTexCoords();
        entry.scissored = scissored;
        entry.colorBlend = mesh.colorBlend;
        entry.paint = paint;
        entry.texture = mesh.texture;
        int[] shared = indices.array();
        for (int at = 0; at < copied; at++) {
            shared[place + at] = mesh.index(at);
        }
        indexCount += entry.indexCount;
        vertices += entry.vertexCount;
        return entry;
    }

    int count() {
        return count;
    }

    Entry get(int index) {
        return entries.get(index);
    }

    List<Entry> entries() {
        return entries.subList(0, count);
    }

    /** Returns the indices of all the meshes, counted from the first vertex of the first. */
    int[] indices() {
        int[] all = new int[indexCount];
        int copied = 0;
        for (Entry entry : entries()) {
            for (int at = 0; at < entry.indexCount; at++) {
                all[entry.firstIndex + at] =
                        entry.firstVertex + (entry.fixed == null ? indices.array()[copied++] : entry.fixed.index(at));
            }
        }
        return all;
    }

    /** Also lets go of the paints and images. */
    void clear() {
        while (count > 0) {
            Entry entry = entries.get(--count);
            entry.paint = Paint.DEFAULT;
            entry.texture = null;
            entry.fixed = null;
        }
        indices.clear();
        vertices = 0;
        indexCount = 0;
    }

    /** Fills an empty log with the entries of another. */
    void set(MeshLog other) {
        other.entries().forEach(entry -> next().set(entry));
        indices.set(other.indices);
        vertices = other.vertices;
        indexCount = other.indexCount;
    }

    private Entry next() {
        if (count == entries.size()) {
            entries.add(new Entry());
        }
        return entries.get(count++);
    }
}
