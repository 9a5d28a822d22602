package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An image's pixels in memory. */
class ImageTest {
    private static final int[] COLORS = {0xFFFF0000, 0xFF00FF00, 0x330000FF, 0x00000000, 0xFF123456, 0x80FFFFFF};

    private final Image image = Image.ofArgb(3, 2, COLORS);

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
}
