package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.texture.TargetPixels;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/**
 * Hands frames for targets to the device's thread. The steps and their arguments are fields, so nothing is allocated.
 *
 * <p>While its caller waits, a frame can start again from its recording, whatever the driver has lost. Once the caller has gone
 * on, its images and lists may have changed, so it has only what was uploaded.
 */
final class FrameSender {
    static final Runnable NOTHING = () -> {};

    private final DeviceAccess access;
    private final Recovery recovery;
    private final Runnable begin = this::begin;
    private final Runnable finishAlone = this::finishAlone;
    private final Runnable runCode = this::runCode;

    // The frame. The caller sets these only while the device's thread is idle.
    private @Nullable Recording recording;
    private @Nullable TargetPixels target;
    private boolean keeps;
    private long recordingNanos;
    private boolean waits;
    private Runnable followUp = NOTHING;
    private @Nullable DeviceCode code;

    /** The encoder that has read the frame's lists, until it has used them. */
    private @Nullable FrameEncoder listsReader;

    /** Whether the frame reads its target's old pixels, and has begun to draw over them. */
    private boolean overwriting;

    FrameSender(DeviceAccess access) {
        this.access = access;
        this.recovery = access.recovery;
    }

    /**
     * Sends a frame. On return its images have been read, and so has all of the frame before.
     *
     * @param keep whether to draw over the target's pixels, in place of the background
     * @param wait whether to wait until its records have been read too
     * @param then what the device's thread does once it has submitted the frame
     */
    void send(Recording frame, TargetPixels onto, boolean keep, long nanos, boolean wait, Runnable then) {
        frame.checkComplete();
        access.lease.await();
        listsReader = recovery.encoder();
        listsReader.readLists(frame, onto.spec(), 0, 0);
        recording = frame;
        target = onto;
        keeps = keep;
        recordingNanos = nanos;
        // A host's state is saved and restored around each job, so on its thread the frame is a single one.
        waits = wait || !access.lease.hasOwnThread();
        followUp = then;
        overwriting = false;
        try {
            access.run(begin);
        } catch (Throwable e) {
            forget();
            throw e;
        }
        if (waits) {
            forget();
        } else {
            access.lease.start(finishAlone);
        }
    }

    /** Sends a frame that has no picture, and waits until it is submitted. */
    void send(DeviceCode alone) {
        code = requireNonNull(alone);
        try {
            access.run(runCode);
        } finally {
            code = null;
        }
    }

    private void runCode() {
        recovery.encoder().run(requireNonNull(code));
    }

    /** Reads the frame's images, and also draws it if the caller is to wait for that. */
    @SuppressWarnings("ReferenceEquality") // each device has its own encoder
    private void begin() {
        Recording frame = requireNonNull(recording);
        TargetPixels onto = requireNonNull(target);
        if (overwriting && onto.texture().isOpen()) {
            throw new GpuException(
                    "The GPU ran out of memory in a frame that needs its target's old pixels, which are lost");
        }
        FrameEncoder encoder = recovery.encoder();
        if (listsReader != encoder) {
            encoder.readLists(frame, onto.spec(), 0, 0);
        }
        listsReader = null;
        overwriting = false;
        recovery.holdings.texture(onto);
        encoder.startFrame(frame, recordingNanos);
        encoder.uploadImages(frame);
        waits |= encoder.needsCaller(frame);
        if (waits) {
            draw(false);
        }
    }

    private void finishAlone() {
        try {
            try {
                draw(false);
            } catch (GpuMemoryException e) {
                if (overwriting) {
                    throw e;
                }
                draw(true);
            }
        } catch (GpuMemoryException | DeviceLostException e) {
            recovery.abandon(requireNonNull(target), e);
        } finally {
            forget();
        }
    }

    private void draw(boolean again) {
        Recording frame = requireNonNull(recording);
        TargetPixels onto = requireNonNull(target);
        FrameEncoder encoder = recovery.encoder();
        boolean lost = encoder.drawsLostPixels() || (keeps && onto.isLost());
        overwriting = keeps || encoder.samples(onto.texture());
        try {
            if (again) {
                encoder.resubmit(frame, onto.texture());
            } else {
                encoder.submit(frame, onto.texture(), keeps);
            }
        } catch (GpuMemoryException e) {
            onto.setLost(true);
            throw e;
        }
        onto.setLost(lost);
        followUp.run();
    }

    /** A recording that stayed here would keep its images alive, and a target its texture. */
    private void forget() {
        recording = null;
        target = null;
        followUp = NOTHING;
    }
}
