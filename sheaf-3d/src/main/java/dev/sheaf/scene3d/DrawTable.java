package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Faces;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A page's groups in a view or in a shadow map, as {@code draws.glsl} reads them for the {@link MeshCompositor}. */
final class DrawTable implements Resource {
    private static final int LOOK_WORDS = 4 * MeshShaders.LOOK_ROWS;
    private static final int WORDS = LOOK_WORDS + 8;

    /** What one dispatch takes: of a stretch of draws with the textures of this look, those whose meshes are in one buffer. */
    record Span(Look look, GpuBuffer vertices, int arena, int first, int end) {}

    private final List<Span> spans = new ArrayList<>();
    private final ElasticBuffer buffer = new ElasticBuffer(WORDS * Integer.BYTES, BufferUse.STORAGE);
    private final int page;
    private final BatchTable batches;
    private final Function<ResidentGroup, Look> lookOf;
    private List<ResidentGroup> groups = List.of();
    private List<GpuBuffer> arenas = List.of();
    private int stretches;
    private boolean divided;
    private boolean uploaded;

    DrawTable(int page, BatchTable batches, Function<ResidentGroup, Look> lookOf) {
        this.lookOf = lookOf;
        this.page = page;
        this.batches = batches;
    }

    /** Takes the groups in the order in which they are drawn. Most renderers never ask for more, so the rest waits. */
    void layOut(List<ResidentGroup> ordered) {
        groups = ordered;
        spans.clear();
        divided = false;
        uploaded = false;
    }

    List<Span> spans() {
        divide();
        return spans;
    }

    int size() {
        return groups.size();
    }

    /** Returns how many spans there would be with one buffer of meshes. Unlike their number, that follows from the scene alone. */
    int stretches() {
        divide();
        return stretches;
    }

    /** Returns the triangles of all its instances, before any cull. */
    long triangles() {
        long triangles = 0;
        for (int i = 0; i < groups.size(); i++) {
            ResidentGroup resident = groups.get(i);
            triangles += (long) resident.group.size(page) * resident.place.indexCount / 3;
        }
        return triangles;
    }

    /** Tells whether a binding of so many bytes reaches the indices of every mesh. */
    boolean fits(long storageRange) {
        divide();
        for (int i = 0; i < arenas.size(); i++) {
            if (arenas.get(i).size() > storageRange) {
                return false;
            }
        }
        return true;
    }

    /** Binds it, and first uploads it if it has changed. */
    void bind(DeviceFrame frame) {
        if (!uploaded) {
            divide();
            int[] words = new int[groups.size() * WORDS];
            for (int i = 0; i < groups.size(); i++) {
                write(groups.get(i), words, i * WORDS);
            }
            buffer.fit(frame, groups.size() + 1, Integer.MAX_VALUE);
            frame.upload(buffer.buffer(), 0, words, 0, words.length);
            uploaded = true;
        }
        buffer.bind(frame.commands(), MeshShaders.DRAW_SLOT);
    }

    @Override
    public void close() {
        buffer.close();
    }

    private void divide() {
        if (divided) {
            return;
        }
        arenas = buffersOf(groups).stream().distinct().toList();
        stretches = 0;
        for (int first = 0, end = 0; first < groups.size(); first = end, stretches++) {
            Look leader = lookOf.apply(groups.get(first));
            do {
                end++;
            } while (end < groups.size() && shareTextures(leader, lookOf.apply(groups.get(end))));
            addSpans(leader, first, end);
        }
        divided = true;
    }

    private void addSpans(Look look, int first, int end) {
        List<GpuBuffer> buffers = buffersOf(groups.subList(first, end));
        buffers.stream()
                .distinct()
                .forEachOrdered(arena -> spans.add(new Span(
                        look,
                        arena,
                        arenas.indexOf(arena),
                        first + buffers.indexOf(arena),
                        first + buffers.lastIndexOf(arena) + 1)));
    }

    private static List<GpuBuffer> buffersOf(List<ResidentGroup> groups) {
        return groups.stream().map(each -> each.place.buffer()).toList();
    }

    private static boolean shareTextures(Look one, Look other) {
        return one.has(MeshShaders.MASKED) == other.has(MeshShaders.MASKED)
                && Objects.equals(one.base, other.base)
                && Objects.equals(one.emissive, other.emissive);
    }

    private void write(ResidentGroup resident, int[] words, int start) {
        Look look = lookOf.apply(resident);
        look.writeConstants(batches.visibleOffset(resident.group.id), words, start);
        int at = start + LOOK_WORDS;
        words[at++] = resident.group.id;
        words[at++] = resident.place.indexCount / 3;
        words[at++] = resident.place.firstIndex;
        words[at++] = resident.place.baseVertex;
        words[at++] = look.variant;
        words[at++] = look.faces == Faces.BOTH ? 1 : 0;
        words[at] = arenas.indexOf(resident.place.buffer());
    }
}
