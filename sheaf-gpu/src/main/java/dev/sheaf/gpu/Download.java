package dev.sheaf.gpu;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;

import dev.sheaf.PixelFormat;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.pixels.PixelBuffers;
import java.nio.ByteBuffer;

/** A buffer that a texture is copied to, and the ways to take the pixels out of it. */
final class Download implements Resource {
    private final Device device;
    private final GpuTexture texture;
    private final GpuBuffer buffer;
    private final int width;
    private final int height;
    private final int[] row;
    private long ticket;

    Download(Device device, GpuTexture texture) {
        this.device = device;
        this.texture = texture;
        this.buffer = device.createBuffer(texture.spec().bytes(), Memory.READBACK);
        this.width = texture.spec().width();
        this.height = texture.spec().height();
        this.row = new int[width];
    }

    void start() {
        device.begin().copy(texture, buffer);
        ticket = device.submit();
    }

    boolean isReady() {
        return device.isFinished(ticket);
    }

    /** Fills a new bitmap from a corner onward, with as much as fits. */
    void copyTo(Bitmap bitmap, int left, int top) {
        int columns = Math.min(width, bitmap.width() - left);
        int rows = Math.min(height, bitmap.height() - top);
        int[] pixels = bitmap.edit(left, top, columns, rows);
        long address = awaitPixels();
        for (int y = 0; y < rows; y++) {
            memCopy(address + y * rowBytes(), pixels, (top + y) * bitmap.width() + left, columns);
        }
        buffer.unmap();
    }

    void copyTo(ByteBuffer destination, PixelFormat format) {
        long address = awaitPixels();
        try {
            if (format == PixelFormat.RGBA_PREMULTIPLIED && destination.isDirect() && !destination.isReadOnly()) {
                memCopy(address, memAddress(destination), height * rowBytes());
                return;
            }
            for (int y = 0; y < height; y++) {
                memCopy(address + y * rowBytes(), row);
                PixelBuffers.put(row, width, destination, destination.position() + (int) (y * rowBytes()), format);
            }
        } finally {
            buffer.unmap();
        }
    }

    @Override
    public void close() {
        buffer.close();
    }

    private long awaitPixels() {
        device.await(ticket);
        return buffer.map();
    }

    private long rowBytes() {
        return (long) width * Integer.BYTES;
    }
}
