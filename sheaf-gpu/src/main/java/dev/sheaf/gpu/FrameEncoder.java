package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.StencilPlanes;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.texture.MemoryBudget;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.gpu.texture.SurfacePool;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.PlanOptions;
import dev.sheaf.internal.plan.Planner;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Recording;
import java.lang.ref.Reference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes one view of a recording to the GPU, in three steps. The last two are on the device's thread. Only the first two
 * read lists and images, so a caller need wait only for those before it goes on to change them.
 */
final class FrameEncoder {
    private final Device device;
    private final MemoryBudget budget;
    private final FrameCounters counters;
    private final boolean cull;

    private final Box view = new Box();
    private final ViewCull viewCull = new ViewCull();
    private final PlanOptions planOptions;
    private final Planner usualPlanner;
    private final TextureCache textures;
    private final RegionResolver regions;
    private final RetainedHeap retained;
    private final FrameRing frames;
    private final CompositorRule compositing;
    private final SurfacePool surfaces;
    private final Pipelines pipelines;
    private final PluginFrame plugins;
    private final PlanRunner runner;
    private @Nullable Commands commands;
    private long listNanos;

    // Only an inspection changes these.
    private Planner planner;
    private @Nullable FrameWatcher watcher;

    FrameEncoder(Device device, RendererOptions options, MemoryBudget budget, LongSupplier frameNumbers) {
        this.device = device;
        this.budget = budget;
        this.counters = new FrameCounters(device);
        this.cull = options.uses(Optimization.CULL);
        this.compositing = new CompositorRule(device, options);
        this.planOptions = DriverRules.planOptions(device.info(), options, compositing);
        this.usualPlanner = new Planner(planOptions, new StencilPlanes());
        this.planner = usualPlanner;
        this.textures = new TextureCache(
                device,
                budget,
                options.uses(Optimization.PACK),
                DriverRules.atlases(device.limits(), budget, options, compositing));
        this.regions = new RegionResolver(textures, device.limits());
        this.retained = new RetainedHeap(device, options.uses(Optimization.RETAIN));
        this.frames = new FrameRing(device, retained);
        this.surfaces = new SurfacePool(device, budget, compositing::surface);
        this.pipelines = new Pipelines(device);
        this.plugins = new PluginFrame(device, options, counters, frameNumbers);
        this.runner = new PlanRunner(device, compositing, regions, textures, surfaces, pipelines, counters, plugins);
    }

    /** Returns the spec for a texture that frames are to be drawn on. */
    TextureSpec surface(TextureSpec spec) {
        return compositing.surface(spec);
    }

    void startFrame(Recording recording, long recordingNanos) {
        counters.start(recording, recordingNanos);
        budget.countFrame();
        if (watcher != null) {
            watcher.startFrame();
        }
        frames.startFrame();
        plugins.startFrame();
    }

    /**
     * Chooses the part of a recording that starts at a corner and has the target's size, and reads its lists. Any thread may,
     * while the device's is idle.
     */
    void readLists(Recording recording, TextureSpec target, int left, int top) {
        long start = System.nanoTime();
        view.set(left, top, left + target.width(), top + target.height());
        if (cull) {
            viewCull.cull(recording, view);
        } else {
            viewCull.keepAll(recording);
        }
        retained.gather(recording, viewCull);
        listNanos = System.nanoTime() - start;
    }

    /** Uploads that part's images. */
    void uploadImages(Recording recording) {
        FrameRing.Slot slot = frames.awaitSlot();
        long start = System.nanoTime();
        try {
            regions.resolve(recording, view, viewCull);
            counters.missingImages += regions.missing();
            counters.streamedImages += textures.streamed();
            commands = device.begin();
            counters.uploadedBytes += textures.upload(commands, slot.pixels);
            retained.makeRoom(recording, viewCull);
            planner.readLists(recording, viewCull, regions.textureUse());
        } finally {
            // The cache holds bitmaps weakly; it is the recording that keeps this frame's alive.
            Reference.reachabilityFence(recording);
        }
        counters.spend(Phase.LISTS, listNanos);
        counters.lap(Phase.IMAGES, start);
    }

