package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Hands frames for targets to the device's thread. The jobs and their arguments are fields, so nothing is allocated. */
final class FrameSender {
    static final Runnable NOTHING = () -> {};

    private final DeviceLease lease;
    private final FrameEncoder encoder;
    private final Runnable uploadImages = this::uploadImages;
    private final Runnable submit = this::submit;
    private final Runnable uploadAndSubmit = this::uploadAndSubmit;
    private final Runnable runCode = this::runCode;

    // The caller's side, which it may set while the frame before is still being submitted.
    private @Nullable Recording nextRecording;
    private @Nullable GpuTexture nextTarget;
    private boolean nextKeeps;
    private long recordingNanos;
    private Runnable nextFollowUp = NOTHING;
    private @Nullable DeviceCode nextCode;

    // The device thread's side.
    private @Nullable Recording recording;
    private @Nullable GpuTexture target;
    private Runnable followUp = NOTHING;
    private boolean keeps;
    private boolean mayRefuse;

    FrameSender(DeviceLease lease, FrameEncoder encoder) {
        this.lease = lease;
        this.encoder = encoder;
    }

    /**
     * Sends a frame. On return its images have been read, and so has all of the frame before.
     *
     * @param keep whether to draw over the target's pixels, in place of the background
     * @param wait whether to wait until its records have been read too
     * @param then what the device's thread does once it has submitted the frame
     */
    void send(Recording frame, GpuTexture onto, boolean keep, long nanos, boolean wait, Runnable then) {
        frame.checkComplete();
        lease.await();
        encoder.readLists(frame, onto, 0, 0);
        nextRecording = frame;
        nextTarget = onto;
        nextKeeps = keep;
        recordingNanos = nanos;
        nextFollowUp = then;
        try {
            // A host's state is saved and restored around each job, so on its thread the frame is a single one.
            lease.run(lease.hasOwnThread() ? uploadImages : uploadAndSubmit);
        } finally {
            nextRecording = null;
        }
        if (!lease.hasOwnThread()) {
            return;
        }
        if (wait || mayRefuse) {
            lease.run(submit);
        } else {
            lease.start(submit);
        }
    }

    /** Sends a frame that has no picture, and waits until it is submitted. */
    void send(DeviceCode code) {
        nextCode = requireNonNull(code);
        try {
            lease.run(runCode);
        } finally {
            nextCode = null;
        }
    }

    private void runCode() {
        encoder.run(requireNonNull(nextCode));
    }

    private void uploadAndSubmit() {
        uploadImages();
        submit();
    }

    private void uploadImages() {
        recording = requireNonNull(nextRecording);
        target = requireNonNull(nextTarget);
        keeps = nextKeeps;
        followUp = nextFollowUp;
        encoder.startFrame(recording, recordingNanos);
        encoder.uploadImages(recording);
        mayRefuse = encoder.mayRefuse(recording);
    }

    private void submit() {
        Recording frame = requireNonNull(recording);
        recording = null;
        encoder.submit(frame, requireNonNull(target), keeps);
        followUp.run();
    }
}
