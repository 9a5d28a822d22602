package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A renderer's copy of an image, for meshes. An image is premultiplied in sRGB values, but a GPU decodes sRGB before it
 * filters. So the copy is either premultiplied in linear light, or has its colours divided out and no alpha.
 */
final class ImageTexture implements Residency.Resident {
    /**
     * Which copy of an image.
     *
     * @param cutoff the alpha at which its mipmaps are cut out, or zero if they are not
     */
    record Form(Image image, boolean keepsAlpha, boolean mipmapped, double cutoff) {}

    /** The pixels that are converted and uploaded at a time. */
    private static final int STRIP = 1 << 16;

    /** The pixels pass through one byte buffer. */
    private static final int MAX_SIDE = 16384;

    // What becomes of a channel, by the alpha and the channel.
    private static final byte[] STRAIGHT = table(false);
    private static final byte[] PREMULTIPLIED = table(true);

    private final Form form;
    private @Nullable GpuTexture texture;
    private long version = -1;

    // Kept only for an image that has been seen to change.
    private @Nullable ByteBuffer keptPixels;
    private int @Nullable [] keptStrip;
    private @Nullable CutoutMipmaps keptCutout;

    ImageTexture(Form form) {
        this.form = form;
    }

    Form form() {
        return form;
    }

    GpuTexture texture() {
        return requireNonNull(texture);
    }

    /** Uploads the image unless the copy is up to date. */
    void refresh(DeviceFrame frame) {
        Image image = form.image;
        if (version == image.version()) {
            return;
        }
        if (texture == null) {
            texture = create(frame.device());
        }
        int width = image.width();
        // A cut-out's mipmaps are made from all of it.
        int rows = form.cutoff > 0 ? image.height() : Math.min(image.height(), Math.max(1, STRIP / width));
        ByteBuffer pixels = keptPixels != null
                ? keptPixels
                : ByteBuffer.allocate(4 * width * image.height()).order(ByteOrder.LITTLE_ENDIAN);
        int[] strip = keptStrip != null ? keptStrip : new int[rows * width];
        image.copyTo(pixels, PixelFormat.RGBA_PREMULTIPLIED);
        for (int top = 0; top < image.height(); top += rows) {
            int height = Math.min(rows, image.height() - top);
            for (int i = 0; i < height * width; i++) {
                strip[i] = convert(pixels.getInt(4 * (top * width + i)));
            }
            frame.upload(texture, 0, 0, 0, top, width, height, strip);
        }
        CutoutMipmaps cutout = keptCutout == null && form.cutoff > 0 ? new CutoutMipmaps(form.cutoff) : keptCutout;
        if (cutout != null) {
            cutout.upload(frame, texture, strip);
        } else if (texture.spec().levels() > 1) {
            frame.commands().generateMipmaps(texture);
        }
        if (version >= 0) {
            keptPixels = pixels;
            keptStrip = strip;
            keptCutout = cutout;
        }
        version = image.version();
    }

    @Override
    public long bytes() {
        return texture == null ? 0 : texture.spec().bytes();
    }

    @Override
    public void close() {
        if (texture != null) {
            texture.close();
        }
    }

    private GpuTexture create(Device device) {
        Image image = form.image;
        int most = Math.min(MAX_SIDE, device.limits().maxTextureSize());
        if (Math.max(image.width(), image.height()) > most) {
            throw new IllegalArgumentException(
                    "A mesh's texture has at most %d pixels a side on this device, but got %s; scale it down"
                            .formatted(most, image));
        }
        TextureSpec spec = new TextureSpec(Format.SRGB8_ALPHA8, image.width(), image.height(), TextureSpec.PLAIN);
        return device.createTexture(form.mipmapped ? spec.withMipmaps() : spec);
    }

    private int convert(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 255) {
            return pixel;
        }
        byte[] table = form.keepsAlpha ? PREMULTIPLIED : STRAIGHT;
        int converted = (form.keepsAlpha ? alpha : 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            converted |= (table[alpha << 8 | (pixel >> shift & 0xFF)] & 0xFF) << shift;
        }
        return converted;
    }

    private static byte[] table(boolean premultiplied) {
        byte[] table = new byte[1 << 16];
        for (int alpha = 1; alpha < 255; alpha++) {
            for (int channel = 0; channel < 256; channel++) {
                int straight = Math.min(255, (channel * 255 + alpha / 2) / alpha);
                table[alpha << 8 | channel] =
                        (byte) (premultiplied ? Srgb.fromLinear(Srgb.toLinear(straight) * alpha / 255) : straight);
            }
        }
        return table;
    }
}
