package dev.sheaf.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.GlyphSource;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.VectorPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GlyphTest {
    private record Glyph(GlyphSource source, int id) {
        static Glyph of(Typeface typeface, String character) {
            ShapedText text = typeface.font(1).withSystemFallback(false).shape(character);
            return new Glyph(text.runs().get(0).source(), text.glyph(0));
        }

        GlyphBitmap at(double size) {
            return source.rasterize(id, size, 0, 0);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DEJAVU", "CANTARELL"})
    void aBitmapIsTheAreaOfTheOutlineInEachPixel(TestFont font) {
        Glyph glyph = Glyph.of(font.typeface(), "g");
        VectorPath outline = glyph.source.outline(glyph.id);
        GlyphBitmap bitmap = glyph.source.rasterize(glyph.id, 13.5, 0.25, 0.75);
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                int inside = 0;
                for (int i = 0; i < 64; i++) {
                    double u = bitmap.left() + x + (i + 0.5) / 64 - 0.25;
                    double v = bitmap.top() + y + (i * 19 % 64 + 0.5) / 64 - 0.75;
                    inside += outline.contains(u / 13.5, v / 13.5) ? 1 : 0;
                }
                // FreeType's chords lie within an eighth of a pixel of a curve.
                assertThat(bitmap.alpha(x, y) / 255.0).isCloseTo(inside / 64.0, within(0.125));
            }
        }
    }

    @Test
    void anOutlineHasTheBoundsThatTheFileStates() {
        Glyph h = Glyph.of(Typeface.standard(), "H");
        Tables tables = new Tables(Typeface.standard());
        ByteBuffer box = tables.get("glyf").position(2 * tables.get("loca").getChar(2 * h.id) + 2);
        double left = box.getShort() / 2048.0;
        double bottom = -box.getShort() / 2048.0;
        double right = box.getShort() / 2048.0;
        double top = -box.getShort() / 2048.0;

        assertThat(h.source.bounds(h.id)).isEqualTo(Rect.of(left, top, right - left, bottom - top));
        assertThat(h.source.outline(h.id).bounds()).isEqualTo(h.source.bounds(h.id));
        assertThat(h.at(1e9)).as("far too large for a bitmap").isNull();
    }

    @Test
    void emojiArePicturesAtTheirOwnSize() {
        Glyph circle = Glyph.of(TestFont.EMOJI.typeface(), "🔴");
        GlyphBitmap bitmap = circle.at(16);

        assertThat(circle.source.kind(circle.id)).isEqualTo(GlyphSource.Kind.COLOR);
        assertThat(bitmap.size()).isCloseTo(109, within(0.1));
        assertThat(new int[] {bitmap.left(), bitmap.top(), bitmap.width(), bitmap.height()})
                .containsExactly(0, -101, 136, 128);
        assertThat(bitmap.argb(68, 90)).isEqualTo(0xFFF44336);
        assertThat(bitmap.argb(0, 0)).isZero();
    }

    @Test
    void layersArePaintedInOrder() throws IOException {
        int a = ColorFonts.glyph("a");
        int bar = ColorFonts.glyph("l");
        int dot = ColorFonts.glyph(".");
        Typeface layered = ColorFonts.withPalette()
                .put("COLR", 0, 1, 14L, 20L, 2, a, 0, 2, bar, 0, dot, 1)
                .typeface();
        GlyphBitmap bitmap = Glyph.of(layered, "a").at(100);

        assertThat(pixel(bitmap, 12, -50)).isEqualTo(0xFF0000FF);
        assertThat(pixel(bitmap, 12, -5)).isEqualTo(0xFFFF0000);
        assertThat(Glyph.of(layered, "b").at(100).isColor()).isFalse();
    }

    @Test
    void gradientsArePainted() throws IOException {
        GlyphBitmap bitmap = Glyph.of(ColorFonts.withGradient().typeface(), "a").at(100);
        // The gradient runs from blue on the baseline to red half an em above it.
        assertThat(pixel(bitmap, 12, -70)).isEqualTo(0xFFFF0000);
        assertThat(pixel(bitmap, 12, -13) >> 16 & 255).isCloseTo(64, within(2));
        assertThat(pixel(bitmap, 12, -13) & 255).isCloseTo(191, within(2));
    }

    @Test
    void applesPicturesAreRead() throws IOException {
        Typeface typeface = ColorFonts.withPicture(ColorFonts.png()).typeface();
        GlyphBitmap bitmap = Glyph.of(typeface, "a").at(100);

        assertThat(bitmap.size()).isEqualTo(4);
        assertThat(pixel(bitmap, 1, -1)).isEqualTo(0xFFFF0000);
        assertThat(pixel(bitmap, 2, 0)).isEqualTo(0x80000080);
        assertThat(Glyph.of(typeface, "b").at(20).height())
                .isEqualTo(Glyph.of(Typeface.standard(), "b").at(20).height());
    }

    @Test
    void anAbsurdPictureIsRefusedBeforeItIsDecoded() throws IOException {
        byte[] png = ByteBuffer.wrap(ColorFonts.png())
                .putInt(16, 30_000)
                .putInt(20, 30_000)
                .array();
        Glyph glyph = Glyph.of(ColorFonts.withPicture(png).typeface(), "a");
        assertThatThrownBy(() -> glyph.at(10))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("the font is damaged: glyph " + glyph.id);
    }

    private static int pixel(GlyphBitmap bitmap, int x, int y) {
        return bitmap.argb(x - bitmap.left(), y - bitmap.top());
    }
}
