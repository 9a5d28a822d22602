package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage that a format can show is refused, and oddities that leave the pixels whole are not. */
class DamagedImageTest {
    private static final int WIDTH = 61;
    private static final int HEIGHT = 70;

    private enum Kind {
        JPEG("jpg", BufferedImage.TYPE_3BYTE_BGR, "JPEG", false),
        PROGRESSIVE_JPEG("jpg", BufferedImage.TYPE_3BYTE_BGR, "JPEG", true),
        GIF("gif", BufferedImage.TYPE_BYTE_INDEXED, "LZW", false),
        INTERLACED_GIF("gif", BufferedImage.TYPE_BYTE_INDEXED, "LZW", true),
        BMP("bmp", BufferedImage.TYPE_3BYTE_BGR, "BI_RGB", false),
        RLE_BMP("bmp", BufferedImage.TYPE_BYTE_INDEXED, "BI_RLE8", false),
        LZW_TIFF("tiff", BufferedImage.TYPE_3BYTE_BGR, "LZW", false),
        ZIP_TIFF("tiff", BufferedImage.TYPE_4BYTE_ABGR, "ZLib", false),
        PACKBITS_TIFF("tiff", BufferedImage.TYPE_BYTE_INDEXED, "PackBits", false),
        JPEG_TIFF("tiff", BufferedImage.TYPE_3BYTE_BGR, "JPEG", false),
        FAX_TIFF("tiff", BufferedImage.TYPE_BYTE_BINARY, "CCITT T.6", false);

        final String format;
        final int type;
        final String compression;
        final boolean progressive;

