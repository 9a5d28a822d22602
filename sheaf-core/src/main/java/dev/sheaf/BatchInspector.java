package dev.sheaf;

import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.plan.Additions;
import dev.sheaf.internal.plan.ListParts;
import dev.sheaf.internal.plan.PlanOptions;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.Ranges;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.Schedule;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.MeshRows;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.RecordReader;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Describes a recording in public values. It allocates freely, and changes nothing. */
final class BatchInspector {
    private final Recording recording;
    private final DataTable data;
    private final List<MeshLog.Entry> meshes;
    private final Map<Integer, MeshLog.Entry> meshAtRecord = new HashMap<>();
    private final RecordReader reader = new RecordReader();
    private final Box box = new Box();

    BatchInspector(Recording recording, MeshLog log) {
        recording.finish();
        this.recording = recording;
        this.data = recording.data();
        this.meshes = log.entries();
        meshes.forEach(mesh -> meshAtRecord.put(mesh.firstRecord, mesh));
    }

    List<Draw> draws() {
        List<Draw> draws = new ArrayList<>();
        for (int number = 0; number < recording.passes().count(); number++) {
            Pass pass = recording.passes().get(number);
            for (int i = 0; i < pass.sectionCount(); i++) {
                Section section = pass.section(i);
                addDraws(section.start(), recording.passes().end(section), draws);
            }
        }
        return draws.stream()
                .sorted(Comparator.comparingInt(Draw::firstPrimitive))
                .toList();
    }

    List<Vertex> vertices() {
        data.fillHoles();
        List<Vertex> vertices = new ArrayList<>();
        for (MeshLog.Entry mesh : meshes) {
            int first = mesh.row + MeshRows.VERTICES;
            int texCoords = first + mesh.vertexCount;
            for (int i = 0; i < mesh.vertexCount; i++) {
                vertices.add(new Vertex(
                        data.floatAt(first + i, 0),
                        data.floatAt(first + i, 1),
                        data.floatAt(first + i, 2),
                        mesh.texCoords ? data.floatAt(texCoords, 2 * i) : 0,
                        mesh.texCoords ? data.floatAt(texCoords, 2 * i + 1) : 0,
                        data.intAt(first + i, 3)));
            }
        }
        return List.copyOf(vertices);
    }

    long[] textureSlots() {
        return slotsOf(draws()).stream().mapToLong(Long::longValue).toArray();
    }

    List<PlannedRun> plan() {
        Planner planner = plan(PlanOptions.Effort.FOR_GPU);
        Schedule schedule = planner.schedule();
        List<PlannedRun> runs = new ArrayList<>();
        for (int step = 0; step < schedule.count(); step++) {
            if (schedule.draws(step)) {
                Run run = planner.runs().run(schedule.subject(step));
                runs.add(describe(run, planner, schedule.action(step) == Schedule.BIND_AND_DRAW, runs.isEmpty()));
            }
        }
        return List.copyOf(runs);
    }

    /** Returns the role of each run that is drawn, whether or not something hides it. */
    Stream<Stencil> stencils() {
        Planner planner = plan(PlanOptions.Effort.NONE);
        return planner.schedule().runs().mapToObj(run -> planner.runs().run(run).stencil());
    }

    private Planner plan(PlanOptions.Effort occlusion) {
        recording.checkComplete();
        ViewCull everything = new ViewCull();
        everything.keepAll(recording);
        Planner planner = new Planner(new PlanOptions(true, true, true, occlusion), new StencilPlanes(warning -> {}));
        TextureUse textures = placeTextures(everything);
        planner.readLists(recording, everything, textures);
        planner.plan(recording, recording.passes().get(Pass.ROOT).bounds, everything, textures);
        return planner;
    }

    /** Numbers the textures as a renderer would that has room in its pages for every image of a page's size. */
    private TextureUse placeTextures(ViewCull everything) {
        RegionTable regions = recording.regions();
        TextureUse textures = new TextureUse();
        textures.reset(recording, recording.passes().get(Pass.ROOT).bounds, everything);
        Map<Bitmap, Integer> numbers = new HashMap<>();
        Area area = new Area();
        for (int region = 0; region < regions.size(); region++) {
            int number;
            if (regions.pass(region) != Pass.NONE) {
                number = textures.atlases().surfaceOf(regions.pass(region));
            } else {
                regions.readPixels(region, area);
                Bitmap bitmap = regions.snapshot(region).locate(area);
                boolean paged =
                        bitmap.onGpu() == null && Math.max(bitmap.width(), bitmap.height()) <= TextureUse.PAGE_SIZE;
                number = paged ? TextureUse.PAGES : numbers.computeIfAbsent(bitmap, key -> textures.addImage());
            }
            textures.set(region, number, number);
        }
        return textures;
    }