    /** Plans, uploads and draws that part's records, over the target's pixels if it is to keep them. */
    void submit(Recording recording, GpuTexture target, boolean keep) {
        long start = System.nanoTime();
        recording.finish();
        planner.compositeUpTo(CompositorRule.longestSide(target));
        planner.plan(recording, view, viewCull, regions.textureUse());
        counters.startPiece(planner);
        counters.lap(Phase.PLANNING, start);
        draw(recording, target, keep);
    }

    /** Has later frames followed, or not, and planned as usual or with no occlusion. */
    void watch(@Nullable FrameWatcher newWatcher, boolean occlusion) {
        watcher = newWatcher;
        planner = occlusion
                ? usualPlanner
                : new Planner(planOptions.withoutOcclusion(), new StencilPlanes(warning -> {}));
    }

    /** Draws again what {@link #submit} found no memory for, without the images and surfaces that it can spare. */
    void resubmit(Recording recording, GpuTexture target) {
        textures.freeIdle();
        freeRest();
        counters.forgetDraws();
        frames.awaitSlot();
        commands = device.begin();
        draw(recording, target, false);
    }

    /** Makes a frame of a plug-in's commands alone. */
    void run(DeviceCode code) {
        frames.awaitSlot();
        long start = System.nanoTime();
        counters.start();
        frames.startFrame();
        plugins.startFrame();
        Commands alone = device.begin();
        try {
            plugins.run(code, alone);
        } catch (Throwable e) {
            sendAfter(e, alone);
            throw e;
        }
        send(alone);
        counters.lap(Phase.COMMANDS, start);
    }

    /**
     * Tells whether the caller has to wait for {@link #submit}: it has images still to read, or it may fail through a fault of
     * the caller's, or a driver that has failed lately may make it start again.
     */
    boolean needsCaller(Recording recording) {
        return textures.streamed() > 0 || budget.isWary() || pipelines.meetsUntried(recording);
    }

    /** Tells whether the part draws a target that has been lost. */
    boolean drawsLostPixels() {
        return regions.anyLost();
    }

    /** Tells whether the part draws a target's texture. */
    boolean samples(GpuTexture target) {
        return textures.samples(target);
    }

    /** Gives the driver back the memory of every image and surface. */
    void freeMemory() {
        textures.freeAll();
        freeRest();
    }

    void finish() {
        frames.finish();
    }

    FrameStats stats() {
        return counters.toStats(device.pipelinesCompiled(), textures.bytes(), surfaces.bytes(), frames.gpuNanos());
    }

    /** Returns the latest frame's time in each {@link Phase}. */
    long[] phaseNanos() {
        return counters.phaseNanos();
    }

    void close() {
        plugins.close();
    }

    private void draw(Recording recording, GpuTexture target, boolean keep) {
        Commands open = requireNonNull(commands);
        Geometry geometry = frames.slot().geometry;
        long start = System.nanoTime();
        try {
            counters.uploadedBytes += retained.upload(open, frames.slot().entries);
            counters.uploadedBytes += geometry.upload(open, recording, regions.rows(), planner);
            start = counters.lap(Phase.UPLOADING, start);
            Commands drawing = watcher == null ? open : watcher.watch(open, counters);
            runner.draw(drawing, target, keep, view, recording, planner, geometry, watcher);
        } catch (Throwable e) {
            sendAfter(e, open);
            throw e;
        } finally {
            // Streamed images are read only now.
            Reference.reachabilityFence(recording);
        }
        send(open);
        textures.submitted();
        retained.submitted();
        counters.lap(Phase.COMMANDS, start);
        if (watcher != null) {
            watcher.submitted(new FrameWatcher.Submission(recording, planner, geometry, runner.surfaces(), textures));
        }
    }

    /** A driver takes memory back only once a submission after the last that could use it has finished. */
    private void freeRest() {
        surfaces.freeAll();
        frames.freePixels();
        device.begin();
        device.await(device.submit());
    }

    /** Even a frame that failed half way is sent, since its plug-ins take what they have uploaded to be there. */
    private void sendAfter(Throwable failure, Commands recorded) {
        if (!(failure instanceof DeviceLostException)) {
            send(recorded);
        }
    }

    private void send(Commands recorded) {
        if (recorded.inPass()) {
            recorded.endPass();
        }
        long ticket = device.submit();
        frames.submitted(ticket);
        plugins.submitted();
        counters.instances.submitted(ticket);
    }
}
