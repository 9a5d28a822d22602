package dev.sheaf.text.shaping;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sheaf.Font;
import dev.sheaf.ShapedText;
import dev.sheaf.text.Typeface;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LineCacheTest {
    private final Font font = Typeface.standard().font(12).withFeatures("tnum");

    @Test
    void aHitAllocatesNothing() {
        Font equal = Typeface.standard().font(12).withFeatures("tnum");
        String text = "two\nlines";
        StringBuilder builder = new StringBuilder("\nlines").insert(0, "two");
        ShapedText first = font.shape(text);
        assertThat(equal.shape(builder)).isSameAs(first);
        assertThat(font.withSize(13).shape(text)).isNotSameAs(first);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            font.shape(text);
            equal.shape(builder);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }

    @Test
    void staysWithinItsBoundAndKeepsWhatIsInUse() {
        LineCache cache = new LineCache(30_000);
        cache.put(font, "in use", ShapedText.EMPTY);
        for (int i = 0; i < 5000; i++) {
            cache.put(font, "line " + i, ShapedText.EMPTY);
            assertThat(cache.get(font, "in use")).isNotNull();
        }
        assertThat(IntStream.range(0, 5000).filter(i -> cache.get(font, "line " + i) != null))
                .hasSizeBetween(100, 110)
                .contains(4999);
    }

    @Test
    void letsGoOfOldFontsAsNewOnesAreLoaded() {
        LineCache cache = new LineCache(30_000);
        cache.put(font, "text", ShapedText.EMPTY);
        cache.loaded(60 << 20);
        assertThat(cache.get(font, "text")).isNotNull();
        cache.loaded(10 << 20);
        assertThat(cache.get(font, "text")).isNull();
    }
}
