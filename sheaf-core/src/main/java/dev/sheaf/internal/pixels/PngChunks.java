package dev.sheaf.internal.pixels;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A PNG file with only the chunks that its pixels depend on, each held to its checksum. ImageIO reads no checksum, so it would
 * make a wrong picture of a damaged file, and it refuses a whole file for a flaw in a comment or in a chunk that has no meaning
 * there. Damage is thrown unchecked, since ImageIO takes any {@code IOException} between two chunks for the end of the file.
 */
public final class PngChunks extends InputStream {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int HEADER_LENGTH = 13;
    private static final int COLOR_TYPE_AT = 9;
    private static final byte[] END = {0, 0, 0, 0, 'I', 'E', 'N', 'D', (byte) 0xAE, 0x42, 0x60, (byte) 0x82};

    private final DataInputStream file;
    private final CRC32 checksum = new CRC32();
    private final byte[] block = new byte[8192];

    /** What has been read from the file and not yet passed on. */
    private ByteBuffer ready = ByteBuffer.wrap(PngWriter.SIGNATURE);

    /** The chunk that is being passed on, or the latest one. */
    private String type = "";

    /** The bytes of it that are still in the file, with its checksum. */
    private long left;

    private int colorType;

    /** Takes a file that {@link #startsAt} has said is a PNG. */
    public PngChunks(InputStream in) throws IOException {
        file = new DataInputStream(in);
        file.readLong();
    }

    /** Tells whether a PNG file comes next, in a stream that can take back eight bytes. */
    public static boolean startsAt(PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(PngWriter.SIGNATURE.length);
        in.unread(start);
        return Arrays.equals(start, PngWriter.SIGNATURE);
    }

    @Override
    public int read() throws IOException {
        return fill() ? ready.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        if (length > 0 && !fill()) {
            return -1;
        }
        int count = Math.min(length, ready.remaining());
        ready.get(bytes, from, count);
        return count;
    }

    private boolean fill() throws IOException {
        if (!ready.hasRemaining() && !type.equals("IEND")) {
            ready = left == 0 ? nextHead() : left == Integer.BYTES ? checkedSum() : nextData();
        }
        return ready.hasRemaining();
    }

    private ByteBuffer nextHead() throws IOException {
        while (true) {
            byte[] head = file.readNBytes(8);
            String name = head.length < 8 ? "" : new String(head, 4, 4, StandardCharsets.ISO_8859_1);
            if (type.equals("IDAT") ? !name.equals("IDAT") : name.equals("IEND")) {
                type = "IEND";
                return ByteBuffer.wrap(END);
            }
            if (name.isEmpty()) {
                throw new EOFException();
            }
            int length = ByteBuffer.wrap(head).getInt();
            if (length < 0 || !name.chars().allMatch(Character::isLetter)) {
                throw new IllegalStateException("it is damaged");
            }
            left = (long) length + Integer.BYTES;
            if (isNeeded(name, length)) {
                type = name;
                checksum.reset();
                checksum.update(head, 4, 4);
                return ByteBuffer.wrap(head);
            }
            // A pipe cannot skip.
            while (left > 0) {
                take(left);
            }
        }
    }

    private boolean isNeeded(String name, int length) {
        return switch (name) {
            case "IHDR", "IDAT" -> true;
            case "PLTE" -> colorType == PALETTE;
            case "tRNS" ->
                colorType == PALETTE || (colorType == GREY && length == 2) || (colorType == RGB && length == 6);
            // Apple's own kind of PNG starts with another chunk, and has to be refused.
            default -> type.isEmpty();
        };
    }

    private ByteBuffer nextData() throws IOException {
        int count = take(left - Integer.BYTES);
        checksum.update(block, 0, count);
        if (type.equals("IHDR") && count == HEADER_LENGTH) {
            colorType = block[COLOR_TYPE_AT];
        }
        return ByteBuffer.wrap(block, 0, count);
    }

    private ByteBuffer checkedSum() throws IOException {
        ByteBuffer sum = ByteBuffer.wrap(block, 0, take(Integer.BYTES));
        if (sum.getInt(0) != (int) checksum.getValue()) {
            throw new IllegalStateException("it is damaged: the checksum of its " + type + " chunk is wrong");
        }
        return sum;
    }

    /** Reads at most so many bytes into the block, and returns their number. */
    private int take(long most) throws IOException {
        int count = (int) Math.min(most, block.length);
        file.readFully(block, 0, count);
        left -= count;
        return count;
    }
}
