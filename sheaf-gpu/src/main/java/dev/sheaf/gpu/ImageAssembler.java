package dev.sheaf.gpu;

import dev.sheaf.Image;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.Recording;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Renders a recording of any size to an image, piece by piece, on a scratch target that it keeps between pictures. */
final class ImageAssembler {
    /** Larger pieces save no time, and each costs its size twice over: as a target and as a read-back buffer. */
    private static final int MAX_PIECE = 8192;

    private static final long MAX_KEPT_BYTES = 64 << 20;

    private final Device device;
    private final FrameEncoder encoder;
    private final DoubleConsumer progress;
    private @Nullable Scratch scratch;

    private record Scratch(GpuTexture texture, Download download) {}

    ImageAssembler(Device device, FrameEncoder encoder, DoubleConsumer progress) {
        this.device = device;
        this.encoder = encoder;
        this.progress = progress;
    }

    Image render(Recording recording, long recordingNanos) {
        recording.checkComplete();
        encoder.startFrame(recording, recordingNanos);
        recording.finish();
        Image image = Image.blank(recording.width(), recording.height());
        int longest = Math.min(MAX_PIECE, device.limits().maxTextureSize());
        // A piece leaves room for the layers that reach beyond it, and overlaps the next by what they read
        // beneath them.
        int room = recording.passes().count() == 1 ? longest : longest / 2;
        int overlap = Math.min((int) recording.backdropReach(), room / 4);
        int marginX = image.width() > room ? overlap : 0;
        int marginY = image.height() > room ? overlap : 0;
        int stepX = pieceSide(image.width(), room - 2 * marginX);
        int stepY = pieceSide(image.height(), room - 2 * marginY);
        TextureSpec piece = encoder.surface(TextureSpec.color(stepX + 2 * marginX, stepY + 2 * marginY));
        Scratch current = scratchFor(piece);
        double pieces = Math.ceil((double) image.width() / stepX) * Math.ceil((double) image.height() / stepY);
        for (int top = 0, done = 0; top < image.height(); top += stepY) {
            for (int left = 0; left < image.width(); left += stepX) {
                encoder.readLists(recording, piece, left - marginX, top - marginY);
                encoder.uploadImages(recording);
                encoder.submit(recording, current.texture, false);
                if (encoder.drawsLostPixels()) {
                    throw new GpuException(
                            "The picture draws a target that a failure of the GPU has lost; draw that target again first");
                }
                current.download.start();
                current.download.copyTo(Insides.bitmap(image), left, top, marginX, marginY);
                if (pieces > 1) {
                    progress.accept(++done / pieces);
                }
            }
        }
        if (piece.bytes() > MAX_KEPT_BYTES) {
            release();
        }
        return image;
    }

    /** Divides a side evenly, so that the last piece is not mostly outside the picture. */
    private static int pieceSide(int side, int longest) {
        int pieces = (side - 1) / longest + 1;
        return (side - 1) / pieces + 1;
    }

    private Scratch scratchFor(TextureSpec spec) {
        if (scratch == null || !scratch.texture.spec().equals(spec)) {
            release();
            GpuTexture texture = device.createTexture(spec);
            try {
                scratch = new Scratch(texture, new Download(device, texture));
            } catch (GpuException e) {
                texture.close();
                throw e;
            }
        }
        return scratch;
    }

    /** Frees the scratch target. */
    void release() {
        if (scratch != null) {
            scratch.download.close();
            scratch.texture.close();
            scratch = null;
        }
    }
}
