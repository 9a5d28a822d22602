package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.cull.CullFrustum;
import dev.sheaf.gpu.cull.CullSubmission;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Resource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** As many of a scene's slots as one binding reaches, on one renderer, with the buffers of their cull and its draws. */
final class Page implements Resource {
    /** Indirect commands that one call draws: those of consecutive groups that look alike. */
    record Run(Look look, GpuBuffer vertices, int firstGroup, int groups, int listOffset) {}

    final ElasticBuffer instances = new ElasticBuffer(InstanceTable.WORDS * Integer.BYTES, BufferUse.STORAGE);
    final ElasticBuffer boxes = new ElasticBuffer(BoxWriter.BYTES, BufferUse.STORAGE);
    final ElasticBuffer visible = new ElasticBuffer(Integer.BYTES, BufferUse.STORAGE);
    final ElasticBuffer commands = new ElasticBuffer(Commands.INDIRECT_BYTES, BufferUse.STORAGE, BufferUse.INDIRECT);
    final List<Run> opaque = new ArrayList<>();
    final List<Run> casters = new ArrayList<>();
    final DrawTable draws;
    final DrawTable castingDraws;

    private final ElasticBuffer counters = new ElasticBuffer(Integer.BYTES, BufferUse.STORAGE);
    private final BatchTable batches = new BatchTable();
    private final CullSubmission submission = new CullSubmission().batches(batches);
    private final int number;
    private int slots;

    Page(int number) {
        this.number = number;
        this.draws = new DrawTable(number, batches, each -> each.look);
        this.castingDraws = new DrawTable(number, batches, each -> each.casting);
    }

    /** Sets how many slots it has, and keeps what they hold. */
    void resize(DeviceFrame frame, int count, int most) {
        instances.fit(frame, count, most);
        boxes.fit(frame, count, most);
        slots = count;
    }

    /** Makes a batch of each group, whose id is its index, and works out the draws. */
    void layOut(DeviceFrame frame, List<@Nullable ResidentGroup> groups) {
        boolean firstInstance = frame.device().limits().firstInstance();
        List<ResidentGroup> present = new ArrayList<>();
        batches.clear();
        int offset = 0;
        for (ResidentGroup resident : groups) {
            int room = resident == null ? 0 : resident.group.room(number);
            if (resident == null || room == 0) {
                batches.add(0, 0, 0, 0, 0);
            } else {
                MeshHeap.Place mesh = resident.place;
                batches.add(mesh.indexCount, mesh.firstIndex, mesh.baseVertex, firstInstance ? offset : 0, room);
                present.add(resident);
                offset += room;
            }
        }
        visible.fit(frame, offset, Integer.MAX_VALUE);
        counters.fit(frame, groups.size(), Integer.MAX_VALUE);
        commands.fit(frame, groups.size(), Integer.MAX_VALUE);
        List<ResidentGroup> solid =
                inOrder(present.stream().filter(each -> !each.group.isBlended()), each -> each.look);
        draws.layOut(solid);
        gather(solid, each -> each.look, firstInstance, opaque);
        List<ResidentGroup> casting =
                inOrder(present.stream().filter(each -> !each.look.has(MeshShaders.STROKED)), each -> each.casting);
        castingDraws.layOut(casting);
        gather(casting, each -> each.casting, firstInstance, casters);
    }

    void cull(DeviceFrame frame, CullFrustum frustum, boolean forShadows) {
        submission
                .frustum(frustum)
                .boxes(boxes.buffer(), slots)
                .counters(counters.buffer())
                .visible(visible.buffer())
                .commands(commands.buffer())
                .shadows(forShadows);
        Culler.of(frame).cull(submission);
        if (!forShadows && batches.size() > 0) {
            frame.countVisible(counters.buffer(), batches.size());
        }
    }

    @Override
    public void close() {
        Stream.of(instances, boxes, visible, commands, counters, draws, castingDraws)
                .forEach(Resource::close);
    }

    /** Sorts groups by their variants, which puts those that discard last. */
    private static List<ResidentGroup> inOrder(Stream<ResidentGroup> groups, Function<ResidentGroup, Look> lookOf) {
        return groups.sorted(Comparator.comparingInt(each -> lookOf.apply(each).variant))
                .toList();
    }

    /** Only first instances let commands share a call. */
    private void gather(
            List<ResidentGroup> groups, Function<ResidentGroup, Look> lookOf, boolean joins, List<Run> runs) {
        runs.clear();
        for (ResidentGroup each : groups) {
            Look look = lookOf.apply(each);
            GpuBuffer vertices = each.place.buffer();
            int id = each.group.id;
            Run last = joins && !runs.isEmpty() ? runs.get(runs.size() - 1) : null;
            if (last != null
                    && last.firstGroup + last.groups == id
                    && last.vertices == vertices
                    && last.look.isLike(look)) {
                runs.set(runs.size() - 1, new Run(look, vertices, last.firstGroup, last.groups + 1, 0));
            } else {
                runs.add(new Run(look, vertices, id, 1, joins ? 0 : batches.visibleOffset(id)));
            }
        }
    }
}
