package dev.sheaf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.PropertyListParser;
import dev.sheaf.testing.Pictures;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/** The bytes of a small file of each format, for tests to damage. */
final class SampleBytes {
    private SampleBytes() {}

    /** Returns an undamaged file: one of the {@link SampleFiles}, or a binary form of one. */
    static byte[] sound(String name) throws Exception {
        return switch (name) {
            case "binary.plist" ->
                BinaryPropertyListWriter.writeToArray(PropertyListParser.parse(SampleFiles.text("cocos.plist")
                        .replaceFirst("<!DOC.*", "")
                        .getBytes(UTF_8)));
            case "binary.fnt" -> binaryFont();
            case "a.glb" -> glb(SampleFiles.text("model.gltf").getBytes(UTF_8));
            case "a.svgz" -> Svg.gzip(SampleFiles.text("drawing.svg").getBytes(UTF_8));
            case "a.png", "a.jpg", "a.gif", "a.bmp", "a.tiff" -> Pictures.encode(SampleFiles.TILES, name.substring(2));
            default -> SampleFiles.text(name).getBytes(UTF_8);
        };
    }

    /** Lets the damage to a PNG get past its checksums. */
    static byte[] withRightChecksums(byte[] png) {
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (int at = 8; at + 12 <= png.length; ) {
            int length = chunks.getInt(at);
            if (length < 0 || length > png.length - at - 12) {
                break;
            }
            CRC32 checksum = new CRC32();
            checksum.update(png, at + 4, length + 4);
            chunks.putInt(at + 8 + length, (int) checksum.getValue());
            at += length + 12;
        }
        return png;
    }

    private static byte[] glb(byte[] json) {
        return ByteBuffer.allocate(20 + json.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("glTF".getBytes(UTF_8))
                .putInt(2)
                .putInt(20 + json.length)
                .putInt(json.length)
                .put("JSON".getBytes(UTF_8))
                .put(json)
                .array();
    }

    /** Returns the blocks of the line's measures, a page, the letter a and a pair. */
    private static byte[] binaryFont() {
        ByteBuffer font = ByteBuffer.allocate(83).order(ByteOrder.LITTLE_ENDIAN).put("BMF\3".getBytes(UTF_8));
        font.put((byte) 2).putInt(15).put(new byte[] {10, 0, 8, 0, 16, 0, 16, 0, 1, 0, 0, 0, 0, 0, 0});
        font.put((byte) 3).putInt(14).put("art/tiles.png\0".getBytes(UTF_8));
        font.put((byte) 4).putInt(20).putInt('a').put(new byte[] {0, 0, 0, 0, 8, 0, 8, 0, 0, 0, 1, 0, 8, 0, 0, 15});
        return font.put((byte) 5)
                .putInt(10)
                .putInt('a')
                .putInt('a')
                .putShort((short) -1)
                .array();
    }
}
