package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.pixels.Channels;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/** Records the pass that clears a target and draws a plan's runs on it. */
final class QuadPass {
    private final Device device;
    private final RegionResolver regions;
    private final TextureCache textures;
    private final FrameCounters counters;
    private final QuadIndices indices;
    private final @Nullable Pipeline[] pipelines = new Pipeline[QuadShaders.VARIANTS];
    private final float[] background = new float[4];

    /** The view's corner and size, then the number of the texture in each slot. */
    private final int[] constants = new int[4 + Run.SLOTS];

    QuadPass(Device device, RegionResolver regions, TextureCache textures, FrameCounters counters) {
        this.device = device;
        this.regions = regions;
        this.textures = textures;
        this.counters = counters;
        this.indices = new QuadIndices(device);
    }

    void draw(Commands commands, GpuTexture target, Box view, Recording recording, Merger plan, Geometry geometry) {
        setBackground(recording.background());
        if (plan.runCount() == 0) {
            commands.beginPass(target, background, null);
            commands.endPass();
            return;
        }
        int longest = 0;
        int slots = 0;
        for (int index = 0; index < plan.runCount(); index++) {
            longest = Math.max(longest, plan.run(index).size());
            slots = Math.max(slots, plan.run(index).slotsUsed());
        }
        int variant = QuadShaders.variant(slots, recording.states().anyClipped(), regions.anyMipmapped());
        Pipeline pipeline = pipeline(variant);
        GpuBuffer indexBuffer = indices.take(commands, longest);
        GpuTexture pages = textures.texture(TextureUse.PAGES);
        GpuTexture placeholder = textures.placeholder();
        constants[0] = Words.bits(view.left);
        constants[1] = Words.bits(view.top);
        constants[2] = Words.bits(view.width());
        constants[3] = Words.bits(view.height());

        commands.beginPass(target, background, null);
        commands.bindPipeline(pipeline);
        counters.pipelineBinds++;
        commands.bindIndices(indexBuffer);
        geometry.bindTables(commands);
        commands.bindTexture(0, pages);
        for (int index = 0; index < plan.runCount(); index++) {
            Run run = plan.run(index);
            geometry.bindRecords(commands, index, run.size());
            bindSlots(commands, run, placeholder);
            commands.setConstants(constants);
            commands.drawIndexed(0, run.size() * QuadIndices.PER_QUAD);
            counters.countDraw(run);
        }
        commands.endPass();
    }

    private void bindSlots(Commands commands, Run run, GpuTexture placeholder) {
        for (int slot = 0; slot < Run.SLOTS; slot++) {
            boolean used = slot < run.slotsUsed();
            constants[4 + slot] = used ? run.texture(slot) : -1;
            commands.bindTexture(1 + slot, used ? textures.texture(run.texture(slot)) : placeholder);
        }
    }

    private void setBackground(int argb) {
        int pixel = Channels.fromArgb(argb);
        for (int channel = 0; channel < 4; channel++) {
            background[channel] = ((pixel >> (8 * channel)) & 0xFF) / 255f;
        }
    }

    private Pipeline pipeline(int variant) {
        Pipeline pipeline = pipelines[variant];
        if (pipeline == null) {
            pipeline = device.createPipeline(QuadShaders.pipeline(variant));
            pipelines[variant] = pipeline;
        }
        return pipeline;
    }
}
