package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import java.util.ArrayList;
import java.util.List;

/** The vertices and indices of a renderer's meshes, in a few buffers, so that one call can draw many different meshes. */
final class MeshHeap {
    /** Space is dealt out in fours of vertices, since the corners of a line find each other by their low bits. */
    private static final int UNIT_WORDS = 4 * Vertices.WORDS;

    private static final int UNIT_BYTES = UNIT_WORDS * Integer.BYTES;

    // Each new buffer is as large as the rest together, within these limits. A larger mesh gets one to itself.
    private static final int MIN_UNITS = (256 << 10) / UNIT_BYTES;
    private static final int MAX_UNITS = (64 << 20) / UNIT_BYTES;

    private record Arena(GpuBuffer buffer, FreeRanges free) {}

    /** Where one mesh lies: its vertices, and then its indices. */
    final class Place implements Residency.Resident {
        final int baseVertex;
        final int firstIndex;
        final int indexCount;

        private final Arena arena;
        private final int start;
        private final int units;

        private Place(Mesh3D mesh, Arena arena, int start, int units) {
            this.arena = arena;
            this.start = start;
            this.units = units;
            this.baseVertex = start * UNIT_WORDS / Vertices.WORDS;
            this.firstIndex = start * UNIT_WORDS + mesh.vertices.length;
            this.indexCount = mesh.indices.length;
        }

        GpuBuffer buffer() {
            return arena.buffer;
        }

        @Override
        public long bytes() {
            return (long) units * UNIT_BYTES;
        }

        @Override
        public void close() {
            arena.free.giveBack(start, units);
            if (arena.free.isAllFree()) {
                arenas.remove(arena);
                arena.buffer.close();
            }
        }
    }

    private final List<Arena> arenas = new ArrayList<>();

    Place upload(DeviceFrame frame, Mesh3D mesh) {
        Place place = allocate(frame.device(), mesh);
        frame.upload(place.buffer(), (long) place.start * UNIT_BYTES, mesh.vertices, 0, mesh.vertices.length);
        frame.upload(place.buffer(), (long) place.firstIndex * Integer.BYTES, mesh.indices, 0, mesh.indices.length);
        return place;
    }

    private Place allocate(Device device, Mesh3D mesh) {
        int units = Math.max(1, (mesh.vertices.length + mesh.indices.length + UNIT_WORDS - 1) / UNIT_WORDS);
        long held = 0;
        for (Arena arena : arenas) {
            int start = arena.free.take(units);
            if (start != FreeRanges.NONE) {
                return new Place(mesh, arena, start, units);
            }
            held += arena.buffer.size() / UNIT_BYTES;
        }
        int size = (int) Math.max(units, Math.max(MIN_UNITS, Math.min(MAX_UNITS, held)));
        GpuBuffer buffer =
                device.createBuffer((long) size * UNIT_BYTES, Memory.DEVICE, BufferUse.STORAGE, BufferUse.INDEX);
        Arena arena = new Arena(buffer, new FreeRanges(size));
        arenas.add(arena);
        return new Place(mesh, arena, arena.free.take(units), units);
    }
}
