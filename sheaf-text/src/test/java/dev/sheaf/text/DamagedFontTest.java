package dev.sheaf.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.ShapedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedFontTest {
    private static final int MUTATIONS = Integer.getInteger("sheaf.mutations", 100);

    private final Tables roboto = new Tables(Typeface.standard());

    @TempDir
    Path folder;

    @Test
    void errorsNameTheFileAndTheCause() throws IOException {
        refused(new byte[0], "the file is empty");
        refused(new byte[2], "cut short");
        refused("<!DOCTYPE html>".getBytes(UTF_8), "not a TrueType, OpenType or WOFF font; it starts with \"<!DO\"");
        refused("wOF2....".getBytes(UTF_8), "WOFF2 is not supported");
        refused(Tables.pack("ttcf", 1, 0, -1L), "4294967295 faces");
        refused(Arrays.copyOf(roboto.bytes(), 100_000), "its 'glyf' table ends at byte");
        refused(Arrays.copyOf(roboto.woff(), 50_000), "cut short");
        refused(ByteBuffer.wrap(roboto.woff()).putInt(56, 1 << 29).array(), "claim to unpack to");
        refused(new Tables(Typeface.standard()).remove("hmtx").bytes(), "no 'hmtx' table");
        refused(new Tables(Typeface.standard()).remove("glyf").bytes(), "neither outlines nor");
        refused(new Tables(Typeface.standard()).remove("loca").bytes(), "FreeType cannot open it");
        refused(new Tables(Typeface.standard()).put("cmap", new byte[99]).bytes(), "maps no character");
        roboto.get("head").putShort(18, (short) 0);
        refused(roboto.bytes(), "0 units in an em");

        assertThatIOException().isThrownBy(() -> Typeface.read(folder)).withMessage(folder + ": not a file");
        assertThatIOException()
                .isThrownBy(() -> Typeface.read(folder.resolve("x")))
                .withMessageEndingWith("x: no such file");
        assertThatIOException()
                .isThrownBy(() -> Typeface.resource(getClass(), "x.ttf"))
                .withMessageStartingWith("x.ttf: no such");
        assertThatIOException()
                .isThrownBy(() -> Typeface.read(TestFont.DEJAVU.path(), 1))
                .withMessageContaining("there is no face 1");
    }

    @Test
    void aDamagedGlyphIsNamedWhenItIsUsed() throws IOException {
        int glyph = Typeface.standard().font(1).shape("H").glyph(0);
        roboto.get("glyf").putShort(2 * roboto.get("loca").getChar(2 * glyph), Short.MAX_VALUE);
        Path file = Files.write(folder.resolve("bad.ttf"), roboto.bytes());
        OpenTypeFont font = Typeface.read(file).font(10);

        assertThat(font.shape("I").bounds().isEmpty()).isFalse();
        assertThatThrownBy(() -> font.shape("H").bounds())
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith(file + ": the font is damaged: glyph " + glyph + " cannot be read");
    }

    @Test
    void absurdBoundsAreRefused() throws IOException {
        Tables tables = new Tables(TestFont.DEJAVU.typeface());
        tables.get("head").putShort(18, (short) 16);
        int glyph = TestFont.DEJAVU.font(1).shape("H").glyph(0);
        tables.get("hmtx").putShort(4 * glyph + 2, (short) 30_000);
        assertThatThrownBy(() -> tables.typeface().font(10).shape("H").bounds())
                .hasMessageContaining("ems from its origin");
    }

    @Test
    void mutatedFontsWorkOrAreRefused() throws IOException {
        List<byte[]> samples = List.of(
                ColorFonts.withGradient().bytes(),
                ColorFonts.withPicture(ColorFonts.png()).bytes(),
                roboto.woff(),
                TestFont.CANTARELL.bytes(),
                TestFont.LOHIT.bytes(),
                TestFont.INTER.bytes());
        Random random = new Random(1);
        int worked = 0;
        for (int i = 0; i < MUTATIONS * samples.size(); i++) {
            try {
                use(Typeface.of(mutate(samples.get(i % samples.size()), random)));
                worked++;
            } catch (IOException | UncheckedIOException e) {
                assertThat(e).hasMessageMatching("A font of \\d+ bytes: [a-z].{10,}");
            }
        }
        assertThat(worked).as("fonts that got as far as their pixels").isBetween(MUTATIONS, 5 * MUTATIONS);
    }

    /** Spoils the directory or a table, mostly near its start, where the offsets and counts are. */
    private static byte[] mutate(byte[] sample, Random random) {
        ByteBuffer font = ByteBuffer.wrap(sample.clone());
        boolean woff = sample[0] == 'w';
        int count = font.getChar(woff ? 12 : 4);
        int entry = (woff ? 40 : 12) + (woff ? 20 : 16) * random.nextInt(count);
        boolean directory = random.nextInt(6) == 0;
        int start = directory ? 0 : font.getInt(entry + 8);
        int length = directory ? 16 * count : font.getInt(entry + 12);
        for (int n = 1 << random.nextInt(7); n > 0; n--) {
            int value = random.nextBoolean() ? random.nextInt() : random.nextInt(2) - 1;
            font.put(start + (int) (length * Math.pow(random.nextDouble(), 3)), (byte) value);
        }
        return font.array();
    }

    private static void use(Typeface typeface) {
        Typeface varied = typeface.axes().isEmpty()
                ? typeface
                : typeface.withVariation(typeface.axes().get(0).tag(), 650);
        ShapedText text = varied.font(20).withSystemFallback(false).shape("a office To é\u0323 क्षत्रि سلام");
        text.outline();
        for (ShapedText.Run run : text.runs()) {
            for (int i = run.start(); i < run.end(); i++) {
                run.source().rasterize(text.glyph(i), 20, 0, 0);
            }
        }
    }

    private void refused(byte[] bytes, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad.ttf"), bytes);
        assertThatIOException()
                .isThrownBy(() -> Typeface.read(file))
                .withMessageStartingWith(file + ": ")
                .withMessageContaining(cause);
    }
}
