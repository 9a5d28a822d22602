package dev.sheaf.text.face;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.text.TestFont;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class FontBytesTest {
    @Test
    void anInterruptWhileAFontIsReadIsKeptAndDoesNotSpoilIt() throws IOException {
        AtomicBoolean first = new AtomicBoolean(true);
        int faces = FontBytes.open(TestFont.DEJAVU.path(), bytes -> {
            if (first.getAndSet(false)) {
                Thread.currentThread().interrupt();
            }
            return Sfnt.faceCount(bytes);
        });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(faces).isEqualTo(1);
    }
}
