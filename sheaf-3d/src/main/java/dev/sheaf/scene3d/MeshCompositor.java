package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.scene3d.DrawTable.Span;
import dev.sheaf.scene3d.MeshPipelines.Step;
import java.util.List;

/**
 * Draws a view of opaque triangles with compute shaders, for a GPU that rasterises slowly. It finds the nearest depth of every sample,
 * then the last triangle that has that depth, and only then shades. Both are maxima, so the order of the work changes no pixel.
 * It draws the view's shadow maps too.
 */
final class MeshCompositor {
    // The dispatches of a span take such a GPU as long as rasterising this many samples, and this part of the view's.
    // A triangle of the scene counts as a sample, which allows for most being out of view.
    private static final long SPAN_SAMPLES = 500_000;
    private static final double SPAN_PART = 1.0 / 8;

    /** A triangle's number is a word, and a chunk more must not overflow it. */
    private static final long MAX_TRIANGLES = (1L << 32) - 2 * MeshShaders.CHUNK;

    private static final long MAX_BUFFER_BYTES = 1 << 30;
    private static final long JOB_BYTES = (1L + MeshShaders.MAX_JOBS) * 2 * Integer.BYTES;

    /** Enough to fill the GPU. Only it knows how many triangles there are, so each work group goes on until none is left. */
    private static final int GROUPS = 2048;

    // The constants; see samples.glsl and triangles.glsl.
    private static final int BACKGROUND_ROW = 1;
    private static final int FIRST_DRAW = 8;
    private static final int END_DRAW = 9;
    private static final int ARENA = 10;
    private static final int ALLOWED = 11;
    private static final int TASK = 12;
    private static final int FIRST_WORD = 13;
    private static final int END_WORD = 14;
    private static final int MAP_SIZE = 15;

    /** What is found for every sample, in turn. */
    private enum Stage {
        CASTERS,
        DEPTHS,
        TRIANGLES,
        COLORS
    }

    private final SharedResources shared;
    private final ViewBlock block;
    private final int[] constants = new int[16];
    private final int[] numbering = new int[4];

    private int mapSize;
    private int maps;

    /** How many times a span has been covered since the samples were cleared. */
    private int covers;

    MeshCompositor(SharedResources shared, ViewBlock block) {
        this.shared = shared;
        this.block = block;
    }

    /** Tells whether it can draw a view, and is the faster. It reads no clock. */
    static boolean suits(DeviceFrame frame, SceneCopy copy, ViewFormat format, int mapSize, int maps) {
        long bytes = Math.max(sampleBytes(frame, format), mapBytes(mapSize, maps));
        Limits limits = frame.device().limits();
        if (limits.maxStorageBuffers() <= MeshShaders.MAP_SLOT
                || bytes > Math.min(limits.maxStorageRange(), MAX_BUFFER_BYTES)
                || !copy.hasOnlyOpaqueTriangles()) {
            return false;
        }
        long triangles = 0;
        int stretches = 0;
        for (int i = 0; i < copy.pages.size(); i++) {
            DrawTable draws = copy.pages.get(i).draws;
            triangles += draws.triangles();
            stretches += draws.stretches();
            if (!draws.fits(limits.maxStorageRange())) {
                return false;
            }
        }
        long samples = samples(frame, format);
        return triangles <= MAX_TRIANGLES && stretches * (SPAN_SAMPLES + SPAN_PART * samples) <= samples + triangles;
    }

    /** Starts a view that has so many shadow maps. */
    void start(int newMapSize, int newMaps) {
        mapSize = newMapSize;
        maps = newMaps;
        constants[MAP_SIZE] = mapSize;
        constants[ALLOWED] = MeshShaders.allowedBits(maps > 0);
    }

    /** Draws a shadow map whose casters have just been culled. */
    void drawMap(DeviceFrame frame, SceneCopy copy, int layer) {
        ViewFormat format = ViewFormat.of(frame, false);
        ViewPixels.write(0, 0, mapSize, mapSize, constants);
        bindShared(frame);
        bindMaps(frame, MeshShaders.SAMPLE_SLOT);
        clear(frame, format, layer * mapSize * mapSize, mapSize * mapSize);
        number(frame, copy, format, Stage.CASTERS);
        forEachSpan(frame, copy, format, Stage.CASTERS);
        frame.countComposited();
    }

    /** Draws the view, which has just been culled, onto the frame's surface, over a background of premultiplied linear light. */
    void drawView(DeviceFrame frame, SceneCopy copy, ViewFormat format, float[] background) {
        Commands commands = frame.commands();
        ViewPixels.write(frame, constants);
        Floats.putRow(constants, BACKGROUND_ROW, background);
        bindShared(frame);
        long bytes = sampleBytes(frame, format);
        commands.bindStorage(MeshShaders.SAMPLE_SLOT, frame.scratch(1, bytes), 0, bytes);
        if (maps > 0) {
            bindMaps(frame, MeshShaders.MAP_SLOT);
        }
        clear(frame, format, 0, (int) (bytes / Integer.BYTES));
        number(frame, copy, format, Stage.DEPTHS);
        forEachSpan(frame, copy, format, Stage.DEPTHS);
        forEachSpan(frame, copy, format, Stage.TRIANGLES);
        forEachSpan(frame, copy, format, Stage.COLORS);
        bindStep(frame, Step.COMPOSITE_SAMPLES, format);
        commands.bindImage(frame.surface());
        ViewPixels.dispatch(frame);
        frame.countComposited();
    }

