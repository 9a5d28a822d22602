package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PNG files that are made chunk by chunk: unusual, flawed or damaged. */
class PngChunksTest {
    @Test
    void aHeaderThatDeclaresMoreThanItsFileCanHoldIsRefusedAtOnce() throws IOException {
        byte[] png = pngThatClaims(20_000);

        assertThatThrownBy(() -> Image.read(png)).hasMessageEndingWith("the file ends early for 20000 x 20000 pixels");
    }

    @Test
    void aSizePastTheLimitIsRefusedBeforeDecoding() throws IOException {
        byte[] png = pngThatClaims(40_000);

        assertThatThrownBy(() -> Image.read(png))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("40000 x 40000");
    }

    /** Each type has its bits for a pixel. The transparent colour makes ImageIO decode to more than the file holds. */
    @ParameterizedTest
    @CsvSource({"1,0,1", "8,0,8", "1,3,1", "8,2,24", "16,2,48"})
    void aPngThatIsPackedAsFarAsDeflateGoesIsRead(int depth, int type, int bits) throws IOException {
        int side = 1024;
        int rowCount = bits == 1 ? 4 * side : side;
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(rows)) {
            deflating.write(new byte[rowCount * (1 + side * bits / 8)]);
        }
        ByteBuffer png = ByteBuffer.allocate(rows.size() + 90).putLong(0x89504E470D0A1A0AL);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(side).putInt(rowCount);
        putChunk(png, "IHDR", header.put((byte) depth).put((byte) type).array());
        if (type == 3) {
            putChunk(png, "PLTE", new byte[6]);
        }
        putChunk(png, "tRNS", new byte[type == 2 ? 6 : 2]);
        putChunk(png, "IDAT", rows.toByteArray());
        putChunk(png, "IEND", new byte[0]);

        assertThat(Image.read(png.array()).height()).isEqualTo(rowCount);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8})
    void aGreyPngKeepsItsTransparentWhite(int bits) throws IOException {
        int white = (1 << bits) - 1;
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(rows)) {
            deflating.write(new byte[] {0, (byte) (white << (8 - bits)), 0, 0});
        }
        ByteBuffer png = ByteBuffer.allocate(200).putLong(0x89504E470D0A1A0AL);
        putChunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13).putInt(1).putInt(2).put((byte) bits).array());
        putChunk(png, "tRNS", new byte[] {0, (byte) white});
        putChunk(png, "IDAT", rows.toByteArray());
        putChunk(png, "IEND", new byte[0]);

        assertThat(Image.read(png.array()).toArgb()).containsExactly(Color.TRANSPARENT, Color.BLACK);
    }

    @Test
    void aPngWithAWrongBitIsRefusedOrUnharmed() throws IOException {
        for (byte[] whole : List.of(soundPng(), pngWith(3, "tEXt", new byte[] {'a', 0, 'b'}))) {
            int[] pixels = Image.read(whole).toArgb();
            for (int bit = 0; bit < 8 * whole.length; bit++) {
                byte[] damaged = whole.clone();
                damaged[bit / 8] ^= (byte) (1 << bit % 8);
                try {
                    assertThat(Image.read(damaged).toArgb()).as("bit %d", bit).isEqualTo(pixels);
                } catch (IOException refused) {
                    assertThat(refused).hasMessageMatching("(cannot read the PNG|not an) image.*");
                }
            }
        }
    }

    @Test
    void theLastChecksumOfAPngIsReadToo() throws IOException {
        byte[] png = soundPng();
        png[png.length - 13]++;

        assertThatThrownBy(() -> Image.read(png)).hasMessageEndingWith("the checksum of its IDAT chunk is wrong");
    }

    /** Editors write such chunks, and libpng passes over them. */
    @ParameterizedTest
    @CsvSource({
        "6,tRNS,6,00000000",
        "4,tRNS,2,00000000",
        "2,tRNS,2,FF000000",
        "3,tEXt,90,FF123456",
        "3,bKGD,6,FF123456",
        "3,pHYs,4,FF123456"
    })
    void aFlawThatThePixelsDoNotDependOnIsPassedOver(int colorType, String chunk, int length, String argb)
            throws IOException {
        byte[] png = pngWith(colorType, chunk, "x".repeat(length).getBytes(StandardCharsets.US_ASCII));

        assertThat(Image.read(png).toArgb()).containsExactly(Integer.parseUnsignedInt(argb, 16));
    }

    private static byte[] soundPng() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Image.ofArgb(3, 2, new Random(1).ints(6).toArray()).write(out, "png");
        return out.toByteArray();
    }

    private static byte[] pngThatClaims(int side) throws IOException {
        byte[] png = soundPng();
        ByteBuffer header = ByteBuffer.wrap(png).putInt(16, side).putInt(20, side);
        putChunk(header.position(8), "IHDR", Arrays.copyOfRange(png, 16, 29));
        return png;
    }

    /** Returns a PNG of one pixel, whose samples are all zero, with a further chunk before the pixels. */
    private static byte[] pngWith(int colorType, String type, byte[] data) throws IOException {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(rows)) {
            deflating.write(new byte[5]);
        }
        ByteBuffer png = ByteBuffer.allocate(200).putLong(0x89504E470D0A1A0AL);
        putChunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(1)
                        .putInt(1)
                        .put((byte) 8)
                        .put((byte) colorType)
                        .array());
        if (colorType == 3) {
            putChunk(png, "PLTE", new byte[] {0x12, 0x34, 0x56});
        }
        putChunk(png, type, data);
        putChunk(png, "IDAT", rows.toByteArray());
        putChunk(png, "IEND", new byte[0]);
        return Arrays.copyOf(png.array(), png.position());
    }

    private static void putChunk(ByteBuffer png, String type, byte[] data) {
        int start = png.putInt(data.length).position();
        png.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(png.slice(start, 4 + data.length));
        png.putInt((int) checksum.getValue());
    }
}
