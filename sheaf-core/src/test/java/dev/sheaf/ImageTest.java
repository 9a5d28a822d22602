package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
    private static final int[] COLORS = {0xFFFF0000, 0xFF00FF00, 0x330000FF, 0x00000000, 0xFF123456, 0x80FFFFFF};

    @TempDir
    Path folder;

    private final Image image = Image.ofArgb(3, 2, COLORS);

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "A.PNG", "a b.tiff"})
    void survivesAFile(String name) throws IOException {
        Path file = folder.resolve(name);
        image.write(file);

        assertThat(Image.read(file).toArgb()).isEqualTo(COLORS);
        assertThat(Image.read(Files.readAllBytes(file)).toArgb()).isEqualTo(COLORS);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"png,5", "png,6", "png,12", "png,13", "bmp,5", "bmp,12", "gif,13", "jpg,5", "tiff,5", "tiff,6"})
    void bytesAndPalettesGiveTheColoursThatJavaSees(String format, int type) throws IOException {
        BufferedImage noise = new BufferedImage(13, 7, type);
        noise.setRGB(0, 0, 13, 7, new Random(1).ints(13 * 7).toArray(), 0, 13);
        Path file = folder.resolve("noise." + format);
        ImageIO.write(noise, format, file.toFile());

        int[] seen = ImageIO.read(file.toFile()).getRGB(0, 0, 13, 7, null, 0, 13);
        assertThat(Image.read(file).toArgb())
                .isEqualTo(Image.ofArgb(13, 7, seen).toArgb());
    }

    @Test
    void aFormatWithNoAlphaShowsThePictureOverBlack() throws IOException {
        assertThat(Image.read(encode(image, "bmp")).toArgb())
                .containsExactly(0xFFFF0000, 0xFF00FF00, 0xFF000033, 0xFF000000, 0xFF123456, 0xFF808080);
        assertThat(Image.read(encode(image, "jpg")).width()).isEqualTo(3);
    }

    @Test
    void aHeaderThatDeclaresMoreThanItsFileCanHoldIsRefusedAtOnce() throws IOException {
        byte[] png = pngThatClaims(20_000);

        assertThatThrownBy(() -> Image.read(png)).hasMessageEndingWith("the file ends early for 20000 x 20000 pixels");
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

    @Test
    void readingWithoutAlphaKeepsTheColoursOfClearPixels() throws IOException {
        BufferedImage source = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        source.setRGB(0, 0, 2, 1, new int[] {0x00123456, 0x02ABCDEF}, 0, 2);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(source, "png", png);

        Image opaque = Image.readOpaque(new ByteArrayInputStream(png.toByteArray()));

        assertThat(opaque.toArgb()).containsExactly(0xFF123456, 0xFFABCDEF);
    }

    @ParameterizedTest
    @CsvSource({"8,false", "8,true", "16,false", "16,true"})
    void greysKeepTheirValues(int bits, boolean alpha) throws IOException {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                alpha,
                false,
                alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
        WritableRaster raster = model.createCompatibleWritableRaster(1, 1);
        int scale = bits == 8 ? 1 : 257;
        raster.setPixel(0, 0, new int[] {0x55 * scale, 0x99 * scale});
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(model, raster, false, null), "png", png);

        assertThat(Image.read(png.toByteArray()).argb(0, 0)).isEqualTo(alpha ? 0x99555555 : 0xFF555555);
    }

    @ParameterizedTest
    @CsvSource({"RGBA,FF550033", "BGRA,0055FF33", "RGBA_PREMULTIPLIED,33110033", "BGRA_PREMULTIPLIED,00113333"})
    void buffersHoldTheBytesThatTheirFormatNames(PixelFormat format, String bytes) {
        ByteBuffer buffer = ByteBuffer.allocate(7).position(3);

        Image.ofArgb(1, 1, new int[] {0x33FF5500}).copyTo(buffer, format);

        assertThat(buffer.position()).isEqualTo(3);
        assertThat(buffer.getInt(3)).isEqualTo(Integer.parseUnsignedInt(bytes, 16));
        assertThat(Image.of(1, 1, buffer.order(ByteOrder.LITTLE_ENDIAN), format).argb(0, 0))
                .isEqualTo(0x33FF5500);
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
    void floatGreysRunFromZeroToOne() throws IOException {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, Transparency.OPAQUE, DataBuffer.TYPE_FLOAT);
        WritableRaster raster = model.createCompatibleWritableRaster(2, 1);
        raster.setPixels(0, 0, 2, 1, new float[] {1, 0.2f});
        ByteArrayOutputStream tiff = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(model, raster, false, null), "tiff", tiff);

        assertThat(Image.read(tiff.toByteArray()).toArgb()).containsExactly(Color.WHITE, 0xFF333333);
    }

    @Test
    void cmykWithNoProfileIsInkOnWhite() throws IOException {
        assertThat(Image.read(separatedTiff(51, 0, 255, 85)).argb(0, 0)).isEqualTo(Color.rgb(136, 170, 0));
        assertThatThrownBy(() -> Image.read(separatedTiff(51, 0, 255, 85, 255)))
                .hasMessageContaining("5 channels are not RGB");
    }

    @Test
    void whatAFormatCannotHoldIsRefused() {
        assertThatThrownBy(() -> encode(Image.blank(70_000, 1), "gif"))
                .hasMessage("a GIF's sides end at 65535 pixels; use png");
        assertThatThrownBy(() -> encode(Image.blank(70_000, 1), "jpg")).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> encode(image, "wbmp")).hasMessageStartingWith("cannot write the image format 'wbmp'");
    }

    @Test
    void anUpdateChangesOnlyItsRectangle() {
        image.update(1, 1, 2, 1, new int[] {Color.BLACK, Color.WHITE});

        assertThat(image.toArgb())
                .containsExactly(COLORS[0], COLORS[1], COLORS[2], COLORS[3], Color.BLACK, Color.WHITE);
    }

    @Test
    void aRefusedUpdateChangesNothing() {
        assertThatThrownBy(() -> image.update(2, 0, 2, 1, new int[2]))
                .hasMessageContaining("not inside the 3 x 2 image");
        assertThatThrownBy(() -> image.update(0, 0, 3, 2, new int[5])).hasMessageContaining("6 colours, but it has 5");
        assertThatThrownBy(() -> image.update(0, 0, 3, 2, ByteBuffer.allocate(23), PixelFormat.RGBA))
                .hasMessageContaining("24 bytes, but the buffer has 23");
        assertThat(image.toArgb()).isEqualTo(COLORS);
    }

    @Test
    void readErrorsNameTheFileAndTheCause() throws IOException {
        Path file = folder.resolve("x.png");
        assertThatThrownBy(() -> Image.read(file)).hasMessage(file + ": no such file");

        Files.writeString(file, "hello");
        assertThatThrownBy(() -> Image.read(file)).hasMessageStartingWith(file + ": not an image in a known format");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp", "tiff"})
    void aFileThatEndsEarlyIsRefused(String format) throws IOException {
        byte[] whole = encode(
                Image.ofArgb(
                        64,
                        64,
                        new Random(1).ints(4096).map(c -> c | Color.BLACK).toArray()),
                format);

        assertThatThrownBy(() -> Image.read(Arrays.copyOf(whole, whole.length * 2 / 3)))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("cannot read the ");
    }

    @Test
    void aPngWithAWrongBitIsRefusedOrUnharmed() throws IOException {
        for (byte[] whole : List.of(encode(image, "png"), pngWith(3, "tEXt", new byte[] {'a', 0, 'b'}))) {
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
        byte[] png = encode(image, "png");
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

    @Test
    void aSizePastTheLimitIsRefusedBeforeDecoding() throws IOException {
        byte[] png = pngThatClaims(40_000);

        assertThatThrownBy(() -> Image.read(png))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("40000 x 40000");
    }

    @Test
    void aFailedWriteLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.xyz"), "old");

        assertThatThrownBy(() -> image.write(file))
                .hasMessageStartingWith(file + ": cannot write the image format 'xyz'");
        assertThatThrownBy(() -> image.write(folder.resolve("no/a.png")))
                .hasMessageEndingWith("its folder does not exist");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void writingThroughALinkKeepsTheLink(boolean exists) throws IOException {
        Path real = folder.resolve("real.png");
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), real.getFileName());
        if (exists) {
            Files.writeString(real, "old");
        }

        image.write(link);

        assertThat(link).isSymbolicLink();
        assertThat(Image.read(real).toArgb()).isEqualTo(COLORS);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writingToAPipeKeepsThePipe() throws Exception {
        Path pipe = folder.resolve("pipe.png");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();

        // Holding both ends open keeps either from waiting for the other.
        try (RandomAccessFile ends = new RandomAccessFile(pipe.toFile(), "rw")) {
            image.write(pipe);

            assertThat(Files.isRegularFile(pipe)).isFalse();
            byte[] sent = new byte[1024];
            assertThat(Arrays.copyOf(sent, ends.read(sent))).isEqualTo(encode(image, "png"));
        }
    }

    private byte[] pngThatClaims(int side) throws IOException {
        byte[] png = encode(image, "png");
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

    private static byte[] encode(Image picture, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.write(out, format);
        return out.toByteArray();
    }

    /** Returns an uncompressed TIFF of one pixel with these inks. */
    private static byte[] separatedTiff(int... inks) {
        int[][] tags = {
            {256, 1}, {257, 1}, {258, 8}, {259, 1}, {262, 5}, {273, 8}, {277, inks.length}, {279, inks.length}
        };
        ByteBuffer tiff = ByteBuffer.allocate(128).putInt(0x4D4D002A).putInt(16);
        IntStream.of(inks).forEach(ink -> tiff.put((byte) ink));
        tiff.position(16).putShort((short) tags.length);
        for (int[] tag : tags) {
            tiff.putShort((short) tag[0]).putShort((short) 3).putInt(1).putInt(tag[1] << 16);
        }
        return tiff.array();
    }

    private static void putChunk(ByteBuffer png, String type, byte[] data) {
        int start = png.putInt(data.length).position();
        png.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(png.slice(start, 4 + data.length));
        png.putInt((int) checksum.getValue());
    }
}