    private PlannedRun describe(Run run, Planner planner, boolean binds, boolean first) {
        Ranges order = planner.runs().order();
        List<Draw> draws = new ArrayList<>();
        // Later draws can change which earlier ones share a run, so all of its records count, however they are cut up.
        long version = 0;
        for (int range = run.firstRange(); range < run.endRange(); range++) {
            int start = order.start(range);
            int end = order.end(range);
            if (start < Additions.FIRST) {
                addDraws(start, end, draws);
                version += scramble(recording.version(end)) - scramble(recording.version(start));
            }
            for (int added = start; start >= Additions.FIRST && added < end; added++) {
                Draw draw = describeAdded(run, planner, added);
                draws.add(draw);
                version += digest(scramble(recording.version(draw.firstPrimitive())), draw.clip());
            }
        }
        Optional<Rect> scissor = run.isScissored() ? Optional.of(rectOf(run.scissor())) : Optional.empty();
        return new PlannedRun(
                draws,
                Optional.ofNullable(run.material()).map(MaterialCode::name),
                run.blend(),
                run.stencil(),
                scissor,
                List.copyOf(slotsOf(draws)),
                run.surface() != Pass.ROOT,
                binds,
                first ? Optional.empty() : Optional.of(run.reason()),
                digest(scramble(version) + run.stencil().code(), scissor));
    }

    private Draw describeAdded(Run run, Planner planner, int added) {
        int source = planner.sourceOf(recording, added);
        if (added >= ListParts.FIRST) {
            List<Draw> one = new ArrayList<>();
            addDraws(source, source + 1, one);
            return one.get(0);
        }
        planner.additions().readPixels(added, box);
        Optional<Rect> pixels = Optional.of(rectOf(box));
        return source == Additions.MASK
                ? new Draw(Topology.QUADS, run.firstRecord(), 0, pixels, run.stencil(), Optional.empty())
                : new Draw(Topology.QUADS, source, 1, pixels, stencilOf(source), Optional.empty());
    }

    private static long digest(long seed, Optional<Rect> rect) {
        return rect.stream()
                .flatMapToDouble(box -> DoubleStream.of(box.x(), box.y(), box.width(), box.height()))
                .mapToLong(Double::doubleToLongBits)
                .reduce(seed, (digest, bits) -> scramble(digest) + bits);
    }

    /** Spreads each bit over all 64, and never gives two numbers the same result. */
    private static long scramble(long number) {
        long bits = (number ^ number >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    private void addDraws(int start, int end, List<Draw> draws) {
        for (int first = start, next; first < end; first = next) {
            int clip = RecordReader.clip(recording, first);
            MeshLog.Entry mesh = meshAtRecord.get(first);
            next = mesh == null ? first + 1 : mesh.endRecord;
            while (mesh == null
                    && next < end
                    && !meshAtRecord.containsKey(next)
                    && RecordReader.clip(recording, next) == clip) {
                next++;
            }
            draws.add(new Draw(
                    mesh == null ? Topology.QUADS : mesh.topology,
                    first,
                    next - first,
                    boundsOf(clip),
                    stencilOf(first),
                    Optional.ofNullable(mesh).map(this::describe)));
        }
    }

    private Draw.OfMesh describe(MeshLog.Entry mesh) {
        return new Draw.OfMesh(
                mesh.firstVertex,
                mesh.vertexCount,
                mesh.firstIndex,
                mesh.indexCount,
                new VertexLayout(mesh.dimensions, mesh.texCoords, mesh.colors),
                mesh.paint,
                Optional.ofNullable(mesh.texture),
                mesh.colorBlend,
                mesh.paintAtTexCoords,
                mesh.scissored ? Optional.of(rectAt(mesh.row + MeshRows.SCISSOR)) : Optional.empty());
    }

    private Stencil stencilOf(int record) {
        return recording.clips().stencil(RecordReader.clip(recording, record));
    }

    private Optional<Rect> boundsOf(int clip) {
        return recording.clips().features(clip) == Features.NONE ? Optional.empty() : Optional.of(rectAt(clip));
    }

    private Rect rectAt(int row) {
        data.readBox(row, box);
        return rectOf(box);
    }

    private static Rect rectOf(Box box) {
        return Rect.of(box.left, box.top, box.width(), box.height());
    }

    private void addListSlots(int draw, SortedSet<Long> slots) {
        ListDraws lists = recording.lists();
        for (int at = lists.firstRegion(draw); at < lists.endRegion(draw); at++) {
            slots.add(recording.regions().snapshot(lists.slots().array()[at]).imageId());
        }
    }

    private SortedSet<Long> slotsOf(List<Draw> draws) {
        RegionTable regions = recording.regions();
        SortedSet<Long> slots = new TreeSet<>();
        for (Draw draw : draws) {
            for (int item = 0; item < draw.itemCount(); item++) {
                if (RecordReader.kind(recording, draw.firstPrimitive() + item) == Kind.LIST) {
                    addListSlots(RecordReader.word(recording, draw.firstPrimitive() + item, Quad.SOURCE), slots);
                }
                for (int i = reader.readRegions(recording, draw.firstPrimitive() + item) - 1; i >= 0; i--) {
                    if (regions.pass(reader.region(i)) == Pass.NONE) {
                        slots.add(regions.snapshot(reader.region(i)).imageId());
                    }
                }
            }
        }
        slots.remove(Pen.SOLID.image().textureSlot());
        slots.remove(PaintWriter.UNSET.region().image().textureSlot());
        return slots;
    }
}
