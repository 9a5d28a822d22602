package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.Arrays;

/**
 * Makes the mipmaps of a masked texture. Averaging alphas takes sparse leaves below the cutoff, so that a distant tree would
 * be bare. Here the image is cut out first, which pins each edge in its place, and a level's alpha is the part of each pixel
 * that is solid. That is then scaled until as large a share of the level passes the cutoff as of the image.
 */
final class CutoutMipmaps {
    /**
     * How much worse it is to lose a pixel than to gain one. A level of one even alpha is all or nothing, and with this it
     * is solid from a fifth of the image up.
     */
    private static final int LOSS_WEIGHT = 4;

    /** Below this, too few bits are left for the colours. A cutoff that low loses nothing to averaging anyway. */
    private static final double MIN_GAIN = 0.25;

    private static final double HALF = 127.5;

    private final double cutoff;
    private final int[] counts = new int[256];
    private int[] scaled = {};

    /** Takes the least alpha that is solid, above 0 and up to 1. */
    CutoutMipmaps(double cutoff) {
        this.cutoff = 255 * cutoff;
    }

    /** Fills every level but the first from the pixels of that, which are premultiplied in linear light, and are used up. */
    void upload(DeviceFrame frame, GpuTexture texture, int[] pixels) {
        TextureSpec spec = texture.spec();
        int area = spec.width() * spec.height();
        int solid = 0;
        for (int i = 0; i < area; i++) {
            pixels[i] = pixels[i] >>> 24 >= cutoff ? scale(pixels[i], 255) : 0;
            solid += pixels[i] == 0 ? 0 : 1;
        }
        for (int level = 1; level < spec.levels(); level++) {
            int width = spec.levelWidth(level);
            int height = spec.levelHeight(level);
            int size = width * height;
            halve(pixels, spec.levelWidth(level - 1), spec.levelHeight(level - 1), width, height);
            double gain = Math.max(MIN_GAIN, cutoff / threshold(pixels, size, (double) solid / area * size));
            scaled = scaled.length < size ? new int[size] : scaled;
            for (int i = 0; i < size; i++) {
                scaled[i] = scale(pixels[i], gain);
            }
            frame.upload(texture, level, 0, 0, 0, width, height, scaled);
        }
    }

    /** Returns the alpha at which to cut for about so many pixels to be solid. That is a half, if it will do. */
    private double threshold(int[] pixels, int size, double wanted) {
        Arrays.fill(counts, 0);
        for (int i = 0; i < size; i++) {
            counts[pixels[i] >>> 24]++;
        }
        int leastKept = counts.length;
        int mostDropped = 0;
        for (int alpha = counts.length - 1, kept = 0; alpha > 0 && mostDropped == 0; alpha--) {
            if (counts[alpha] > 0 && kept + counts[alpha] - wanted > LOSS_WEIGHT * (wanted - kept)) {
                mostDropped = alpha;
            } else if (counts[alpha] > 0) {
                kept += counts[alpha];
                leastKept = alpha;
            }
        }
        return mostDropped < HALF && HALF < leastKept ? HALF : (mostDropped + leastKept) / 2.0;
    }

    /** Works in place, since a pixel is written no later in the array than the first of those that it comes from. */
    private static void halve(int[] pixels, int oldWidth, int oldHeight, int width, int height) {
        for (int y = 0; y < height; y++) {
            int top = y * oldHeight / height;
            int bottom = (y + 1) * oldHeight / height;
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] =
                        average(pixels, oldWidth, x * oldWidth / width, top, (x + 1) * oldWidth / width, bottom);
            }
        }
    }

    private static int average(int[] pixels, int stride, int left, int top, int right, int bottom) {
        int average = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            double sum = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    int channel = pixels[y * stride + x] >> shift & 0xFF;
                    sum += shift == 24 ? channel : Srgb.toLinear(channel);
                }
            }
            double mean = sum / ((right - left) * (bottom - top));
            average |= (shift == 24 ? (int) Math.round(mean) : Srgb.fromLinear(mean)) << shift;
        }
        return average;
    }

    private static int scale(int pixel, double gain) {
        int alpha = pixel >>> 24;
        int newAlpha = (int) Math.min(255, Math.round(alpha * gain));
        int result = newAlpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            result |= Srgb.fromLinear(Srgb.toLinear(pixel >> shift & 0xFF) * newAlpha / alpha) << shift;
        }
        return result;
    }
}