        Kind(String format, int type, String compression, boolean progressive) {
            this.format = format;
            this.type = type;
            this.compression = compression;
            this.progressive = progressive;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFileThatIsCutIsRefusedOrWhole(Kind kind) throws IOException {
        byte[] file = encode(kind);
        int[] pixels = Image.read(file).toArgb();
        assertThat(pixels).isEqualTo(seenByJava(file));
        Random random = new Random(1);
        for (int i = 1; i < 60; i++) {
            assertRefusedOrSame(Arrays.copyOf(file, i < 12 ? file.length - i : random.nextInt(file.length)), pixels);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GIF,its pixels end after",
        "INTERLACED_GIF,its pixels end after",
        "LZW_TIFF,does not unpack to its pixels",
        "PACKBITS_TIFF,does not unpack to its pixels",
        "FAX_TIFF,it is damaged"
    })
    void aStretchOfZerosIsRefused(Kind kind, String cause) throws IOException {
        byte[] file = encode(kind);
        Arrays.fill(file, file.length - 560, file.length - 260, (byte) 0);

        assertThatIOException().isThrownBy(() -> Image.read(file)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @EnumSource(names = {"JPEG", "PROGRESSIVE_JPEG", "JPEG_TIFF"})
    void aScanThatEndsEarlyIsRefused(Kind kind) throws IOException {
        byte[] file = encode(kind);
        ByteBuffer.wrap(file).put(file.length - 100, hex("FFD9"));

        assertThatIOException()
                .isThrownBy(() -> Image.read(file))
                .withMessageEndingWith("premature end of data segment");
    }

    @Test
    void aWrongBitInTheStripsOfAZippedTiffIsRefusedOrHarmless() throws IOException {
        byte[] file = encode(Kind.ZIP_TIFF);
        int[] pixels = Image.read(file).toArgb();
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            byte[] damaged = file.clone();
            damaged[random.nextInt(400, file.length)] ^= (byte) (1 << random.nextInt(8));
            assertRefusedOrSame(damaged, pixels);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LZW_TIFF", "ZIP_TIFF", "PACKBITS_TIFF", "JPEG_TIFF"})
    void tilesThatReachPastThePictureAreSound(Kind kind) throws IOException {
        byte[] file = encode(kind, noise(kind, HEIGHT), settings -> {
            settings.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setTiling(32, 48, 0, 0);
        });

        assertThat(Image.read(file).toArgb()).isEqualTo(seenByJava(file));
    }

    @ParameterizedTest
    @EnumSource(names = {"JPEG", "PROGRESSIVE_JPEG"})
    void aJpegAsCamerasSaveItIsWhole(Kind kind) throws IOException {
        byte[] file = encode(kind);
        int[] pixels = Image.read(file).toArgb();
        byte[] junk = "some bytes that are no part of the picture".getBytes(StandardCharsets.US_ASCII);

        assertThat(Image.read(withHarmlessHeader(kind)).toArgb()).isEqualTo(pixels);
        assertThat(Image.read(insert(file, file.length - 2, junk)).toArgb()).isEqualTo(pixels);
        assertThat(Image.read(insert(file, file.length, file)).toArgb()).isEqualTo(pixels);
        assertThat(Image.read(Arrays.copyOf(file, file.length - 2)).toArgb()).isEqualTo(pixels);
    }

    @Test
    void aHarmlessFlawInAJpegDoesNotHideDamage() throws IOException {
        byte[] file = withHarmlessHeader(Kind.JPEG);
        byte[] shortened = insert(Arrays.copyOf(file, file.length - 200), file.length - 200, hex("FFD9"));

        assertThatIOException()
                .isThrownBy(() -> Image.read(shortened))
                .withMessage("cannot read the JPEG image: it is damaged: premature end of data segment");
    }

    @Test
    void aProgressiveJpegThatIsCutBetweenScansIsRefused() throws IOException {
        byte[] file = encode(Kind.PROGRESSIVE_JPEG);

        assertThatIOException()
                .isThrownBy(() -> Image.read(Arrays.copyOf(file, lastScan(file))))
                .withMessageEndingWith("the file ends early");
    }

    @ParameterizedTest
    @CsvSource({"71,its pixels end after 70 of 71 rows", "69,it has pixels for more than its 69 rows"})
    void aGifIsHeldToItsHeight(byte height, String cause) throws IOException {
        byte[] file = encode(Kind.GIF);
        file[latin(file).indexOf(latin(new byte[] {',', 0, 0, 0, 0, WIDTH, 0, HEIGHT})) + 7] = height;

        assertThatIOException().isThrownBy(() -> Image.read(file)).withMessageEndingWith(cause);
    }

    @Test
    void aTiffWithAlphaInItsJpegIsRefusedAndNotInverted() throws IOException {
        // Java writes no JPEG of four channels, but the tags are judged before any strip is.
        byte[] file = encode(Kind.ZIP_TIFF);
        ByteBuffer.wrap(file).putShort(latin(file).indexOf(latin(hex("0103000300000001"))) + 8, (short) 7);

        assertThatIOException()
                .isThrownBy(() -> Image.read(file))
                .withMessageContaining("four channels is not supported");
    }

    @Test
    void aGifNeedsNoTrailer() throws IOException {
        byte[] file = encode(Kind.GIF);

        assertThat(Image.read(Arrays.copyOf(file, file.length - 1)).toArgb()).isEqualTo(seenByJava(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void anInterlacedGifOfFewRowsHasThemAll(int height) throws IOException {
        BufferedImage picture = noise(Kind.GIF, height);

        assertThat(Image.read(encode(Kind.INTERLACED_GIF, picture, settings -> {}))
                        .toArgb())
                .isEqualTo(picture.getRGB(0, 0, WIDTH, height, null, 0, WIDTH));
    }

    /** The picture is 3 x 2. Rows may be padded, pixels may be left out, and the last row needs no end mark after its own. */
    @ParameterizedTest
    @CsvSource({
        "8,0401000004010000,",
        "8,0002010101010001,",
        "4,000312300000081100000001,",
        "8,05010000030100000001,a row has more than its 3 pixels",
        "4,09110000031100000001,a row has more than its 3 pixels",
        "8,03010000,its pixels end after 1 of 2 rows"
    })
    void theRunsOfABmpStayWithinItsPicture(short bits, String runs, String cause) throws IOException {
        int start = 54 + 16;
        int size = runs.length() / 2;
        ByteBuffer bmp = ByteBuffer.allocate(start + size).order(ByteOrder.LITTLE_ENDIAN);
        bmp.put(hex("424D")).putInt(start + size).putInt(0).putInt(start);
        bmp.putInt(40).putInt(3).putInt(2).putShort((short) 1).putShort(bits);
        bmp.putInt(bits == 8 ? 1 : 2).putInt(size).putLong(0).putInt(4).put(start, hex(runs));

        if (cause == null) {
            assertThat(Image.read(bmp.array()).height()).isEqualTo(2);
        } else {
            assertThatIOException().isThrownBy(() -> Image.read(bmp.array())).withMessageEndingWith(cause);
        }
    }

    /** Returns a JPEG with an unknown version, an unknown segment, bytes between segments, and zeros for a scan's unused fields. */
    private static byte[] withHarmlessHeader(Kind kind) throws IOException {
        byte[] file = encode(kind);
        file[11] = 2;
        if (!kind.progressive) {
            file[lastScan(file) + 12] = 0;
        }
        return insert(file, 20, hex("FFE90006FFD9FFDA" + "000102"));
    }

    private static int lastScan(byte[] jpeg) {
        return latin(jpeg).lastIndexOf(latin(hex("FFDA")));
    }

    private static void assertRefusedOrSame(byte[] file, int[] pixels) {
        try {
            assertThat(Image.read(file).toArgb()).isEqualTo(pixels);
        } catch (IOException refused) {
            assertThat(refused).hasMessageMatching("(cannot read the \\w+|not an) image.*");
        }
    }

    private static int[] seenByJava(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file)).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    }

    private static BufferedImage noise(Kind kind, int height) {
        BufferedImage picture = new BufferedImage(WIDTH, height, kind.type);
        int[] colors = new Random(1)
                .ints((long) WIDTH * height)
                .map(rgb -> rgb | Color.BLACK)
                .toArray();
        picture.setRGB(0, 0, WIDTH, height, colors, 0, WIDTH);
        return picture;
    }

    private static byte[] encode(Kind kind) throws IOException {
        return encode(kind, noise(kind, HEIGHT), settings -> {});
    }

    private static byte[] encode(Kind kind, BufferedImage picture, Consumer<ImageWriteParam> more) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersBySuffix(kind.format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionType(kind.compression);
        if (settings.canWriteProgressive()) {
            settings.setProgressiveMode(
                    kind.progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        }
        more.accept(settings);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(picture, null, null), settings);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static byte[] insert(byte[] file, int at, byte[] more) {
        return ByteBuffer.allocate(file.length + more.length)
                .put(file, 0, at)
                .put(more)
                .put(file, at, file.length - at)
                .array();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
