package dev.sheaf.assets.font;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.testing.Corpus;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.TextLine;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BmFontTest {
    private static final String TEXT = """
            info face="Two words" size=-8 bold=0 charset="" unicode=1 padding=0,0,0,0
            common lineHeight=10 base=7 scaleW=16 scaleH=8 pages=2 packed=0
            page id=0 file="a 0.png"
            page id=1 file="a 1.png"
            chars count=3
            char id=65   x=1 y=2 width=4 height=5 xoffset=1  yoffset=2 xadvance=6 page=0 chnl=15
            char id=86   x=8 y=0 width=5 height=6 xoffset=-1 yoffset=1 xadvance=5 page=1 chnl=15
            char id=46   x=0 y=0 width=1 height=1 xoffset=0  yoffset=6 xadvance=2 page=0 chnl=15
            kernings count=1
            kerning first=65 second=86 amount=-2
            """;

    private final Image first = Pictures.noise(16, 8, 1);
    private final Image second = Pictures.noise(16, 8, 2);

    @TempDir
    Path folder;

    @BeforeEach
    void writePages() throws IOException {
        first.write(folder.resolve("a 0.png"));
        second.write(folder.resolve("a 1.png"));
    }

    @EachBackend
    void everyFormDrawsThePixelsOfItsPages(Gpu gpu) throws IOException {
        Image expected = gpu.shared().render(24, 12, canvas -> {
            canvas.draw(first.region(1, 2, 4, 5), 3, 4);
            canvas.draw(second.region(8, 0, 5, 6), 5, 3);
            canvas.draw(first.region(1, 2, 4, 5), 12, 4);
        });
        byte[] windows = TEXT.replace("\n", "\r\n")
                .replace("file=\"", "file=\"C:\\art\\")
                .getBytes(StandardCharsets.UTF_16);
        byte[] lettered =
                TEXT.replace("char id=65 ", "char letter=\"\"\" id=65 ").getBytes(UTF_8);

        for (byte[] form : List.of(TEXT.getBytes(UTF_8), windows, lettered, xml(), binary())) {
            BmFont font = read(form);

            assertThat(font.name()).isEqualTo("Two words");
            assertThat(List.of(font.size(), font.ascent(), font.lineHeight())).containsExactly(8.0, 7.0, 10.0);
            Pictures.assertIdentical(
                    "bmfont",
                    gpu.shared().render(24, 12, canvas -> canvas.text("AVA", 2, 9, font, Color.WHITE)),
                    expected);
        }
    }

    @Test
    void itWorksInParagraphs() throws IOException {
        BmFont font = read(TEXT).withSize(16);
        Paragraph paragraph = Paragraph.of("AVAV", font);

        assertThat(paragraph.width()).isEqualTo(36);
        assertThat(paragraph.withWidth(30).lines())
                .as("no kerning across the break")
                .extracting(TextLine::width)
                .containsExactly(30.0, 10.0);
        assertThat(paragraph.withWidth(30).withMaxLines(1).longestLine())
                .as("AV and three dots")
                .isEqualTo(30);
        assertThat(font.shape("\u202EVA").advance()).as("kerned as it is seen").isEqualTo(18);
        assertThat(font.shape("A\u0301\uFE0F\u200B").advance()).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource({"1,0x30", "2,0x20", "4,0x10", "8,0x01"})
    void aPackedChannelIsCoverage(int channel, int alpha) throws IOException {
        BufferedImage page = new BufferedImage(16, 8, BufferedImage.TYPE_INT_ARGB);
        page.setRGB(1, 2, 0x01102030);
        ImageIO.write(page, "png", folder.resolve("a 0.png").toFile());

        assertThat(corner(read(TEXT.replace("packed=0", "packed=1").replace("chnl=15", "chnl=" + channel)), "A"))
                .isEqualTo(Color.argb(alpha, 255, 255, 255));
    }

    @Test
    void anOpaqueGreyPageIsCoverage() throws IOException {
        Pictures.generate(16, 8, (x, y) -> 0xFF404040).write(folder.resolve("a 0.png"));

        assertThat(corner(read(TEXT), "A")).isEqualTo(0x40FFFFFF);
        assertThat(corner(read(TEXT.replace("packed=0", "alphaChnl=2")), "A"))
                .as("an outline")
                .isEqualTo(0x80000000);
    }

    @Test
    void idsMayBeInAWindowsCharacterSetAndOneMayStandIn() throws IOException {
        BmFont font = read(TEXT.replace("charset=\"\" unicode=1", "charset=\"RUSSIAN\" unicode=0")
                .replace("id=65", "id=223")
                .replace("id=86", "id=-1"));

        assertThat(font.has('Я')).isTrue();
        assertThat(font.shape("z").advance()).isEqualTo(5);
    }

    @Test
    void pagesMayBeTrimmedFramesOfASheet() throws IOException {
        Image atlas = Pictures.noise(40, 40, 3);
        Path file = Files.writeString(folder.resolve("skin.fnt"), TEXT.replace(".png", ".none"));

        SpriteFrame trimmed = SpriteFrame.of(atlas.region(10, 20, 9, 5), Flip.NONE, 2, 1, 16, 8);

        BmFont font = BmFont.read(Asset.of(file), List.of(trimmed, SpriteFrame.blank(16, 8)));

        assertThat(picture(font, "A")).isEqualTo(atlas.region(10, 21, 3, 4));
        assertThat(font.shape("A").bounds()).isEqualTo(Rect.of(2, -5, 3, 4));
    }

    @Test
    @Corpus.Required
    void realFontsLoad() throws IOException {
        Path sheets = Corpus.path("sheets");
        SpriteFrame page = SpriteSheet.read(sheets.resolve("libgdx-ninepatch/uiskin.atlas"))
                .frame("default");

        BmFont skin = BmFont.read(Asset.of(sheets.resolve("libgdx-ninepatch/default.fnt")), List.of(page));
        BmFont arcade = BmFont.read(sheets.resolve("bmfont/PressStart2P.fnt"));

        assertThat(skin.shape("Γ").bounds().width())
                .as("8 wide, less what was trimmed")
                .isCloseTo(7, within(1e-4));
        assertThat(arcade.shape("iW").advance())
                .as("monospaced")
                .isEqualTo(2 * arcade.shape("m").advance());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=8 | x=12 | a.fnt:7: character 86, of 5 x 6 at (12, 0), lies outside its page of 16 x 8
            page=1 | page=2 | a.fnt:7: character 86 is on page 2
            a 1.png | none.png | none.png
            lineHeight=10 | lineHeight=0 | a.fnt:2: lineHeight must be at least 1
            xadvance=6 | xadvance=six | a.fnt:6:
            common | rare | not a BMFont
            """)
    void aBrokenFileIsRefusedWithItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(TEXT.replace(good, bad)))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesMayEndInAnyWayAndComeInAnyOrder(String end) throws IOException {
        List<String> lines = new ArrayList<>(TEXT.lines().toList());
        Collections.reverse(lines);
        String text = String.join(end, lines);

        assertThat(read(text).shape("AV.").advance()).isEqualTo(11);
        assertThatThrownBy(() -> read(text.replace("x=8", "x=12"))).hasMessageContaining("a.fnt:4: character 86");
    }

    @Test
    void charactersCountTowardTheLimitOfElements() {
        assertThatThrownBy(() -> read(TEXT + "char\n".repeat(2_000_000)))
                .hasMessageContaining("more elements than the limit");
    }

    @Test
    void aPageNameInAWindowsCodePageIsRefusedAsNotUtf8() {
        byte[] text = TEXT.replace("a 1.png", "\u00E9 1.png").getBytes(StandardCharsets.ISO_8859_1);
        byte[] binary =
                HexFormat.of().parseHex(HexFormat.of().formatHex(binary()).replace("6120312e", "e920312e"));

        for (byte[] form : List.of(text, binary)) {
            assertThatThrownBy(() -> read(form))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContaining("is not UTF-8");
        }
    }

    @Test
    void aBinaryFileThatIsCutInsideABlockIsRefused() {
        byte[] whole = binary();
        int kerningBlock = whole.length - 15;
        IntStream.range(0, whole.length)
                .filter(length -> length != kerningBlock)
                .forEach(length -> assertThatThrownBy(() -> read(Arrays.copyOf(whole, length)))
                        .isInstanceOf(AssetException.class));
    }

    private static ImageRegion picture(BmFont font, String letter) {
        ShapedText text = font.shape(letter);
        return requireNonNull(text.runs().get(0).source().image(text.glyph(0)));
    }

    private static int corner(BmFont font, String letter) {
        ImageRegion region = picture(font, letter);
        return region.image().argb((int) region.x(), (int) region.y());
    }

    private BmFont read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    private BmFont read(byte[] bytes) throws IOException {
        return BmFont.read(Files.write(folder.resolve("a.fnt"), bytes));
    }

    private static byte[] xml() {
        String elements = TEXT.replaceAll("=([^\"\\s]+)", "=\"$1\"")
                .replaceAll("(?m)^(.+)$", "<$1/>")
                .replace("<page id=\"0\"", "<pages><page id=\"0\"")
                .replace("<chars count=\"3\"/>", "</pages><chars>")
                .replace("<kernings count=\"1\"/>", "</chars><kernings>");
        return ("<?xml version=\"1.0\"?>\n<font>" + elements + "</kernings></font>").getBytes(UTF_8);
    }

    private static byte[] binary() {
        return HexFormat.of()
                .parseHex("424d4603"
                        + "0118000000" + "f8ff40006400010000000000" + "0000" + "54776f20776f72647300"
                        + "020f000000" + "0a000700100008000200" + "0000000000"
                        + "0310000000" + "6120302e706e6700" + "6120312e706e6700"
                        + "0428000000" + "41000000" + "0100020004000500" + "010002000600" + "000f"
                        + "56000000" + "0800000005000600" + "ffff01000500" + "010f"
                        + "050a000000" + "41000000" + "56000000" + "feff");
    }
}
