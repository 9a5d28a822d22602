package dev.sheaf.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sheaf.ShapedText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Glyphs and their places equal those of HarfBuzz's own tool, at a size where a pixel is a unit of the font. */
class HbShapeTest {
    private static final Path TOOL = Path.of("/usr/bin/hb-shape");
    private static final String LATIN = """
            AVATAR Wave To Tea, a T. Y "A" P. 1/2
            The official fluffy waffle
            Café, Tiếng Việt, q\u0323\u0307 and e\u0301
            A -> B  (12:30)  3x4 X - Y
            0123456789""";

    @TempDir
    Path folder;

    @Test
    void latin() throws Exception {
        compare(TestFont.DEJAVU, TestFont.DEJAVU.font(2048), LATIN);
        compare(TestFont.CANTARELL, TestFont.CANTARELL.font(1000), LATIN);
        compare(TestFont.INTER, TestFont.INTER.font(2816), LATIN);
    }

    @Test
    void theStandardTypeface() throws Exception {
        Path file = Files.write(folder.resolve("standard.ttf"), new Tables(Typeface.standard()).bytes());
        compare(file, Typeface.standard().font(2048).withSystemFallback(false), LATIN);
    }

    @Test
    void arabicAndHebrew() throws Exception {
        compare(TestFont.DEJAVU, TestFont.DEJAVU.font(2048), """
                مرحبا بالعالم
                السَّلَامُ عَلَيْكُمْ
                لا إله (لآلئ)؟
                שָׁלוֹם עוֹלָם""");
    }

    @Test
    void devanagari() throws Exception {
        compare(TestFont.LOHIT, TestFont.LOHIT.font(1024), """
                नमस्ते दुनिया
                क्षत्रिय श्री हिन्दी कर्म
                द्ध र्कि क्\u200Dष क्\u200Cष १२३।""");
    }

    @Test
    void emoji() throws Exception {
        compare(TestFont.EMOJI, TestFont.EMOJI.font(2048), """
                😀👍🏽🎉
                👨\u200D👩\u200D👧\u200D👦 🏳\uFE0F\u200D🌈
                🇩🇪🇯🇵🇧🇷
                ❤\uFE0F1\uFE0F\u20E3""");
    }

    @Test
    void aFaceOfACollection() throws Exception {
        Typeface second = Typeface.read(TestFont.MICRO_HEI.path(), 1);
        compare(TestFont.MICRO_HEI, second.font(2048), "你好，世界。\nひらがなとカタカナ\n한국어\nmini", "--face-index=1");
    }

    @Test
    void featuresLanguagesAndVariations() throws Exception {
        OpenTypeFont inter = TestFont.INTER.font(2816).withFeatures("tnum", "-kern", "+zero", "aalt=2");
        compare(TestFont.INTER, inter, LATIN, "--features=tnum,-kern,zero,aalt=2");
        OpenTypeFont serbian = TestFont.DEJAVU.font(2048).withLanguage(Locale.forLanguageTag("sr"));
        compare(TestFont.DEJAVU, serbian, "бела боја", "--language=sr");
        assertThat(serbian.shape("б").glyph(0))
                .isNotEqualTo(TestFont.DEJAVU.font(2048).shape("б").glyph(0));
        Typeface heavy = TestFont.INTER.typeface().withVariation("wght", 900).withVariation("slnt", -10);
        compare(TestFont.INTER, heavy.font(2816), LATIN, "--variations=wght=900,slnt=-10");
    }

    private void compare(TestFont file, OpenTypeFont font, String lines, String... options) throws Exception {
        compare(file.path(), font, lines, options);
    }

    private void compare(Path file, OpenTypeFont font, String lines, String... options) throws Exception {
        assumeTrue(Files.exists(TOOL), "hb-shape is not installed");
        Path text = Files.writeString(folder.resolve("text"), lines);
        // With no advances, the tool prints the place of each glyph.
        List<String> command = new ArrayList<>(List.of(
                TOOL.toString(),
                "--no-glyph-names",
                "--no-clusters",
                "--no-advances",
                "--text-file=" + text,
                "" + file));
        command.addAll(List.of(options));
        ProcessBuilder tool = new ProcessBuilder(command).redirectErrorStream(true);
        tool.environment().put("LC_ALL", "C.UTF-8");
        String expected = new String(tool.start().getInputStream().readAllBytes(), UTF_8);

        assertThat(lines.lines().map(line -> describe(font.shape(line))))
                .containsExactlyElementsOf(expected.lines().toList());
    }

    private static String describe(ShapedText text) {
        StringJoiner glyphs = new StringJoiner("|", "[", "]");
        for (int i = 0; i < text.glyphCount(); i++) {
            String place = "@" + (float) text.x(i) + "," + (float) (0 - text.y(i));
            glyphs.add(text.glyph(i) + place.replaceAll("\\.0\\b", "").replace("@0,0", ""));
        }
        return glyphs.toString();
    }
}
