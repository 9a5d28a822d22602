package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.BufferUse.INDIRECT;
import static dev.sheaf.gpu.device.BufferUse.STORAGE;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.cull.CullFrustum;
import dev.sheaf.gpu.cull.CullSubmission;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.pixels.CullWorld.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A world's buffers on a renderer. Each of the results has words to spare, which show a write beyond their end. */
final class CullRig implements AutoCloseable {
    private static final int SPARE = 64;

    final CullFrustum frustum = new CullFrustum();
    final CullSubmission submission = new CullSubmission().frustum(frustum);
    GpuBuffer boxes;
    GpuBuffer visible;
    GpuBuffer counters;
    GpuBuffer commands;
    Limits limits;

    private final Renderer renderer;
    private final List<GpuBuffer> made = new ArrayList<>();

    CullRig(Renderer renderer, CullWorld world) {
        this.renderer = renderer;
        int count = world.boxes.size();
        renderer.run(frame -> {
            limits = frame.device().limits();
            // The boxes beyond the count would all be visible.
            boxes = buffer(frame, new int[(count + SPARE) * BoxWriter.BYTES / Integer.BYTES], STORAGE);
            world.writer().upload(frame, boxes, 0);
            visible = buffer(frame, new int[count + SPARE], STORAGE);
            counters = buffer(frame, new int[world.batches.size() + SPARE], STORAGE);
            commands = buffer(frame, new int[5 * world.batches.size() + SPARE], STORAGE, INDIRECT);
            spoil(frame);
        });
        submission
                .boxes(boxes, count)
                .batches(world.table())
                .counters(counters)
                .visible(visible)
                .commands(commands);
    }

    /** Returns a buffer of these words, which is closed with the rig. */
    GpuBuffer buffer(DeviceFrame frame, int[] words, BufferUse... uses) {
        GpuBuffer buffer = frame.device().createBuffer((long) words.length * Integer.BYTES, Memory.DEVICE, uses);
        frame.upload(buffer, 0, words, 0, words.length);
        made.add(buffer);
        return buffer;
    }

    Results cull() {
        return run(culler -> culler.cull(submission));
    }

    /** Fills the results with rubbish, and returns what some culls leave in them. */
    Results run(Consumer<Culler> culls) {
        renderer.run(frame -> {
            spoil(frame);
            culls.accept(Culler.of(frame));
        });
        return read();
    }

    Results read() {
        return new Results(renderer.read(visible), renderer.read(counters), renderer.read(commands));
    }

    @Override
    public void close() {
        renderer.run(frame -> made.forEach(GpuBuffer::close));
    }

    private void spoil(DeviceFrame frame) {
        for (GpuBuffer buffer : List.of(visible, counters, commands)) {
            int words = (int) (buffer.size() / Integer.BYTES);
            frame.upload(buffer, 0, CullWorld.untouched(words), 0, words);
        }
    }
}
