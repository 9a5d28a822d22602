package dev.sheaf.testing;

import static dev.sheaf.testing.Pictures.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.internal.recording.Insides;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Makes and compares pictures. A failed comparison writes both, and their difference, to {@code target/pictures}. */
public final class Pictures {
    private Pictures() {}

    /** Returns an image whose colour at each x and y is given. */
    public static Image generate(int width, int height, IntBinaryOperator argb) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> argb.applyAsInt(i % width, i / width));
        return Image.ofArgb(width, height, pixels);
    }

    /** Returns an image of random opaque colours. */
    public static Image noise(int width, int height, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return generate(width, height, (x, y) -> random.nextInt() | Color.BLACK);
    }

    /** Returns the bytes of an image's file in a format, such as "png". */
    public static byte[] encode(Image image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        image.write(out, format);
        return out.toByteArray();
    }

    /** Asserts that every pixel is the same, and that the picture is not blank. */
    public static void assertIdentical(String name, Image actual, Image expected) {
        assertClose(name, actual, expected, 0, 0);
    }

    /**
     * Asserts that at most a fraction of the pixels differ by more than a tolerance in any premultiplied channel, and
     * that the picture is not blank.
     */
    public static void assertClose(String name, Image actual, Image expected, int tolerance, double fraction) {
        assertThat(actual.toString()).as(name).isEqualTo(expected.toString());
        int[] got = Insides.bitmap(actual).pixels();
        int[] wanted = Insides.bitmap(expected).pixels();
        assertThat(IntStream.of(wanted).anyMatch(pixel -> pixel != 0))
                .as(name + " shows something")
                .isTrue();
        if (Arrays.equals(got, wanted)) {
            return;
        }
        long wrong = IntStream.range(0, got.length)
                .filter(i -> distance(got[i], wanted[i]) > tolerance)
                .count();
        if (wrong > fraction * got.length) {
            Image difference = generate(actual.width(), actual.height(), (x, y) -> {
                int at = y * actual.width() + x;
                return distance(got[at], wanted[at]) > tolerance ? Color.WHITE : Color.BLACK;
            });
            Path folder = save(name, Map.of("actual", actual, "expected", expected, "diff", difference));
            int worst = IntStream.range(0, got.length)
                    .map(i -> distance(got[i], wanted[i]))
                    .max()
                    .orElseThrow();
            throw new AssertionError("%s: %d of %d pixels differ by more than %d, the worst by %d; see %s"
                    .formatted(name, wrong, got.length, tolerance, worst, folder));
        }
    }

    /**
     * Asserts that a picture has more than one colour, and returns it. A comparison refuses only a transparent picture, so two with
     * nothing on their opaque ground would pass.
     */
    public static Image assertMarked(Image picture) {
        int[] pixels = Insides.bitmap(picture).pixels();
        assertThat(IntStream.of(pixels).anyMatch(pixel -> pixel != pixels[0]))
                .as("the picture has something on its ground")
                .isTrue();
        return picture;
    }

    /** Returns the largest difference in any of the four channels. */
    public static int distance(int first, int second) {
        int largest = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            largest = Math.max(largest, Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)));
        }
        return largest;
    }

    private static Path save(String name, Map<String, Image> images) {
        Path folder =
                Path.of("target", "pictures", name.replaceAll("[^\\w.-]+", "-")).toAbsolutePath();
        try {
            Files.createDirectories(folder);
            for (Map.Entry<String, Image> image : images.entrySet()) {
                image.getValue().write(folder.resolve(image.getKey() + ".png"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return folder;
    }
}
