package dev.sheaf.gpu;

import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.texture.GrowingBuffer;
import java.util.Arrays;

/** The frames in flight. Each has its own upload buffers, so the CPU never writes what the GPU is still reading. */
final class FrameRing {
    /** One frame for the GPU to work on and one waiting keep it busy; more would only add latency. */
    static final int IN_FLIGHT = 2;

    static final class Slot {
        final Geometry geometry;
        final GrowingBuffer pixels;
        final GrowingBuffer entries;
        private long ticket;
        private long frame;
        private boolean timed = true;

        Slot(Device device, RetainedHeap heap) {
            entries = new GrowingBuffer(device, Memory.UPLOAD, BufferUse.STORAGE);
            geometry = new Geometry(device, heap);
            pixels = new GrowingBuffer(device, Memory.UPLOAD);
        }
    }

    private final Device device;
    private final Slot[] slots = new Slot[IN_FLIGHT];
    private int next;
    private long frame;

    // A frame that is drawn in pieces takes several submissions, whose times add up.
    private long timedFrame;
    private long gpuNanos = Device.UNKNOWN_TIME;

    FrameRing(Device device, RetainedHeap heap) {
        this.device = device;
        Arrays.setAll(slots, i -> new Slot(device, heap));
    }

    void startFrame() {
        frame++;
    }

    /** Returns the slot for the next submission, once the GPU has finished with it. */
    Slot awaitSlot() {
        Slot slot = slots[next];
        device.await(slot.ticket);
        collectTime(slot);
        return slot;
    }

    /** Returns the slot that {@link #awaitSlot} gave, until it is submitted. */
    Slot slot() {
        return slots[next];
    }

    void submitted(long ticket) {
        Slot slot = slots[next];
        slot.ticket = ticket;
        slot.frame = frame;
        slot.timed = false;
        next = (next + 1) % IN_FLIGHT;
    }

    /** Frees the memory that images are uploaded through. */
    void freePixels() {
        for (Slot slot : slots) {
            slot.pixels.free();
        }
    }

    void finish() {
        device.await(slots[(next + IN_FLIGHT - 1) % IN_FLIGHT].ticket);
    }

    /** Returns the GPU's time for the latest frame that it has finished. */
    long gpuNanos() {
        for (int age = 0; age < IN_FLIGHT; age++) {
            Slot slot = slots[(next + age) % IN_FLIGHT];
            if (device.isFinished(slot.ticket)) {
                collectTime(slot);
            }
        }
        return gpuNanos;
    }

    private void collectTime(Slot slot) {
        long nanos = slot.timed ? Device.UNKNOWN_TIME : device.gpuNanos(slot.ticket);
        slot.timed = true;
        if (nanos != Device.UNKNOWN_TIME) {
            gpuNanos = slot.frame == timedFrame ? gpuNanos + nanos : nanos;
            timedFrame = slot.frame;
        }
    }
}
