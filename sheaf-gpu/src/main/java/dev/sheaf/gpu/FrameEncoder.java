package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.Merger;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Recording;
import java.lang.ref.Reference;

/** Takes one view of a recording to the GPU: plan, upload, draw, submit. The device has been entered. */
final class FrameEncoder {
    private final Device device;
    private final FrameCounters counters;
    private final boolean cull;

    private final Box view = new Box();
    private final ViewCull viewCull = new ViewCull();
    private final Merger merger;
    private final TextureCache textures;
    private final RegionResolver regions;
    private final FrameRing frames;
    private final QuadPass pass;

    FrameEncoder(Device device, RendererOptions options, FrameCounters counters) {
        this.device = device;
        this.counters = counters;
        this.cull = options.uses(Optimization.CULL);
        this.merger = new Merger(options.uses(Optimization.MERGE), options.uses(Optimization.REORDER));
        this.textures = new TextureCache(device, options.uses(Optimization.PACK));
        this.regions = new RegionResolver(textures);
        this.frames = new FrameRing(device);
        this.pass = new QuadPass(device, regions, textures, counters);
    }

    void startFrame(Recording recording, long recordingNanos) {
        counters.start(recording, recordingNanos);
        frames.startFrame();
    }

    /** Draws the part of a recording that starts at a corner and has the target's size. */
    void submit(Recording recording, GpuTexture target, int left, int top) {
        FrameRing.Slot slot = frames.awaitSlot();
        long start = System.nanoTime();
        try {
            plan(recording, target, left, top);
            encode(recording, target, slot);
        } finally {
            // The cache holds bitmaps weakly; it is the recording that keeps this frame's alive.
            Reference.reachabilityFence(recording);
        }
        counters.cpuNanos += System.nanoTime() - start;
    }

    private void plan(Recording recording, GpuTexture target, int left, int top) {
        view.set(left, top, left + target.spec().width(), top + target.spec().height());
        if (cull) {
            viewCull.cull(recording, view);
        } else {
            viewCull.keepAll(recording);
        }
        regions.resolve(recording.regions(), viewCull);
        merger.plan(recording, view, viewCull.visible(), regions.textureUse());
    }

    private void encode(Recording recording, GpuTexture target, FrameRing.Slot slot) {
        Commands commands = device.begin();
        counters.uploadedBytes += textures.upload(commands, slot.pixels);
        counters.uploadedBytes += slot.geometry.upload(recording, regions.rows(), merger);
        pass.draw(commands, target, view, recording, merger, slot.geometry);
        frames.submitted(device.submit());
        textures.submitted();
    }

    void finish() {
        frames.finish();
    }

    long gpuNanos() {
        return frames.gpuNanos();
    }

    long textureBytes() {
        return textures.bytes();
    }
}
