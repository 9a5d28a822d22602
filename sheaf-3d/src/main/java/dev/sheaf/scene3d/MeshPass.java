package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.Winding;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records the draws of one pass, and sets only the state that differs from the draw before. */
final class MeshPass {
    private final SharedResources shared;
    private final ViewBlock block;
    private final int[] constants = Look.newConstants();

    private @Nullable ViewFormat format;
    private int variantMask;
    private boolean mirrored;

    // What is bound.
    private @Nullable Pipeline pipeline;
    private @Nullable Look look;
    private @Nullable GpuBuffer vertices;

    MeshPass(SharedResources shared, ViewBlock block) {
        this.shared = shared;
        this.block = block;
    }

    /** Follows the beginning of a shadow map's pass. */
    void startShadows(DeviceFrame frame) {
        // Unlike a picture, a shadow map is not turned over to have its top row first.
        start(frame, null, null, true);
    }

    /** Follows the beginning of a pass. */
    void start(DeviceFrame frame, @Nullable ViewFormat kind, @Nullable GpuTexture shadows, boolean flipped) {
        format = kind;
        variantMask = MeshShaders.allowedBits(shadows != null);
        mirrored = flipped;
        block.bind(frame);
        shared.bindShadows(frame.commands(), shadows);
        forget();
    }

    /** Draws what a page's latest cull has left of some runs. */
    void draw(DeviceFrame frame, Page page, List<Page.Run> runs) {
        Commands commands = frame.commands();
        page.visible.bind(commands, MeshShaders.LIST_SLOT);
        page.instances.bind(commands, MeshShaders.INSTANCE_SLOT);
        for (int i = 0; i < runs.size(); i++) {
            Page.Run run = runs.get(i);
            prepare(frame, run.look(), run.vertices(), run.listOffset());
            commands.drawIndexedIndirect(
                    page.commands.buffer(), (long) run.firstGroup() * Commands.INDIRECT_BYTES, run.groups());
        }
    }

    /** Draws the blended instances in their order, with one call for each stretch of the same group. */
    void drawBlended(DeviceFrame frame, InstanceTable table, SceneCopy copy) {
        BlendOrder order = copy.blendOrder;
        if (order.size() > 0) {
            frame.bindWords(MeshShaders.LIST_SLOT, order.list(), 0, order.size());
        }
        for (int first = 0, end = 0, bound = -1; first < order.size(); first = end) {
            Group group = table.group(order.slot(first));
            int page = order.slot(first) / table.pageSlots;
            do {
                end++;
            } while (end < order.size()
                    && table.group(order.slot(end)) == group
                    && order.slot(end) / table.pageSlots == page);
            if (page != bound) {
                copy.pages.get(page).instances.bind(frame.commands(), MeshShaders.INSTANCE_SLOT);
                bound = page;
            }
            ResidentGroup resident = copy.resident(group);
            MeshHeap.Place mesh = resident.place;
            prepare(frame, resident.look, mesh.buffer(), first);
            frame.commands().drawInstanced(mesh.indexCount, end - first, mesh.firstIndex, mesh.baseVertex, 0);
        }
    }

    /** Ends the pass, and lets go of what it drew. */
    void end(Commands commands) {
        commands.endPass();
        forget();
    }

    private void forget() {
        pipeline = null;
        look = null;
        vertices = null;
    }

    private void prepare(DeviceFrame frame, Look wanted, GpuBuffer buffer, int listOffset) {
        Commands commands = frame.commands();
        Pipeline next = shared.pipelines.mesh(wanted.variant & variantMask, format);
        frame.countDraws(1, next == pipeline ? 0 : 1);
        if (next != pipeline) {
            commands.bindPipeline(next);
            pipeline = next;
        }
        if (buffer != vertices) {
            commands.bindIndices(buffer);
            commands.bindStorage(MeshShaders.VERTEX_SLOT, buffer, 0, Math.min(buffer.size(), Limits.MIN_STORAGE_RANGE));
            vertices = buffer;
        }
        if (look == null || look.faces != wanted.faces || look.mirrored != wanted.mirrored) {
            commands.setFaces(
                    wanted.faces, wanted.mirrored == mirrored ? Winding.COUNTER_CLOCKWISE : Winding.CLOCKWISE);
        }
        if (look == null || !Objects.equals(look.base, wanted.base)) {
            shared.bindImage(commands, MeshShaders.BASE_SLOT, wanted.base);
        }
        if (look == null || !Objects.equals(look.emissive, wanted.emissive)) {
            shared.bindImage(commands, MeshShaders.EMISSIVE_SLOT, wanted.emissive);
        }
        look = wanted;
        wanted.writeConstants(listOffset, constants, 0);
        if (!wanted.has(MeshShaders.TEXTURED | MeshShaders.GLOWING)) {
            block.writeLight(constants);
        }
        commands.setConstants(constants);
    }
}
