package dev.sheaf.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.GlyphBuffer;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypefaceTest {
    @Test
    void everyWayOfLoadingGivesTheSameFont(@TempDir Path folder) throws IOException {
        Tables tables = new Tables(Typeface.standard());
        Path file = Files.write(folder.resolve("a font"), tables.bytes());
        byte[] bytes = tables.bytes();
        List<Typeface> loaded = List.of(
                Typeface.read(file),
                Typeface.of(bytes),
                Typeface.of(tables.woff()),
                Typeface.read(new ByteArrayInputStream(bytes)),
                Typeface.resource(Typeface.class, "system/roboto/Roboto-Regular.ttf"));
        // What they came from may change while they are in use.
        Files.write(file, new byte[3]);
        Arrays.fill(bytes, (byte) 0);

        for (Typeface typeface : loaded) {
            assertThat(typeface.family()).isEqualTo("Roboto");
            assertThat(ink(typeface, "Waffle")).isEqualTo(ink(Typeface.standard(), "Waffle"));
        }
    }

    @Test
    void describesItself() throws IOException {
        assertThat(Typeface.readAll(TestFont.MICRO_HEI.path()))
                .extracting(Typeface::family)
                .containsExactly("WenQuanYi Micro Hei", "WenQuanYi Micro Hei Mono");
        assertThat(Typeface.standard(650, true)).hasToString("Typeface[Roboto, weight=700, italic]");
        assertThat(IntStream.of('a', 'Ж', 0x20AC, 0x5D0, 0x1F600, -1).mapToObj(Typeface.standard()::covers))
                .containsExactly(true, true, true, false, false, false);
    }

    @Test
    void variesAlongItsAxes() {
        Typeface inter = TestFont.INTER.typeface();
        assertThat(inter.axes()).containsExactly(new FontAxis("wght", 100, 400, 900), new FontAxis("slnt", -10, 0, 0));
        assertThat(inter.instances()).contains("Thin", "Bold Italic");
        assertThat(inter.withInstance("bold italic"))
                .isEqualTo(inter.withVariation("slnt", -10).withVariation("wght", 700));
        assertThat(inter.withVariation("wght", 5000).variation("wght")).isEqualTo(900);

        double thin = ink(inter.withVariation("wght", 100), "l").width();
        double black = ink(inter.withVariation("wght", 900), "l").width();
        assertThat(ink(inter, "l").width()).isBetween(2 * thin, black / 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> inter.withVariation("wdth", 80))
                .withMessage("Inter has no axis \"wdth\"; it has [wght, slnt]");
        assertThatIllegalArgumentException().isThrownBy(() -> inter.withInstance("Wide"));
    }

    @Test
    void threadsShareOneFile() {
        Typeface inter = TestFont.INTER.typeface();
        List<Rect> together = IntStream.range(0, 600)
                .parallel()
                .mapToObj(i -> ink(inter.withVariation("wght", 100 + i), "To " + i % 50))
                .toList();
        for (int i = 0; i < 600; i += 7) {
            assertThat(together.get(i)).isEqualTo(ink(inter.withVariation("wght", 100 + i), "To " + i % 50));
        }
    }

    @Test
    void isFreedOnceItsGlyphsAreUnreachableAndNoSooner() throws IOException {
        GlyphBuffer glyphs = new GlyphBuffer();
        Typeface.of(TestFont.CANTARELL.bytes()).font(10).shape("a b", 0, 3, false, glyphs);
        WeakReference<Object> face = new WeakReference<>(glyphs.source(0));
        System.gc();
        ShapedText reference = TestFont.CANTARELL.font(1).shape("a");
        assertThat(glyphs.source(0).bounds(glyphs.glyph(0)))
                .isEqualTo(reference.runs().get(0).source().bounds(reference.glyph(0)));

        glyphs.clear();
        System.gc();
        assertThat(face.get()).isNull();
    }

    private static Rect ink(Typeface typeface, String text) {
        return typeface.font(100).shape(text).outline().bounds();
    }
}
