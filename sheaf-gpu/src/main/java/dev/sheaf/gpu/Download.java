package dev.sheaf.gpu;

import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.PixelBuffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** A buffer that a texture is copied to, and the ways to take the pixels out of it. */
final class Download implements Resource {
    private final Device device;
    private final GpuTexture texture;
    private final GpuBuffer buffer;
    private final int width;
    private final int height;
    private final int[] row;

    // One row seen both ways, so that pixels which need no conversion move in bulk.
    private final ByteBuffer rowBytes;
    private final IntBuffer rowWords;

    private long ticket;

    Download(Device device, GpuTexture texture) {
        this.device = device;
        this.texture = texture;
        this.buffer = device.createBuffer(texture.spec().bytes(), Memory.READBACK);
        this.width = texture.spec().width();
        this.height = texture.spec().height();
        this.row = new int[width];
        this.rowBytes = ByteBuffer.allocate(width * Integer.BYTES).order(ByteOrder.nativeOrder());
        this.rowWords = rowBytes.asIntBuffer();
    }

    /** Copies out all the whole words of a buffer, and waits for them. */
    static int[] words(Device device, GpuBuffer source) {
        if (!device.owns(source)) {
            throw new IllegalArgumentException("The buffer to read is closed, or belongs to another renderer");
        }
        int[] words = new int[Math.toIntExact(source.size() / Integer.BYTES)];
        try (GpuBuffer copy = device.createBuffer(source.size(), Memory.READBACK)) {
            device.begin().copy(source, 0, copy, 0, source.size());
            device.await(device.submit());
            copy.map().get(0, words);
            copy.unmap();
        }
        return words;
    }

    void start() {
        device.begin().copy(texture, buffer);
        ticket = device.submit();
    }

    /** Tells whether it has neither been closed nor gone with its device. */
    boolean isOpen() {
        return buffer.isOpen();
    }

    boolean isReady() {
        return device.isFinished(ticket);
    }

    /** Fills a new bitmap from a corner onward, with as much as fits of what lies within a margin. */
    void copyTo(Bitmap bitmap, int left, int top, int marginX, int marginY) {
        int columns = Math.min(width - 2 * marginX, bitmap.width() - left);
        int rows = Math.min(height - 2 * marginY, bitmap.height() - top);
        int[] pixels = bitmap.edit(left, top, columns, rows);
        IntBuffer mapped = awaitPixels();
        for (int y = 0; y < rows; y++) {
            mapped.get((marginY + y) * width + marginX, pixels, (top + y) * bitmap.width() + left, columns);
        }
        buffer.unmap();
    }

    void copyTo(ByteBuffer destination, PixelFormat format) {
        IntBuffer mapped = awaitPixels();
        try {
            for (int y = 0; y < height; y++) {
                int position = destination.position() + y * rowBytes.capacity();
                if (format == PixelFormat.RGBA_PREMULTIPLIED) {
                    rowWords.put(0, mapped, y * width, width);
                    destination.put(position, rowBytes, 0, rowBytes.capacity());
                } else {
                    mapped.get(y * width, row);
                    PixelBuffers.put(row, width, destination, position, format);
                }
            }
        } finally {
            buffer.unmap();
        }
    }

    @Override
    public void close() {
        buffer.close();
    }

    private IntBuffer awaitPixels() {
        device.await(ticket);
        return buffer.map();
    }
}
