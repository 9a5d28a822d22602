package dev.sheaf;

import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_CMYK;
import static javax.imageio.plugins.tiff.BaselineTIFFTagSet.PHOTOMETRIC_INTERPRETATION_Y_CB_CR;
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
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The colours that files give, and the errors. */
class ImageReadingTest {
    @TempDir
    Path folder;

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
        assertThat(Image.read(tiff(PHOTOMETRIC_INTERPRETATION_CMYK, 4, 51, 0, 255, 85))
                        .argb(0, 0))
                .isEqualTo(Color.rgb(136, 170, 0));
        assertThatThrownBy(() -> Image.read(tiff(PHOTOMETRIC_INTERPRETATION_CMYK, 5, 51, 0, 255, 85, 255)))
                .hasMessageContaining("5 channels are not RGB");
    }

    /** A block of 2 x 2 pixels has four lumas, and then its two chromas. */
    @Test
    void lumaAndChromaGiveColoursWithTheirGamma() throws IOException {
        byte[] grey = tiff(PHOTOMETRIC_INTERPRETATION_Y_CB_CR, 3, 100, 100, 100, 100, 128, 128);

        assertThat(Image.read(grey).argb(0, 0)).isEqualTo(Color.rgb(100, 100, 100));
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
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Image.ofArgb(64, 64, new Random(1).ints(4096).map(c -> c | Color.BLACK).toArray())
                .write(out, format);
        byte[] whole = out.toByteArray();

        assertThatThrownBy(() -> Image.read(Arrays.copyOf(whole, whole.length * 2 / 3)))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("cannot read the ");
    }

    /** The frame is one red pixel at (2, 1). A screen that is too small for it grows, as in browsers. */
    @ParameterizedTest
    @CsvSource({"04000300,4,3", "02000200,3,2"})
    void aGifsFrameLiesInItsPlaceOnTheScreen(String screen, int width, int height) throws IOException {
        int[] expected = new int[width * height];
        expected[width + 2] = 0xFFFF0000;

        Image image = Image.read(trimmedGif(screen));

        assertThat(image.width()).isEqualTo(width);
        assertThat(image.toArgb()).isEqualTo(expected);
    }

    @Test
    void aGifsScreenPastTheLimitIsRefused() {
        assertThatThrownBy(() -> Image.read(trimmedGif("FFFFFFFF"))).hasMessageContaining("screen of 65535 x 65535");
    }

    private static byte[] trimmedGif(String screen) {
        return HexFormat.of()
                .parseHex("474946383961" + screen + "800000FF0000000000" + "2C020001000100010000" + "02024401003B");
    }

    /** Returns an uncompressed TIFF of one pixel with these samples. */
    private static byte[] tiff(int meaning, int channels, int... samples) {
        int[][] tags = {
            {256, 1}, {257, 1}, {258, 8}, {259, 1}, {262, meaning}, {273, 8}, {277, channels}, {279, samples.length}
        };
        ByteBuffer tiff = ByteBuffer.allocate(128).putInt(0x4D4D002A).putInt(16);
        IntStream.of(samples).forEach(sample -> tiff.put((byte) sample));
        tiff.position(16).putShort((short) tags.length);
        for (int[] tag : tags) {
            tiff.putShort((short) tag[0]).putShort((short) 3).putInt(1).putInt(tag[1] << 16);
        }
        return tiff.array();
    }
}
