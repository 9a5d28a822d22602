package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.cull.BoxWriter;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Pipeline;
import java.util.List;
import org.joml.Matrix4x3d;

/**
 * Sends changed slots to their pages. They go as one packed list, which a compute shader scatters, so ten thousand changes
 * that lie far apart take one command and not twenty thousand copies.
 */
final class InstanceUploader {
    private static final int RECORD_ROWS = MeshShaders.INSTANCE_ROWS + MeshShaders.BOX_ROWS;
    private static final int CHUNK = 8192;

    private final Instance instance = new Instance();
    private final int[] records = new int[4 * RECORD_ROWS * CHUNK];
    private final int[] slots = new int[CHUNK];
    private final int[] constants = new int[4];

    void upload(DeviceFrame frame, Pipeline scatter, InstanceTable table, ChangedSlots changes, List<Page> pages) {
        int slot = changes.next(0);
        while (slot >= 0 && slot < table.size()) {
            int page = slot / table.pageSlots;
            int first = page * table.pageSlots;
            int end = Math.min(table.size(), first + table.pageSlots);
            int count = 0;
            for (; slot >= 0 && slot < end && count < CHUNK; slot = changes.next(slot + 1)) {
                write(table, slot, count * RECORD_ROWS);
                slots[count++] = slot - first;
            }
            send(frame, scatter, pages.get(page), count);
        }
        changes.clear();
    }

    private void write(InstanceTable table, int slot, int row) {
        int box = row + MeshShaders.INSTANCE_ROWS;
        if (!table.shows(slot)) {
            records[4 * box + 3] = BoxWriter.NO_BATCH;
            return;
        }
        table.read(slot, instance);
        Matrix4x3d m = instance.matrix;
        Floats.putRow(records, row, m.m00(), m.m01(), m.m02(), Floats.remainder(m.m30()));
        Floats.putRow(records, row + 1, m.m10(), m.m11(), m.m12(), Floats.remainder(m.m31()));
        Floats.putRow(records, row + 2, m.m20(), m.m21(), m.m22(), Floats.remainder(m.m32()));
        Floats.putWholes(records, row + 3, m.m30(), m.m31(), m.m32(), instance.tint);

        Group group = table.group(slot);
        double slack = instance.slack(group.part.mesh());
        Floats.putRow(records, box, instance.box.min.sub(slack, slack, slack), 0);
        Floats.putRow(records, box + 1, instance.box.max.add(slack, slack, slack), 0);
        records[4 * box + 3] = group.id;
        records[4 * box + 7] = table.casts(slot) ? 1 : 0;
    }

    private void send(DeviceFrame frame, Pipeline scatter, Page page, int count) {
        Commands commands = frame.commands();
        commands.bindPipeline(scatter);
        frame.bindWords(0, records, 0, 4 * RECORD_ROWS * count);
        frame.bindWords(1, slots, 0, count);
        page.instances.bind(commands, 2);
        page.boxes.bind(commands, 3);
        constants[0] = count;
        commands.setConstants(constants);
        commands.dispatch((count * RECORD_ROWS - 1) / MeshShaders.SCATTER_GROUP + 1, 1, 1);
    }
}
