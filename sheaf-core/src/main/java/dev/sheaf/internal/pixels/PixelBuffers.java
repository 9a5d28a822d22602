package dev.sheaf.internal.pixels;

import static java.util.Objects.requireNonNull;

import dev.sheaf.PixelFormat;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Moves stored pixels to and from callers' buffers, whatever their byte order, without allocating. */
public final class PixelBuffers {
    private static final VarHandle INTS = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private PixelBuffers() {}

    public static void checkRoom(ByteBuffer buffer, int width, int height) {
        long bytes = (long) width * height * Integer.BYTES;
        if (buffer.remaining() < bytes) {
            throw new IllegalArgumentException("%d x %d pixels need %d bytes, but the buffer has %d remaining"
                    .formatted(width, height, bytes, buffer.remaining()));
        }
    }

    /** Reads {@code count} pixels that start at a byte position. */
    public static void get(ByteBuffer source, int position, PixelFormat format, int[] pixels, int first, int count) {
        boolean swap = isBlueFirst(format);
        boolean straight = isStraight(format);
        for (int i = 0; i < count; i++) {
            int pixel = (int) INTS.get(source, position + i * Integer.BYTES);
            pixel = swap ? Channels.swapRedBlue(pixel) : pixel;
            pixels[first + i] = straight ? Channels.premultiply(pixel) : pixel;
        }
    }

    /** Writes the first {@code count} pixels at a byte position. */
    public static void put(int[] pixels, int count, ByteBuffer destination, int position, PixelFormat format) {
        boolean swap = isBlueFirst(format);
        boolean straight = isStraight(format);
        for (int i = 0; i < count; i++) {
            int pixel = straight ? Channels.unpremultiply(pixels[i]) : pixels[i];
            INTS.set(destination, position + i * Integer.BYTES, swap ? Channels.swapRedBlue(pixel) : pixel);
        }
    }

    private static boolean isBlueFirst(PixelFormat format) {
        return requireNonNull(format) == PixelFormat.BGRA || format == PixelFormat.BGRA_PREMULTIPLIED;
    }

    private static boolean isStraight(PixelFormat format) {
        return format == PixelFormat.RGBA || format == PixelFormat.BGRA;
    }
}
