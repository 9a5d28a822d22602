package dev.sheaf.benchmarks.cull;

import static dev.sheaf.gpu.device.BufferUse.INDIRECT;
import static dev.sheaf.gpu.device.BufferUse.STORAGE;

import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.SheafContender;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.cull.BatchTable;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.cull.CullFrustum;
import dev.sheaf.gpu.cull.CullSubmission;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import org.joml.Matrix4d;

/** The culling service, with a submission to the GPU for each frame. */
@SuppressWarnings("NullAway.Init") // The constructor has the device's thread make the buffers.
final class SheafCull extends SheafContender {
    private final Cloud cloud;
    private final Matrix4d toClip = new Matrix4d();
    private final CullFrustum frustum = new CullFrustum();
    private final CullSubmission submission = new CullSubmission().frustum(frustum);
    private final DeviceCode cull = frame -> Culler.of(frame).cull(submission);
    private GpuBuffer visible;
    private GpuBuffer commands;

    SheafCull(Cloud cloud, Backend backend) {
        super(SHEAF, RendererOptions.DEFAULT.withBackend(backend));
        this.cloud = cloud;
        renderer.run(this::setUp);
    }

    @Override
    public void frame(int number) {
        toClip.setPerspective(Math.toRadians(Cloud.FIELD_OF_VIEW_DEGREES), Cloud.ASPECT, Cloud.NEAR, Cloud.RADIUS, true)
                .rotateY(-Cloud.heading(number));
        frustum.set(toClip, true);
        renderer.run(cull);
    }

    @Override
    public Image picture() {
        return cloud.picture(renderer.read(visible), renderer.read(commands));
    }

    private void setUp(DeviceFrame frame) {
        BatchTable table = new BatchTable();
        for (int batch = 0; batch < cloud.batches(); batch++) {
            int boxes = cloud.offsets[batch + 1] - cloud.offsets[batch];
            table.add(Cloud.indexCount(batch), Cloud.firstIndex(batch), Cloud.baseVertex(batch), 0, boxes);
        }
        Device device = frame.device();
        long room = Math.max(1, cloud.count());
        GpuBuffer boxes = device.createBuffer(room * BoxWriter.BYTES, Memory.DEVICE, STORAGE);
        GpuBuffer counters = device.createBuffer((long) table.size() * Integer.BYTES, Memory.DEVICE, STORAGE);
        visible = device.createBuffer(room * Integer.BYTES, Memory.DEVICE, STORAGE);
        commands = device.createBuffer((long) table.size() * Commands.INDIRECT_BYTES, Memory.DEVICE, STORAGE, INDIRECT);
        submission
                .boxes(boxes, cloud.count())
                .batches(table)
                .counters(counters)
                .visible(visible)
                .commands(commands);

        BoxWriter writer = new BoxWriter();
        for (int box = 0; box < cloud.count(); box++) {
            write(box, writer);
            if (writer.size() == 1 << 15 || box == cloud.count() - 1) {
                writer.upload(frame, boxes, box + 1 - writer.size());
                writer.clear();
            }
        }
    }

    private void write(int box, BoxWriter writer) {
        int at = Cloud.FLOATS * box;
        float x = cloud.boxes[at];
        float y = cloud.boxes[at + 1];
        float z = cloud.boxes[at + 2];
        float halfX = cloud.boxes[at + 3];
        float halfY = cloud.boxes[at + 4];
        float halfZ = cloud.boxes[at + 5];
        writer.add(x - halfX, y - halfY, z - halfZ, x + halfX, y + halfY, z + halfZ, cloud.batchOf[box], true);
    }
}
