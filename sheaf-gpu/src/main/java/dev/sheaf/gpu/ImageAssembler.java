package dev.sheaf.gpu;

import dev.sheaf.Image;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Renders a recording of any size to an image, piece by piece, on a scratch target that it keeps between pictures. */
final class ImageAssembler {
    /** Larger pieces save no time, and each costs its size twice over: as a target and as a read-back buffer. */
    private static final int MAX_PIECE = 8192;

    private static final long MAX_KEPT_BYTES = 64 << 20;

    private final Device device;
    private final FrameEncoder encoder;
    private @Nullable Scratch scratch;

    private record Scratch(GpuTexture texture, Download download) {}

    ImageAssembler(Device device, FrameEncoder encoder) {
        this.device = device;
        this.encoder = encoder;
    }

    Image render(Recording recording, long recordingNanos) {
        encoder.startFrame(recording, recordingNanos);
        Image image = Image.blank(recording.width(), recording.height());
        TextureSpec piece = TextureSpec.color(pieceSide(image.width()), pieceSide(image.height()));
        Scratch current = scratchFor(piece);
        for (int top = 0; top < image.height(); top += piece.height()) {
            for (int left = 0; left < image.width(); left += piece.width()) {
                encoder.uploadImages(recording, current.texture, left, top);
                encoder.submit(recording, current.texture);
                current.download.start();
                current.download.copyTo(image.bitmap(), left, top);
            }
        }
        if (piece.bytes() > MAX_KEPT_BYTES) {
            release();
        }
        return image;
    }

    /** Divides a side evenly, so that the last piece is not mostly outside the picture. */
    private int pieceSide(int side) {
        int pieces = (side - 1) / Math.min(MAX_PIECE, device.limits().maxTextureSize()) + 1;
        return (side - 1) / pieces + 1;
    }

    private Scratch scratchFor(TextureSpec spec) {
        if (scratch == null || !scratch.texture.spec().equals(spec)) {
            release();
            GpuTexture texture = device.createTexture(spec);
            scratch = new Scratch(texture, new Download(device, texture));
        }
        return scratch;
    }

    private void release() {
        if (scratch != null) {
            scratch.download.close();
            scratch.texture.close();
            scratch = null;
        }
    }
}
