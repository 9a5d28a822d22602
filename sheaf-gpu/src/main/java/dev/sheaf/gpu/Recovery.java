package dev.sheaf.gpu;

import dev.sheaf.gpu.texture.MemoryBudget;
import dev.sheaf.gpu.texture.TargetPixels;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a renderer working when its driver fails. A step that finds no memory is taken again with less, and one that finds the
 * device lost is taken again on a new one. All that a frame needs is still in main memory, so only targets' pixels and
 * plug-ins' state go with a device. It is used on the device's thread.
 */
final class Recovery {
    final Holdings holdings;
    final RendererOptions options;
    private final DeviceLease lease;
    private final MemoryBudget budget;
    private final AtomicInteger losses = new AtomicInteger();

    /** Plug-ins see the numbers of frames, which have to rise from one device to the next. */
    private final AtomicLong frames = new AtomicLong();

    private FrameEncoder encoder;
    private ImageAssembler assembler;

    /** What ended the device, until there is another. */
    private @Nullable DeviceLostException loss;

    Recovery(DeviceLease lease, RendererOptions options) {
        this.lease = lease;
        this.options = options;
        this.holdings = new Holdings(lease);
        this.budget = new MemoryBudget(options.memoryBudget);
        startOnDevice();
    }

    /** Returns the present device's encoder. Any thread may ask while the device's is idle. */
    FrameEncoder encoder() {
        return encoder;
    }

    ImageAssembler assembler() {
        return assembler;
    }

    /** Returns how often something has been lost. Any thread may ask. */
    int losses() {
        return losses.get();
    }

    /** Takes a step as often as there is hope for it. The step has to start from the beginning each time. */
    void attempt(Runnable step) {
        long limit = budget.limit();
        boolean replaced = false;
        for (boolean first = true; ; first = false) {
            if (loss != null) {
                replaceDevice(loss);
            }
            try {
                if (tryOnce(step, first)) {
                    return;
                }
            } catch (GpuMemoryException e) {
                budget.restore(limit);
                throw e;
            } catch (DeviceLostException e) {
                dropDevice(e);
                // A frame that brings two devices down is likely to be the cause.
                if (replaced) {
                    throw e;
                }
                replaced = true;
            }
        }
    }

    /** Takes note of a frame that has failed when its caller had gone on, and cannot be drawn again. */
    void abandon(TargetPixels target, GpuException failure) {
        target.setLost(true);
        if (failure instanceof DeviceLostException lost) {
            dropDevice(lost);
        } else {
            budget.noteShortage();
            losses.incrementAndGet();
            warn("A frame was lost", failure);
        }
    }

    void close() {
        encoder.close();
    }

    /** Tells whether the step is done. If not, memory has been freed for the next try. */
    private boolean tryOnce(Runnable step, boolean first) {
        holdings.freeUnreachable();
        try {
            step.run();
            return true;
        } catch (GpuMemoryException e) {
            assembler.release();
            encoder.freeMemory();
            if (!budget.noteShortage() && !first) {
                throw e;
            }
            return false;
        }
    }

    private void dropDevice(DeviceLostException cause) {
        loss = cause;
        int pictures = holdings.loseAll();
        losses.incrementAndGet();
        if (cause.getCause() instanceof GpuMemoryException) {
            budget.noteShortage();
        }
        try {
            encoder.close();
        } catch (GpuException e) {
            cause.addSuppressed(e);
        }
        lease.device().close();
        warn("The GPU has lost any state of plug-ins, and the pixels of all targets (" + pictures + ")", cause);
    }

    private void replaceDevice(DeviceLostException cause) {
        try {
            lease.reopen();
        } catch (RuntimeException e) {
            DeviceLostException failure = new DeviceLostException(
                    "The device was lost, and cannot be opened again: " + e.getMessage(), cause);
            failure.addSuppressed(e);
            throw failure;
        }
        loss = null;
        budget.clear();
        holdings.moveAll();
        startOnDevice();
    }

    private void startOnDevice() {
        encoder = new FrameEncoder(lease.device(), options, budget, frames::incrementAndGet);
        assembler = new ImageAssembler(lease.device(), encoder, lease.reportingTo(options.progress));
    }

    private static void warn(String what, GpuException cause) {
        System.getLogger(Renderer.class.getName()).log(System.Logger.Level.WARNING, what + ". " + cause.getMessage());
    }
}