    private static long samples(DeviceFrame frame, ViewFormat format) {
        return (long) frame.scissorWidth() * frame.scissorHeight() * format.samples;
    }

    private static long sampleBytes(DeviceFrame frame, ViewFormat format) {
        return samples(frame, format) * 2 * Integer.BYTES;
    }

    private static long mapBytes(int mapSize, int maps) {
        return (long) mapSize * mapSize * maps * Float.BYTES;
    }

    private static DrawTable drawsOf(Page page, Stage stage) {
        return stage == Stage.CASTERS ? page.castingDraws : page.draws;
    }

    /** The jobs also stand in for every buffer that is not read. */
    private void bindShared(DeviceFrame frame) {
        Commands commands = frame.commands();
        GpuBuffer jobs = frame.scratch(0, JOB_BYTES);
        for (int slot = 0; slot <= MeshShaders.MAP_SLOT; slot++) {
            commands.bindStorage(slot, jobs, 0, JOB_BYTES);
        }
        block.bind(frame);
        shared.bindImage(commands, MeshShaders.BASE_SLOT, null);
        shared.bindImage(commands, MeshShaders.EMISSIVE_SLOT, null);
    }

    private void bindMaps(DeviceFrame frame, int slot) {
        long bytes = mapBytes(mapSize, maps);
        frame.commands().bindStorage(slot, shared.maps(frame.device(), bytes), 0, bytes);
    }

    /** Takes these words for the samples, and empties them. */
    private void clear(DeviceFrame frame, ViewFormat format, int first, int words) {
        constants[FIRST_WORD] = first;
        constants[END_WORD] = first + words;
        covers = 0;
        bindStep(frame, Step.CLEAR, format);
        frame.commands().dispatch(GROUPS, 1, 1);
    }

    private void number(DeviceFrame frame, SceneCopy copy, ViewFormat format, Stage stage) {
        Commands commands = frame.commands();
        commands.bindPipeline(shared.pipelines.step(Step.NUMBER, format));
        long first = 1;
        for (int i = 0; i < copy.pages.size(); i++) {
            Page page = copy.pages.get(i);
            DrawTable draws = drawsOf(page, stage);
            draws.bind(frame);
            page.commands.bind(commands, MeshShaders.LIST_SLOT);
            numbering[0] = draws.size();
            numbering[1] = (int) first;
            commands.setConstants(numbering);
            commands.dispatch(1, 1, 1);
            first += draws.triangles();
        }
    }

    private void forEachSpan(DeviceFrame frame, SceneCopy copy, ViewFormat format, Stage stage) {
        for (int i = 0; i < copy.pages.size(); i++) {
            Page page = copy.pages.get(i);
            DrawTable draws = drawsOf(page, stage);
            page.visible.bind(frame.commands(), MeshShaders.LIST_SLOT);
            page.instances.bind(frame.commands(), MeshShaders.INSTANCE_SLOT);
            draws.bind(frame);
            List<Span> spans = draws.spans();
            for (int index = 0; index < spans.size(); index++) {
                Span span = spans.get(index);
                bind(frame.commands(), span);
                switch (stage) {
                    case CASTERS -> cover(frame, format, span, MeshShaders.FINDS_DEPTHS | MeshShaders.SINKS);
                    case DEPTHS -> cover(frame, format, span, MeshShaders.FINDS_DEPTHS);
                    case TRIANGLES -> cover(frame, format, span, 0);
                    case COLORS -> shade(frame, format, span);
                }
            }
        }
    }

    private void bind(Commands commands, Span span) {
        GpuBuffer vertices = span.vertices();
        commands.bindStorage(MeshShaders.VERTEX_SLOT, vertices, 0, vertices.size());
        shared.bindImage(commands, MeshShaders.BASE_SLOT, span.look().base);
        shared.bindImage(commands, MeshShaders.EMISSIVE_SLOT, span.look().emissive);
        constants[FIRST_DRAW] = span.first();
        constants[END_DRAW] = span.end();
        constants[ARENA] = span.arena();
    }

    /** The second dispatch takes the jobs that the first has left. */
    private void cover(DeviceFrame frame, ViewFormat format, Span span, int task) {
        constants[TASK] = task | (covers++ % 2 == 0 ? 0 : MeshShaders.SECOND_COUNT);
        bindStep(frame, span.look().has(MeshShaders.MASKED) ? Step.COVER_WITH_HOLES : Step.COVER, format);
        frame.commands().dispatch(GROUPS, 1, 1);
        constants[TASK] |= MeshShaders.TAKES_JOBS;
        frame.commands().setConstants(constants);
        frame.commands().dispatch(GROUPS, 1, 1);
    }

    private void shade(DeviceFrame frame, ViewFormat format, Span span) {
        boolean textured = span.look().has(MeshShaders.TEXTURED | MeshShaders.GLOWING);
        bindStep(frame, textured ? Step.SHADE_WITH_TEXTURES : Step.SHADE, format);
        ViewPixels.dispatch(frame);
        frame.countComposited();
    }

    private void bindStep(DeviceFrame frame, Step step, ViewFormat format) {
        frame.commands().bindPipeline(shared.pipelines.step(step, format));
        frame.commands().setConstants(constants);
    }
}
