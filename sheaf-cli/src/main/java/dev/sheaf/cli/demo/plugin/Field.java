package dev.sheaf.cli.demo.plugin;

import static dev.sheaf.gpu.device.BufferUse.INDEX;
import static dev.sheaf.gpu.device.BufferUse.INDIRECT;
import static dev.sheaf.gpu.device.BufferUse.STORAGE;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.device.Attachments;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the plug-in keeps on one renderer: three meshes, a box for each crystal, and the buffers for a cull's results. */
final class Field implements AutoCloseable {
    static final int CRYSTALS = 60_000;
    static final float RADIUS = 300;

    /** The sides of each mesh, which is a batch. */
    private static final int[] SIDES = {3, 4, 6};

    final BatchTable batches = new BatchTable();
    final GpuBuffer vertices;
    final GpuBuffer indices;
    final GpuBuffer boxes;
    final GpuBuffer counters;
    final GpuBuffer visible;
    final GpuBuffer commands;

    private final List<Resource> resources = new ArrayList<>();
    private final Map<Format, Pipeline> pipelines = new EnumMap<>(Format.class);
    private @Nullable GpuTexture depth;

    Field(DeviceFrame frame) {
        IntStream.Builder corners = IntStream.builder();
        IntStream.Builder triangles = IntStream.builder();
        int firstIndex = 0;
        int baseVertex = 0;
        for (int sides : SIDES) {
            addCrystal(sides, corners, triangles);
            batches.add(6 * sides, firstIndex, baseVertex, 0, CRYSTALS / SIDES.length);
            firstIndex += 6 * sides;
            baseVertex += sides + 2;
        }
        vertices = filled(frame, corners.build().toArray(), STORAGE);
        indices = filled(frame, triangles.build().toArray(), INDEX);

        boxes = buffer(frame, CRYSTALS, BoxWriter.BYTES, STORAGE);
        scatter().upload(frame, boxes, 0);
        counters = buffer(frame, batches.size(), Integer.BYTES, STORAGE);
        visible = buffer(frame, batches.listSize(), Integer.BYTES, STORAGE);
        commands = buffer(frame, batches.size(), Commands.INDIRECT_BYTES, STORAGE, INDIRECT);
    }

    /** A surface has the format of its target, which may be half floats. */
    Pipeline pipelineFor(DeviceFrame frame) {
        Format format = frame.surface().spec().format();
        Pipeline pipeline = pipelines.get(format);
        if (pipeline == null) {
            pipeline = frame.device()
                    .createPipeline(new PipelineSpec(
                            shader("crystal.vert", Shader.Stage.VERTEX),
                            shader("crystal.frag", Shader.Stage.FRAGMENT),
                            new Bindings(3, 0),
                            List.of(),
                            new Attachments(format, Format.DEPTH, 1),
                            BlendFactors.REPLACE,
                            DepthStencil.depth(DepthStencil.Compare.LESS, true),
                            false));
            pipelines.put(format, pipeline);
            resources.add(pipeline);
        }
        return pipeline;
    }

    /** Returns a depth texture that covers the surface. It only grows, so surfaces of several sizes can share it. */
    GpuTexture depthFor(DeviceFrame frame) {
        TextureSpec surface = frame.surface().spec();
        int width = Math.max(surface.width(), depth == null ? 0 : depth.spec().width());
        int height = Math.max(surface.height(), depth == null ? 0 : depth.spec().height());
        if (depth == null
                || width > depth.spec().width()
                || height > depth.spec().height()) {
            closeDepth();
            depth = frame.device().createTexture(new TextureSpec(Format.DEPTH, width, height, TextureSpec.PLAIN));
        }
        return depth;
    }

    @Override
    public void close() {
        resources.forEach(Resource::close);
        closeDepth();
    }

    private void closeDepth() {
        if (depth != null) {
            depth.close();
            depth = null;
        }
    }

    /** Adds two pyramids, base to base, within the unit cube. The ring's vertices come first, and then the tips. */
    private static void addCrystal(int sides, IntStream.Builder corners, IntStream.Builder triangles) {
        for (int side = 0; side < sides; side++) {
            double angle = 2 * Math.PI * side / sides;
            addCorner(corners, 0.5 + Math.cos(angle) / 2, 0.7, 0.5 + Math.sin(angle) / 2);
            int next = (side + 1) % sides;
            triangles.add(side).add(next).add(sides).add(next).add(side).add(sides + 1);
        }
        addCorner(corners, 0.5, 0, 0.5);
        addCorner(corners, 0.5, 1, 0.5);
    }

    private static void addCorner(IntStream.Builder corners, double x, double y, double z) {
        for (double value : new double[] {x, y, z, 1}) {
            corners.add(Float.floatToIntBits((float) value));
        }
    }

    /** The batches take turns, since a cull does not need their boxes to be together. */
    private static BoxWriter scatter() {
        SplittableRandom random = new SplittableRandom(1);
        BoxWriter writer = new BoxWriter();
        for (int i = 0; i < CRYSTALS; i++) {
            double angle = random.nextDouble(2 * Math.PI);
            double distance = RADIUS * Math.sqrt(random.nextDouble(0.003, 1));
            float x = (float) (distance * Math.cos(angle));
            float z = (float) (distance * Math.sin(angle));
            float height = (float) (1.5 + 16 * Math.pow(random.nextDouble(), 60) + 2 * random.nextDouble());
            float half = 0.3f + height / 8;
            writer.add(x - half, 0, z - half, x + half, height, z + half, i % SIDES.length, true);
        }
        return writer;
    }

    private GpuBuffer filled(DeviceFrame frame, int[] words, BufferUse use) {
        GpuBuffer buffer = buffer(frame, words.length, Integer.BYTES, use);
        frame.upload(buffer, 0, words, 0, words.length);
        return buffer;
    }

    private GpuBuffer buffer(DeviceFrame frame, long count, int bytesEach, BufferUse... uses) {
        GpuBuffer buffer = frame.device().createBuffer(count * bytesEach, Memory.DEVICE, uses);
        resources.add(buffer);
        return buffer;
    }

    private static Shader shader(String name, Shader.Stage stage) {
        return new Shader(name, stage, Shader.read(Field.class.getResourceAsStream(name)));
    }
}
