package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sizes put the ends of bands on, beside and between the ends of lines, and the last has a second wave. */
class PngTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "512, 256", "512, 257", "1, 140000", "140000, 2", "333, 999", "2100, 2001"})
    void anotherDecoderReadsTheSamePixels(int width, int height) throws IOException {
        SplittableRandom random = new SplittableRandom(width);
        int[] argb = new int[width * height];
        for (int at = 0; at < argb.length; at++) {
            // Noise does not compress, and so fills the encoder's buffers.
            argb[at] = at < 200_000 ? random.nextInt() : at / 50 * 0x01030507;
        }
        Image image = Image.ofArgb(width, height, argb);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        image.write(out, "png");

        int[] read =
                ImageIO.read(new ByteArrayInputStream(out.toByteArray())).getRGB(0, 0, width, height, null, 0, width);
        assertThat(read).isEqualTo(image.toArgb());
        assertThat(checkedLines(ByteBuffer.wrap(out.toByteArray()))).hasSize((4 * width + 1) * height);
    }

    /** ImageIO reads neither kind of checksum. */
    private static byte[] checkedLines(ByteBuffer file) throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        for (file.position(8); file.hasRemaining(); ) {
            byte[] chunk = new byte[4 + file.getInt()];
            CRC32 checksum = new CRC32();
            file.get(chunk);
            checksum.update(chunk);
            assertThat(file.getInt()).isEqualTo((int) checksum.getValue());
            stream.write(chunk, 4, chunk[1] == 'D' ? chunk.length - 4 : 0);
        }
        return new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray())).readAllBytes();
    }
}
