package dev.sheaf.text.face;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;

/** The bytes of a font, in memory or still in a file. Reading past their end is reported as damage. */
public abstract class FontBytes {
    /** The largest font that is read. */
    private static final int MAX_BYTES = 1 << 30;

    private static final int HEADER = 12;

    /** Something done with bytes while their file is open. */
    public interface Reader<T> {
        T read(FontBytes bytes) throws IOException;
    }

    private final long size;

    private FontBytes(long size) {
        this.size = size;
    }

    public static FontBytes of(ByteBuffer memory) {
        return new FontBytes(memory.limit()) {
            @Override
            void fill(long offset, ByteBuffer target) {
                target.put(memory.slice((int) offset, target.remaining()));
            }

            @Override
            ByteBuffer view(long offset, int length) {
                return memory.slice((int) offset, length);
            }
        };
    }

    /** Reads the rest of a stream, unless its start already shows that it is no font. */
    public static FontBytes read(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, HEADER);
        byte[] header = in.readNBytes(HEADER);
        FontBytes start = of(ByteBuffer.wrap(header));
        if (!start.isWoff()) {
            Sfnt.faceCount(start);
        }
        in.unread(header);
        return of(ByteBuffer.wrap(in.readNBytes(MAX_BYTES + 1)));
    }

    public static <T> T open(Path file, Reader<T> reader) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(Files.exists(file) ? "not a file" : "no such file");
        }
        if (!Files.isReadable(file)) {
            throw new IOException("permission denied");
        }
        // A channel would give up on an interrupted thread, and the font would then pass for damaged.
        boolean interrupted = Thread.interrupted();
        try (FileChannel channel = FileChannel.open(file)) {
            return reader.read(new FontBytes(channel.size()) {
                @Override
                void fill(long offset, ByteBuffer target) throws IOException {
                    while (target.hasRemaining()) {
                        if (channel.position(offset + target.position()).read(target) < 0) {
                            throw new IOException("the file shrank while it was being read");
                        }
                    }
                }
            });
        } catch (ClosedByInterruptException e) {
            return open(file, reader);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Copies the whole font into a new buffer, and unpacks it if it is WOFF. */
    public final ByteBuffer load(IntFunction<ByteBuffer> allocator) throws IOException {
        if (isWoff()) {
            return Woff.unpack(this, allocator);
        }
        Sfnt.faceCount(this);
        ByteBuffer copy = allocator.apply(checkSize(size));
        fill(0, copy);
        return copy.flip();
    }

    private boolean isWoff() throws IOException {
        return Sfnt.signature(this).equals("wOFF");
    }

    static int checkSize(long size) throws IOException {
        if (size > MAX_BYTES) {
            throw new IOException("the font has %d bytes, and the limit is %d".formatted(size, MAX_BYTES));
        }
        return (int) size;
    }

    final long size() {
        return size;
    }

    final void require(String part, long end) throws IOException {
        if (end > size) {
            throw new IOException("the font is cut short or damaged: %s ends at byte %d, but there are only %d"
                    .formatted(part, end, size));
        }
    }

    final ByteBuffer slice(long offset, long length) throws IOException {
        require("its list of tables", offset + length);
        return view(offset, checkSize(length));
    }

    ByteBuffer view(long offset, int length) throws IOException {
        ByteBuffer part = ByteBuffer.allocate(length);
        fill(offset, part);
        return part.flip();
    }

    /** Fills a new buffer with the bytes from an offset on. */
    abstract void fill(long offset, ByteBuffer target) throws IOException;
}
