package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writing files, and what becomes of what was there. */
class ImageWritingTest {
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

    @Test
    void aFormatWithNoAlphaShowsThePictureOverBlack() throws IOException {
        assertThat(Image.read(encode(image, "bmp")).toArgb())
                .containsExactly(0xFFFF0000, 0xFF00FF00, 0xFF000033, 0xFF000000, 0xFF123456, 0xFF808080);
        assertThat(Image.read(encode(image, "jpg")).width()).isEqualTo(3);
    }

    @Test
    void whatAFormatCannotHoldIsRefused() {
        assertThatThrownBy(() -> encode(Image.blank(70_000, 1), "gif"))
                .hasMessage("a GIF's sides end at 65535 pixels; use png");
        assertThatThrownBy(() -> encode(Image.blank(70_000, 1), "jpg")).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> encode(image, "wbmp")).hasMessageStartingWith("cannot write the image format 'wbmp'");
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

    private static byte[] encode(Image picture, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        picture.write(out, format);
        return out.toByteArray();
    }
}
