package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.inspect.CommandTrace;
import dev.sheaf.gpu.inspect.DrawnPlan;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Insides;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers what the device was given in each submission of a frame, and hands it to a reader while it still stands. */
final class FrameProbe<T extends Consumer<DrawnPlan>> implements FrameWatcher {
    // The surfaces that keep their pixels for the page, where a frame may have thousands that share a few textures.
    private static final int MAX_KEPT = 256;
    private static final double MAX_KEPT_PIXELS = 1 << 25;

    private final Device device;
    private final Pipeline corners;
    private final Supplier<T> newReader;
    private @Nullable T reader;
    private final CommandTrace trace = new CommandTrace();
    private final List<DrawnPlan.Step> steps = new ArrayList<>();
    private final BitSet kept = new BitSet();
    private int keptCount;
    private double keptPixels;

    // The counters, and what they were after the step before.
    private @Nullable FrameCounters counters;
    private int composited;
    private int codeDraws;
    private int pipelineBinds;

    FrameProbe(Device device, Pipeline corners, Supplier<T> newReader) {
        this.device = device;
        this.corners = corners;
        this.newReader = newReader;
    }

    T reader() {
        return requireNonNull(reader);
    }

    @Override
    public void startFrame() {
        reader = newReader.get();
        keptCount = 0;
        keptPixels = 0;
    }

    @Override
    public Commands watch(Commands commands, FrameCounters frame) {
        counters = frame;
        steps.clear();
        kept.clear();
        trace.take();
        read(frame);
        return trace.follow(commands);
    }

    @Override
    public void stepped() {
        FrameCounters now = requireNonNull(counters);
        steps.add(new DrawnPlan.Step(
                now.composited > composited,
                1 + now.codeDraws - codeDraws,
                now.pipelineBinds - pipelineBinds,
                trace.take()));
        read(now);
    }

    @Override
    public boolean keeps(int pass, Box pixels) {
        if (keptCount < MAX_KEPT && keptPixels + pixels.area() <= MAX_KEPT_PIXELS) {
            keptCount++;
            keptPixels += pixels.area();
            kept.set(pass);
        }
        return kept.get(pass);
    }

    @Override
    public void submitted(Submission submission) {
        reader().accept(new DrawnPlan(
                submission.recording(),
                submission.planner(),
                submission.textures(),
                steps,
                new CornerReader(device, corners, submission),
                submission.surfaces()::pixels,
                pass -> kept.get(pass) ? download(submission.surfaces(), pass) : Optional.empty()));
    }

    private Optional<Image> download(Surfaces surfaces, int pass) {
        GpuTexture texture = surfaces.texture(pass);
        if (texture.spec().format() != TextureSpec.Format.RGBA8) {
            return Optional.empty();
        }
        Box pixels = surfaces.pixels(pass);
        Image image = Image.blank((int) pixels.width(), (int) pixels.height());
        try (Download download = new Download(device, texture)) {
            download.start();
            download.copyTo(Insides.bitmap(image), 0, 0, 0, 0);
        }
        return Optional.of(image);
    }

    private void read(FrameCounters now) {
        composited = now.composited;
        codeDraws = now.codeDraws;
        pipelineBinds = now.pipelineBinds;
    }
}
