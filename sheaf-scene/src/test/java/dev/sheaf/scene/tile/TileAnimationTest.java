package dev.sheaf.scene.tile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileAnimationTest {
    private final Image strip = Image.blank(3, 1);

    @ParameterizedTest
    @CsvSource({
        "-5, 0",
        "0, 0",
        "0.1, 0",
        "0.101, 1",
        "0.3, 1",
        "0.301, 2",
        "0.35, 2",
        "0.351, 0",
        "350000.2, 1",
        "NaN, 0"
    })
    void loops(double seconds, int frame) {
        assertThat(animation(100, 200, 50).imageAt(seconds).x()).isEqualTo(frame);
    }

    @Test
    void stopsAtAFrameWithNoDuration() {
        assertThat(animation(100, 0, 50).imageAt(0.05).x()).isZero();
        assertThat(animation(100, 0, 50).imageAt(1e9).x()).isOne();
    }

    private TileAnimation animation(int... millis) {
        return TileAnimation.of(IntStream.range(0, millis.length)
                .mapToObj(i -> new TileAnimation.Frame(strip.region(i, 0, 1, 1), millis[i]))
                .toList());
    }
}
